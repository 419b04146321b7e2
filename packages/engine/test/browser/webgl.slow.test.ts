import { describe, expect, test } from 'vitest';
import { WEBGL_BROWSERS, useBothRenderers } from '../drawing/webgl/open-both.js';

describe.each(WEBGL_BROWSERS)('in %s', (browser) => {
  const open = useBothRenderers(browser);

  test('upright art agrees with Canvas 2D within 2 of 255', async () => {
    const page = await open();
    const faults = await page.run(() =>
      (['sprites', 'tints', 'blends', 'clips', 'ownDrawing', 'huge', 'doubled'] as const)
        .map((name) => ({ name, ...window.both.compare(name, { pixelArt: true }) }))
        .filter(({ most }) => most > 2),
    );
    expect(faults).toEqual([]);
  });

  test('so do particles, but for one more step of rounding where hundreds show through', async () => {
    const page = await open();
    const { most } = await page.run(() => window.both.compare('particles', { pixelArt: true }));
    expect(most).toBeLessThanOrEqual(3);
  });

  test('so does every blend mode, but for one more step where two are laid on each other', async () => {
    const page = await open();
    const { most } = await page.run(() => window.both.compare('stackedBlends', {}));
    expect(most).toBeLessThanOrEqual(3);
  });

  test('what is smoothed or turned differs by over 16 in at most 1% of the pixels', async () => {
    const page = await open();
    const faults = await page.run(() =>
      (['doubled', 'shapesAndText', 'turned'] as const)
        .map((name) => ({ name, ...window.both.compare(name, { pixelArt: false }) }))
        .filter(({ share }) => share > 0.01),
    );
    expect(faults).toEqual([]);
  });

  test("round shapes and numbers differ by under half a pixel, and a circle's area is right", async () => {
    const page = await open();
    const { most, area } = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({ background: '#000' }, 24, 24);
      game.stage.add(new waggle.CircleShape({ radius: 10.3, fill: '#f00' }));
      const area = tiny.pixels(game).reduce((sum, red, i) => (i % 4 ? sum : sum + red / 255), 0);
      return { area, ...both.compare('roundShapesAndNumbers', { pixelArt: false }) };
    });
    // Canvas 2D fills a curve as straight pieces, which lie a little inside it.
    expect(most).toBeLessThan(255 / 2);
    expect(area / (Math.PI * 10.3 ** 2)).toBeCloseTo(1, 2);
  });

  test('a game gets Canvas 2D where WebGL is missing, in software or too late, and can tell', async () => {
    const page = await open();
    const results = await page.run(() => {
      const { both, tiny, waggle } = window;
      const tell = (game: InstanceType<typeof waggle.Engine>) => {
        tiny.box(game.stage, 'r', 0, 0);
        return [waggle.usesWebgl(game), tiny.spell(game)];
      };
      const renderer = waggle.webgl({ force: true });
      const forced = both.game({ renderer }, 1, 1);
      const results = {
        forced: tell(forced),
        software: tell(both.game({ renderer: waggle.webgl() }, 1, 1)),
      };
      forced.destroy();
      const again = tell(new waggle.Engine(forced.canvas!, { renderer, width: 1, height: 1 }));
      const used = document.createElement('canvas');
      used.getContext('2d');
      const late = tell(new waggle.Engine(used, { renderer, width: 1, height: 1 }));
      const headless = waggle.usesWebgl(waggle.Engine.headless({ renderer }));
      Object.assign(window, { WebGL2RenderingContext: undefined });
      return { ...results, again, late, headless, missing: tell(both.game({ renderer }, 1, 1)) };
    });
    const [gpu, flat] = [
      [true, 'r'],
      [false, 'r'],
    ];
    expect(results).toEqual({
      forced: gpu,
      again: gpu,
      // WebKit gives every renderer the name of a GPU.
      software: browser === 'WebKit' ? gpu : flat,
      late: flat,
      missing: flat,
      headless: false,
    });
  });

  test('sixteen textures are one call, text is uploaded when it changes, and a canvas in each frame', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game();
      const calls = both.watch(game, 'drawArraysInstanced', 'texSubImage2D');
      const draw = () => (game.render(), calls());
      const pictures = Array.from({ length: 15 }, () => both.sheet(2, 2));
      for (let i = 0; i < 3000; i++) game.stage.add(new waggle.Sprite(pictures[i % 15]!));
      const label = game.hud.add(new waggle.Text('Score 1'));
      const dot = game.hud.add(new waggle.CircleShape({ radius: 4 }));
      game.enableJoystick({ scale: 0.2 });
      draw();
      Object.assign(label, { x: 7.3, alpha: 0.5 });
      dot.fill = '#f00';
      const steady = draw();
      label.text = 'Score 2';
      const changed = draw();
      label.scaleX = 3;
      const zoomed = draw();

      const small = both.game({}, 1, 1);
      const ctx = new OffscreenCanvas(1, 1).getContext('2d')!;
      small.stage.add(new waggle.Sprite(ctx.canvas));
      const redrawn = ['#f00', '#0f0'].map((fillStyle) => {
        Object.assign(ctx, { fillStyle }).fillRect(0, 0, 1, 1);
        return tiny.spell(small);
      });
      return { steady, changed, zoomed, redrawn };
    });
    expect(result).toEqual({
      steady: [1, 0],
      changed: [1, 1],
      zoomed: [1, 1],
      redrawn: ['r', 'g'],
    });
  });

  test('particles go to the GPU 8,192 at a time, and none is left out', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({ background: '#000' }, 100, 100);
      const style = { looks: ['#f00'], size: 1, speed: 0, endAlpha: 1, capacity: 10_000 };
      const emitter = game.stage.add(new waggle.ParticleEmitter({ x: 0.5, y: 0.5, ...style }));
      for (let i = 0; i < 10_000; i++) emitter.burst(1, { x: i % 100, y: Math.floor(i / 100) });
      const calls = both.watch(game, 'uniform2iv');
      game.render();
      return [calls(), tiny.pixels(game).filter((red, i) => i % 4 === 0 && red === 255).length];
    });
    expect(result).toEqual([[2], 10_000]);
  });

  test('text takes its font when that arrives', async () => {
    const page = await open();
    const differences = await page.run(async () => {
      const { both, tiny, waggle } = window;
      const games = [both.game(), both.game({ renderer: undefined })];
      for (const game of games) game.hud.add(new waggle.Text('ABC', { font: '16px Late, serif' }));
      const before = tiny.pixels(games[0]!);
      await waggle.loadFont('/packages/demo-treasure-hunter/public/pixel.otf', { family: 'Late' });
      const [gpu, flat] = games.map((game) => tiny.pixels(game));
      return [tiny.difference(before, gpu!) > 64, tiny.difference(flat!, gpu!) > 64];
    });
    expect(differences).toEqual([true, false]);
  });

  test('text stays right while its pages fill up and are emptied', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({}, 60, 20);
      const calls = both.watch(game, 'createTexture');
      game.hud.add(new waggle.Text('Still'));
      const filler = game.stage.add(
        new waggle.Text('', { font: '500px sans-serif', color: '#0000', y: -99 }),
      );
      const before = tiny.pixels(game);
      let most = 0;
      for (let i = 100; i < 170; i++) {
        filler.text = `n${i}`;
        most = Math.max(most, tiny.difference(before, tiny.pixels(game)));
      }
      return { most, pages: calls()[0]! };
    });
    expect(result.most).toBe(0);
    expect(result.pages).toBeLessThanOrEqual(2);
  });

  test('textures that are no longer used are freed, and destroy frees the rest', async () => {
    const page = await open();
    const counts = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({}, 4, 4);
      const calls = both.watch(
        game,
        'createTexture',
        'deleteTexture',
        'createProgram',
        'deleteProgram',
      );
      const held = [0, 0];
      const after = (frames: number) => {
        for (let i = 0; i < frames; i++) game.render();
        const [made, freed, programs, deleted] = calls() as [number, number, number, number];
        return [(held[0]! += made - freed), (held[1]! += programs - deleted)];
      };
      const populate = () => {
        game.stage.add(new waggle.Sprite(tiny.art('r')));
        for (const cached of [false, true])
          tiny.box(game.stage.add(new waggle.Composite({ cached })), 'g', 0, 0);
      };
      populate();
      const inUse = after(2);
      game.stage.destroyChildren();
      const idle = after(661);
      populate();
      game.stage.add(new waggle.Text('a'));
      game.stage.add(new waggle.Entity({ draw: (ctx) => ctx.fillRect(0, 0, 1, 1) }));
      waggle.addWorldEffects(game, [waggle.blur(1)]);
      after(1);
      game.destroy();
      return { inUse, idle, destroyed: after(0) };
    });
    // The one texture less is that for backdrops, made before the counting began.
    expect(counts).toEqual({ inUse: [3, 1], idle: [0, 1], destroyed: [-1, 0] });
  });

  test('a lost context comes back with the same picture, and play goes on without it', async () => {
    const page = await open();
    const result = await page.run(async () => {
      const { both, tiny, waggle } = window;
      const game = both.game({}, 40, 40);
      game.stage.add(await tiny.map(4, 4, (x, y) => 1 + ((x + y) % 2)));
      game.stage.add(new waggle.Text('a', { x: 20 }));
      game.stage.add(new waggle.Entity({ draw: (ctx) => ctx.fillRect(30, 30, 4, 4) }));
      tiny.box(game.stage.add(new waggle.Composite({ cached: true })), 'b', 0, 20, 8, 8);
      tiny.box(
        game.stage.add(new waggle.Composite({ effects: [waggle.blur(1)] })),
        'w',
        16,
        28,
        4,
        4,
      );
      game.render();
      const before = tiny.pixels(game);
      const gl = game.canvas!.getContext('webgl2')!;
      const loss = gl.getExtension('WEBGL_lose_context')!;
      const lost = new Promise((resolve) =>
        game.canvas!.addEventListener('webglcontextlost', resolve),
      );
      loss.loseContext();
      await lost;
      const late = game.stage.add(new waggle.Composite({ effects: [waggle.bloom()] }));
      late.add(new waggle.Text('new'));
      game.step();
      game.render();
      late.destroy();
      gl.getError();
      setTimeout(() => loss.restoreContext());
      await new Promise((resolve) => game.on('contextrestored', resolve));
      game.render();
      return { difference: tiny.difference(before, tiny.pixels(game)), error: gl.getError() };
    });
    expect(result).toEqual({ difference: 0, error: 0 });
  });

  test('a recording made on one renderer replays on the other', async () => {
    const page = await open();
    const results = await page.run(async () => {
      const { both, waggle } = window;
      const setUp = (engine: InstanceType<typeof waggle.Engine>) => {
        const label = engine.stage.add(new waggle.Text('', { wrapWidth: 60 }));
        label.update = (_, input) => {
          if (input.wasPressed('Space')) label.text += ` ${engine.random.integer(0, 999)}`;
          label.x = label.height;
        };
        return label;
      };
      const renderers = [undefined, waggle.webgl({ force: true })];
      return renderers.map((renderer, i) => {
        const live = both.game({ renderer });
        const recorder = waggle.record(live, { checksumInterval: 1 });
        const { text: before } = setUp(live);
        for (let step = 0; step < 12; step++) {
          live.input.setKey('Space', step % 2 === 0);
          live.step();
          live.render();
        }
        const other = both.game({ renderer: renderers[1 - i] });
        const playing = waggle.replay(other, recorder.recording);
        const label = setUp(other);
        while (!playing.done) {
          other.step();
          other.render();
        }
        return {
          divergence: playing.divergence,
          words: label.text.split(' ').length - before.length,
        };
      });
    });
    expect(results).toEqual(Array(2).fill({ divergence: null, words: 7 }));
  });
});
