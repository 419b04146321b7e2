import { describe, expect, test } from 'vitest';
import { WEBGL_BROWSERS, useBothRenderers } from './open-both.js';

describe.each(WEBGL_BROWSERS)('in %s', (browser) => {
  const open = useBothRenderers(browser);

  test('changing shapes, changing numbers and 3,000 still polygons upload nothing', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, waggle } = window;
      const game = both.game();
      const ink = { fill: '#f00', stroke: '#fff', alpha: 0.5 };
      const circle = game.stage.add(new waggle.CircleShape({ radius: 4, ...ink }));
      const box = game.stage.add(new waggle.RectangleShape({ width: 9, height: 9, ...ink }));
      const score = game.stage.add(new waggle.Text('0'));
      for (let i = 0; i < 3000; i++) {
        const points = Array.from({ length: 14 }, (_, j) => ({ x: j + i / 3000, y: (j * 7) % 9 }));
        game.stage.add(new waggle.PolygonShape({ points }));
      }
      // Each digit at each place within a pixel.
      const all = [...'0123456789'].map((digit) =>
        game.stage.add(new waggle.Text(digit.repeat(9))),
      );
      game.render();
      all.forEach((label) => label.destroy());
      const calls = both.watch(game, 'drawArraysInstanced', 'texSubImage2D');
      circle.radius = box.cornerRadius = box.height = 7.3;
      score.text = '90417';
      game.render();
      return calls();
    });
    expect(result).toEqual([1, 0]);
  });

  test('reading colors makes no canvases, and a tint reads each of 1,000 only once', async () => {
    const page = await open();
    const counts = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game();
      const color = (i: number) => `hsl(${i / 3} 90% 50%)`;
      game.stage.tint = waggle.createTint({ color: 'pink' });
      game.stage.add(
        new waggle.Sprite(tiny.art('w'), { effects: [waggle.outlined({ color: 'red' })] }),
      );
      game.render();
      for (let i = 0; i < 1000; i++)
        game.stage.add(new waggle.RectangleShape({ width: 1, height: 1, fill: color(i) }));
      const counts = { canvases: 0, reads: 0 };
      const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (this: unknown, ...given: unknown[]) {
        counts.canvases++;
        return Reflect.apply(getContext, this, given);
      };
      game.render();
      const set = () => void counts.reads++;
      Object.defineProperty(OffscreenCanvasRenderingContext2D.prototype, 'fillStyle', { set });
      game.render();
      return counts;
    });
    expect(counts).toEqual({ canvases: 0, reads: 0 });
  });

  test('a bar and a slider that move upload nothing, and look as on Canvas 2D', async () => {
    const page = await open();
    const { calls, apart } = await page.run(() => {
      const { both, tiny, waggle } = window;
      const games = [both.game({}, 240, 80), both.game({ renderer: undefined }, 240, 80)];
      const widgets = games.flatMap(({ hud }) => [
        hud.add(new waggle.ProgressBar('Health', { value: 0.2 })),
        hud.add(new waggle.Slider('Volume', { y: 30, value: 0.2 })),
      ]);
      games[0]!.render();
      const counted = both.watch(games[0]!, 'texSubImage2D');
      for (const widget of widgets) widget.value = 0.73;
      const [gpu, plain] = games.map((game) => tiny.pixels(game));
      // Browsers smooth a small round corner each in their own way.
      const apart = gpu!.filter((level, i) => Math.abs(level - plain![i]!) > 64).length;
      return { calls: counted(), apart };
    });
    expect({ calls, apart }).toEqual({ calls: [0], apart: 0 });
  });

  test('outlined labels fade as one picture, all in one draw call', async () => {
    const page = await open();
    const { calls, difference } = await page.run(() => {
      const { both, tiny, waggle } = window;
      const games = [both.game({}, 200, 100), both.game({ renderer: undefined }, 200, 100)];
      const look = { outlineWidth: 3, outlineColor: '#f00', alpha: 0.5, font: '24px sans-serif' };
      for (const { stage } of games) {
        ['-12', '407', 'Miss'].forEach((text, i) =>
          stage.add(new waggle.Text(text, { x: 9 + i * 60, y: 9 + i * 20, ...look })),
        );
      }
      const counted = both.watch(games[0]!, 'drawArraysInstanced');
      const difference = tiny.difference(tiny.pixels(games[0]!), tiny.pixels(games[1]!));
      return { calls: counted(), difference };
    });
    expect(calls).toEqual([1]);
    expect(difference).toBeLessThanOrEqual(3);
  });

  test('a number is measured from its digits, as wide as the browser makes it', async () => {
    const page = await open();
    const { errors, asked } = await page.run(() => {
      const { both, waggle } = window;
      const [game, plain] = [both.game(), both.game({ renderer: undefined })];
      game.stage.add(new waggle.Text('0'));
      game.render();
      const font = '37px sans-serif';
      const errors = ['', '1', '111', '71104', '1234567890', '1,1'].map((text) =>
        Math.abs(game.measureText(text, font) - plain.measureText(text, font)),
      );
      let asked = 0;
      Object.assign(OffscreenCanvasRenderingContext2D.prototype, { measureText: () => asked++ });
      game.measureText('7111234567890', font);
      return { errors, asked };
    });
    expect(Math.max(...errors)).toBeLessThan(0.001);
    expect(asked).toBe(0);
  });

  test('when stamps overfill their pages, only those that are left over are drawn again', async () => {
    const page = await open();
    const uploads = await page.run(() => {
      const { both, waggle } = window;
      const game = both.game({}, 8, 8);
      // Four fill a page, and there are four pages.
      for (let i = 0; i < 18; i++) {
        const points = [
          { x: 0, y: 0 },
          { x: 1000 + i, y: 0 },
          { x: 0, y: 1000 },
        ];
        game.stage.add(new waggle.PolygonShape({ points }));
        game.stage.add(new waggle.RectangleShape({ width: 1, height: 1 }));
      }
      game.render();
      const calls = both.watch(game, 'texSubImage2D');
      game.render();
      game.render();
      return calls();
    });
    expect(uploads).toEqual([4]);
  });

  test("1,000 'multiply' sprites on a picture with holes take three draw calls", async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({ background: 'transparent' }, 8, 8);
      const art = tiny.art('y');
      for (let i = 0; i < 1000; i++)
        game.stage.add(new waggle.Sprite(art, { blendMode: 'multiply' }));
      const calls = both.watch(game, 'drawArraysInstanced');
      return [...tiny.pixels(game).subarray(0, 8), ...calls()];
    });
    expect(result).toEqual([255, 255, 0, 255, 0, 0, 0, 0, 3]);
  });

  test('an arcTo or a Path2D uploads about what it touches, and all of that', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const games = [both.game({}, 800, 600), both.game({ renderer: undefined }, 800, 600)];
      const drawings = [
        (ctx: CanvasRenderingContext2D) => ctx.fill(new Path2D('M0 0h9v9h-9')),
        (ctx: CanvasRenderingContext2D) => {
          ctx.moveTo(0, 0);
          ctx.arcTo(9, 0, 9, 9, 4);
          ctx.lineTo(0, 9);
          ctx.fill();
        },
      ];
      for (const { stage } of games) {
        for (let i = 0; i < 50; i++) {
          stage.add(new waggle.Entity({ x: i * 16 - 3, y: i * 11, draw: drawings[i % 2]! }));
          tiny.box(stage, 'r', 0, 0);
        }
      }
      const gl = games[0]!.canvas!.getContext('webgl2')!;
      const upload = gl.texSubImage2D.bind(gl) as (...given: number[]) => void;
      let pixels = 0;
      const texSubImage2D = (...given: number[]) => (
        (pixels += given[4]! * given[5]!),
        upload(...given)
      );
      Object.assign(gl, { texSubImage2D });
      return {
        difference: tiny.difference(tiny.pixels(games[0]!), tiny.pixels(games[1]!)),
        pixels,
      };
    });
    expect(result.difference).toBeLessThanOrEqual(2);
    expect(result.pixels).toBeLessThan(50 * 50 * 50);
  });

  test('a game draws on a screen that is wider than the largest texture', async () => {
    const page = await open();
    const colors = await page.run(() => {
      const { both, tiny, waggle } = window;
      const { prototype } = WebGL2RenderingContext;
      const { getParameter } = prototype;
      prototype.getParameter = function (name: number) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : (getParameter.call(this, name) as unknown);
      };
      const game = both.game({ background: '#fff' }, 2532, 2);
      game.stage.add(new waggle.Entity({ draw: (ctx) => ctx.fillRect(1, 0, 2530, 1) }));
      return tiny.spell(game);
    });
    expect(colors).toBe(`w${'.'.repeat(2530)}w ${'w'.repeat(2532)}`);
  });

  test('a game outlasts 20 that are made and destroyed, and their canvases serve again', async () => {
    const page = await open();
    const pictures = await page.run(async (browser) => {
      const { both, tiny, waggle } = window;
      const running = both.game({ background: '#0f0' }, 1, 1);
      const canvases = Array.from({ length: 20 }, () => {
        const game = both.game({}, 1, 1);
        game.render();
        game.destroy();
        // WebKit counts even contexts that were given up, and takes the one that drew longest ago.
        if (browser === 'WebKit') running.render();
        return game.canvas!;
      });
      const renderer = waggle.webgl({ force: true });
      const again = new waggle.Engine(canvases[0]!, { renderer, width: 1, height: 1 });
      tiny.box(again.stage, 'r', 0, 0);
      again.render();
      await new Promise((resolve) => again.on('contextrestored', resolve));
      return [tiny.spell(running), tiny.spell(again)];
    }, browser);
    expect(pictures).toEqual(['g', 'r']);
  });
});
