import { expect, test } from 'vitest';
import { about, type OpenTiny } from '../views/open-tiny.js';

export function testStrips(open: OpenTiny) {
  test('a strip has no seam and no doubled alpha at its joints', async () => {
    const page = await open();
    const { wrong, inside } = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(120, 80, { background: '#000', pixelArt: false });
      const white = tiny.art('ww', 'ww');
      const wrong: string[] = [];
      let inside = 0;
      for (let seed = 0; seed < 24; seed++) {
        const random = new waggle.Random(seed);
        // It always heads right, so it never crosses itself. It turns by up to 140 degrees.
        const points = [10, 35, 60, 85, 110].map((x) => ({
          x: x + random.float(),
          y: random.float(8, 72),
        }));
        const fade = seed % 3 ? 0 : 0.02;
        const image = seed % 2 ? white : null;
        const rope = game.stage.add(
          new waggle.Rope({
            points,
            thickness: 9,
            alpha: 0.5,
            fade,
            image,
            repeat: seed % 4 === 1,
          }),
        );
        const pixels = tiny.pixels(game);
        rope.destroy();
        for (let i = 0; i < 120 * 80; i++) {
          const [x, y, level] = [(i % 120) + 0.5, Math.floor(i / 120) + 0.5, pixels[i * 4]!];
          const gaps = points.slice(1).map((b, at) => {
            const a = points[at]!;
            const [dx, dy] = [b.x - a.x, b.y - a.y];
            const share = waggle.clamp(
              ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy),
              0,
              1,
            );
            return Math.hypot(x - a.x - dx * share, y - a.y - dy * share);
          });
          const gap = Math.min(...gaps);
          const isInside = gap < 3 && x > 16 && x < 105;
          if (isInside) inside++;
          if (level > 136 || (isInside && level < 118) || (gap > 5.5 && level))
            wrong.push(`seed ${seed}: ${level} at ${x}, ${y}`);
        }
      }
      return { wrong: wrong.slice(0, 20), inside };
    });
    expect(wrong).toEqual([]);
    expect(inside).toBeGreaterThan(10_000);
  });

  test('a strip tapers, fades, and stretches or repeats its picture', async () => {
    const page = await open();
    const seen = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(8, 2, { background: '#000' });
      // Where two slices meet on Canvas 2D, their sum may be off by rounding.
      const spell = () => {
        const pixels = tiny
          .pixels(game)
          .map((level) => (level < 4 ? 0 : level > 251 ? 255 : level));
        const ctx = new OffscreenCanvas(8, 2).getContext('2d')!;
        ctx.putImageData(new ImageData(pixels, 8), 0, 0);
        return tiny.spell(ctx.canvas);
      };
      const line = (length: number, y: number) => [0, length].map((x) => ({ x, y }));
      const image = waggle.createFrame(tiny.art('yyyy', 'yrgy', 'ybwy'), {
        x: 1,
        y: 1,
        width: 2,
        height: 2,
      });
      const rope = game.stage.add(new waggle.Rope({ points: line(8, 1), thickness: 2, image }));
      const stretched = spell();
      rope.repeat = true;
      const repeated = spell();
      rope.tint = waggle.createTint({ color: '#0f0' });
      const tinted = spell();
      Object.assign(rope, { tint: null, image: null, color: '#f0f', blendMode: 'multiply' });
      game.background = '#ff0';
      const blended = spell();
      const ends = [tiny.box(game.stage, 'g', 1, 0, 2, 2), tiny.box(game.stage, 'g', 5, 0, 2, 2)];
      Object.assign(rope, { points: ends, x: 30, rotation: 1 });
      const tied = spell();

      const large = tiny.game(100, 20, { background: '#000' });
      large.stage.add(new waggle.Rope({ points: line(100, 10), thickness: 20, taper: 1, fade: 1 }));
      const faded = [
        [5, 10],
        [50, 10],
        [75, 10],
        [50, 3],
      ].map(([x, y]) => tiny.color(large, x!, y!)[0]);
      return { stretched, repeated, tinted, blended, tied, faded };
    });
    expect(seen).toEqual({
      stretched: 'rrrrgggg bbbbwwww',
      repeated: 'rgrgrgrg bwbwbwbw',
      tinted: '.g.g.g.g .g.g.g.g',
      blended: 'rrrrrrrr rrrrrrrr',
      tied: 'yggrrggy yggrrggy',
      faded: about([241, 126, 62, 0], 4),
    });
  });

  test('a trail follows, runs out, and does not join the ends of a jump', async () => {
    const page = await open();
    const rows = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(16, 2, { background: '#000' });
      const shot = game.stage.add(new waggle.Entity({ x: -1, width: 2, height: 2 }));
      shot.update = () => void (shot.x += 2);
      game.stage.add(
        new waggle.Trail({ target: shot, life: 3 / 60, thickness: 2, taper: 0, fade: 0 }),
      );
      const after = (steps: number) => {
        while (steps--) game.step();
        return tiny.spell(game).slice(0, 16);
      };
      const rows = [after(2), after(4)];
      shot.teleport(-1);
      rows.push(after(0), after(4));
      shot.destroy();
      return [...rows, after(4)];
    });
    expect(rows).toEqual([
      'wwww............',
      '......wwwwww....',
      '................',
      '..wwwwww........',
      '................',
    ]);
  });
}
