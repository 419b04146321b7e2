// A composite or an effect looks the same, however much of it is in view.
import { describe, expect, test } from 'vitest';
import type { Engine, Entity } from '../../src/index.js';
import { WEBGL_BROWSERS, useBothRenderers } from '../drawing/webgl/open-both.js';

const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);

describe.each(WEBGL_BROWSERS)('in %s', (browser) => {
  const open = useBothRenderers(browser);

  test('a spot keeps its uv and size, and a shader reads what is out of view', async () => {
    const page = await open();
    const colors = await page.run(() => {
      const { both, tiny, waggle } = window;
      const source =
        'void main() { color = vec4(uv.x, size.x / 255., picture(vec2(.01, .5)).b, 1); }';
      const effects = [waggle.shader(source)];
      const game = both.game({ background: '#000' }, 100, 20);
      const colors = [{}, { width: 100, height: 20 }, { cached: true }].flatMap((options) => {
        game.stage.destroyChildren();
        const group = game.stage.add(new waggle.Composite({ ...options, effects }));
        tiny.box(group, 'r', 0, 0, 100, 20);
        tiny.box(group, 'b', 0, 0, 4, 20);
        return [0, 30, 70, -15].map((x) => ((game.camera.x = x), tiny.color(game, 80 - x, 10)));
      });
      game.stage.destroyChildren();
      game.camera.x = 0;
      tiny.box(game.stage, 'b', 0, 0, 4, 20);
      game.hud.add(new waggle.Viewport({ x: -70, width: 100, height: 20, effects }));
      return [...colors, tiny.color(game, 10, 10)];
    });
    expect(colors).toEqual(Array(13).fill([205, 100, 255]));
  });

  test('the halo of a blurred bar stays as the bar scrolls out of view', async () => {
    const page = await open();
    const halos = await page.run(() => {
      const { both, tiny, waggle } = window;
      const effects = [waggle.blur(6)];
      const art = tiny.art('w');
      const bar = { y: -200, width: 20, height: 440 };
      const group = (game: Engine, cached: boolean) =>
        game.stage.add(new waggle.Composite({ effects, cached }));
      const scenes = [
        (game: Engine) => game.stage.add(new waggle.Sprite(art, { ...bar, effects })),
        (game: Engine) => group(game, false).add(new waggle.Sprite(art, bar)),
        (game: Engine) => group(game, true).add(new waggle.Sprite(art, bar)),
        (game: Engine) => tiny.box(group(game, false), 'w', -9000, -200, 9020, 440),
        (game: Engine) => {
          game.stage.add(new waggle.Scenery()).add(new waggle.Sprite(art, bar));
          waggle.addWorldEffects(game, effects);
        },
      ];
      return [both.game({ background: '#000' }, 64, 32), tiny.game(64, 32)].flatMap((game) =>
        scenes.map((build) => {
          game.stage.destroyChildren();
          build(game);
          return [-20, 9, 18, 23].map(
            (x) => ((game.camera.x = x), tiny.color(game, 23 - x, 16)[0]!),
          );
        }),
      );
    });
    for (const halo of halos) {
      expect(spanOf(halo), String(halo)).toBe(0);
      expect(Math.abs(halo[0]! - 71), String(halo)).toBeLessThanOrEqual(6);
    }
  });

  test("a blurred world does not darken where the camera's bounds end", async () => {
    const page = await open();
    const corners = await page.run(() => {
      const { both, tiny, waggle } = window;
      return [both.game({ background: '#000' }, 33, 31), tiny.game(33, 31)].map((game) => {
        game.camera.bounds = tiny.box(game.stage, 'w', 0, 0, 33, 31).worldBounds();
        waggle.addWorldEffects(game, [waggle.blur(5)]);
        return Math.min(...tiny.pixels(game));
      });
    });
    expect(Math.min(...corners)).toBeGreaterThanOrEqual(253);
  });

  test('a composite draws the whole of what reaches far outside its box', async () => {
    const page = await open();
    const differences = await page.run(() => {
      const { both, tiny, waggle } = window;
      const at = { x: 60, y: 60 };
      const box = { ...at, width: 4, height: 4 };
      class Wide extends waggle.Sprite {
        override paint(renderer: Parameters<Entity['paint']>[0]) {
          renderer.fillRect('#fff', { x: -50, y: 0, width: 100, height: 4 });
        }
      }
      const points = [-50, 0, 9].map((x) => ({ x, y: x ? x : 9 }));
      const things = [
        () => new waggle.PolygonShape({ ...at, points }),
        () => new waggle.Text('I', { ...at, outlineWidth: 30, outlineColor: '#fff' }),
        () =>
          new waggle.Sprite(tiny.art('w'), { ...box, effects: [waggle.outlined({ width: 30 })] }),
        () => new Wide(tiny.art('w'), box),
        () => new waggle.Entity({ ...box, draw: (ctx) => ctx.fillRect(-50, 0, 100, 4) }),
        () => {
          const emitter = new waggle.ParticleEmitter({ ...box, size: 4, speed: 0 });
          emitter.burst(1, { x: 40, y: 0 });
          return emitter;
        },
      ];
      const options = { background: '#888' };
      return [both.game(options, 128, 128), tiny.game(128, 128, options)].flatMap((game) =>
        things.map((make) => {
          const thing = game.stage.add(make());
          const alone = tiny.pixels(game);
          game.stage.add(new waggle.Composite()).add(thing);
          const inside = tiny.pixels(game);
          game.stage.destroyChildren();
          return tiny.difference(alone, inside);
        }),
      );
    });
    // Edges are smoothed a little differently from canvas to canvas. A cut would be 120 or more.
    expect(Math.max(...differences)).toBeLessThanOrEqual(64);
  });

  test('a small shot glows steadily under bloom', async () => {
    const page = await open();
    const glows = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({ background: '#000' }, 65, 33);
      const shot = tiny.box(game.stage, 'w', 0, 16, 2, 2);
      waggle.addWorldEffects(game, [waggle.bloom({ radius: 3 })]);
      return [30, 31, 32, 33].map((x) => {
        shot.x = x;
        return tiny.pixels(game).reduce((sum, red, i) => sum + (i % 4 ? 0 : red), -4 * 255);
      });
    });
    expect(Math.min(...glows)).toBeGreaterThan(800);
    expect(spanOf(glows)).toBeLessThan(50);
  });

  test('a texture does not repeat, and a shader is told the scale', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({ background: '#000' }, 2, 1);
      const ramp = waggle.shader(
        'uniform sampler2D ramp; void main() { color = texture(ramp, vec2(step(.5, uv.x))); }',
        { ramp: tiny.art('bgr') },
      );
      const remove = waggle.addWorldEffects(game, [ramp]);
      const ends = tiny.spell(game);
      remove();
      const effects = [waggle.shader('void main() { color = vec4(scale / 5., 0, 0, 1); }')];
      tiny.box(game.stage.add(new waggle.Composite({ effects })), 'w', -50, -50, 100, 100);
      const reds = [1, 0.2, 3].map(
        (zoom) => ((game.camera.zoom = zoom), tiny.color(game, 0, 0)[0]),
      );
      return { ends, reds };
    });
    expect(result).toEqual({ ends: 'br', reds: [51, 10, 153] });
  });
});
