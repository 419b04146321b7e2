import { describe, expect, test } from 'vitest';
import { about } from '../drawing/views/open-tiny.js';
import { WEBGL_BROWSERS, useBothRenderers } from '../drawing/webgl/open-both.js';

// prettier-ignore
const SWAP_RED_AND_BLUE = [0, 0, 1, 0, 0,  0, 1, 0, 0, 0,  1, 0, 0, 0, 0,  0, 0, 0, 1, 0];

describe.each(WEBGL_BROWSERS)('in %s', (browser) => {
  const open = useBothRenderers(browser);

  test('a composite, a viewport and the world take effects, and the HUD stays as it is', async () => {
    const page = await open();
    const pictures = await page.run((matrix) => {
      const { both, tiny, waggle } = window;
      const effects = [waggle.colorMatrix(matrix)];
      const game = both.game({ background: '#000' }, 6, 1);
      tiny.box(game.stage, 'r', 0, 0);
      tiny.box(game.stage.add(new waggle.Composite({ effects })), 'r', 1, 0);
      tiny.box(game.stage.add(new waggle.Composite({ effects, cached: true })), 'r', 2, 0);
      tiny.box(game.hud, 'r', 3, 0);
      game.hud.add(new waggle.Viewport({ x: 4, width: 2, height: 1, effects }));
      const pictures = [tiny.spell(game)];
      const ending = new AbortController();
      waggle.addWorldEffects(game, effects, ending);
      pictures.push(tiny.spell(game), tiny.spell(waggle.snapshot(game)));
      const remove = waggle.addWorldEffects(game, effects);
      pictures.push(tiny.spell(game));
      ending.abort();
      pictures.push(tiny.spell(game));
      remove();
      return [...pictures, tiny.spell(game)];
    }, SWAP_RED_AND_BLUE);
    expect(pictures).toEqual(['rbbrbr', 'brrrbr', 'brrrbr', 'rbbrbr', 'brrrbr', 'rbbrbr']);
  });

  // WebKit's 2D context has no filter to compare with.
  test.skipIf(browser === 'WebKit')(
    "a blur is CSS's at any radius and zoom, and spreads past a composite's children",
    async () => {
      const page = await open();
      const differences = await page.run(() => {
        const { both, tiny, waggle } = window;
        return [
          [2, 1],
          [2, 2],
          [10, 1],
        ].map(([radius, zoom]) => {
          const game = both.game({ background: '#000' }, 96, 96);
          game.camera.zoom = zoom!;
          const group = game.stage.add(
            new waggle.Composite({ effects: [waggle.blur(radius)], margin: 0 }),
          );
          tiny.box(group, 'w', 36 / zoom!, 36 / zoom!, 24 / zoom!, 24 / zoom!);
          const ctx = new OffscreenCanvas(96, 96).getContext('2d')!;
          ctx.fillRect(0, 0, 96, 96);
          Object.assign(ctx, { fillStyle: '#fff', filter: `blur(${radius! * zoom!}px)` }).fillRect(
            36,
            36,
            24,
            24,
          );
          return tiny.difference(tiny.pixels(game), tiny.pixels(ctx.canvas));
        });
      });
      // The browser's own blur is an approximation too.
      expect(Math.max(...differences)).toBeLessThanOrEqual(16);
    },
  );

  test('bloom makes only bright things glow', async () => {
    const page = await open();
    const colors = await page.run(() => {
      const { both, tiny, waggle } = window;
      const game = both.game({ background: '#000' }, 96, 32);
      tiny.box(game.stage, 'g', 8, 8, 16, 16);
      tiny.box(game.stage, 'r', 72, 8, 16, 16).alpha = 0.5;
      const glow = waggle.bloom({ radius: 4 });
      waggle.addWorldEffects(game, [glow]);
      const colors = [25, 70, 80].map((x) => tiny.color(game, x, 16));
      glow.strength = 0;
      return [...colors, tiny.color(game, 25, 16)];
    });
    expect(colors).toEqual([about([0, 88, 0], 16), [0, 0, 0], about([128, 0, 0]), [0, 0, 0]]);
  });

  test("a game's shader gets its uniforms in each frame, and its mistakes are named", async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const draw = (effect: ReturnType<typeof waggle.shader>) => {
        const game = both.game({ background: '#000' }, 3, 2);
        tiny.box(game.stage, 'r', 0, 0);
        waggle.addWorldEffects(game, [effect]);
        return () => {
          try {
            return tiny.spell(game);
          } catch (error) {
            return (error as Error).message;
          }
        };
      };
      const moving = waggle.shader(
        `#version 300 es
      uniform vec2 shift; uniform bool isOn; uniform sampler2D art; uniform float levels[2]; uniform mat2 turn;
      void main() {
        color = picture(uv - turn * shift / size);
        if (isOn) color += texture(art, vec2(.5)) * levels[1];
      }`,
        {
          shift: [1, 0],
          isOn: false as boolean,
          art: tiny.art('g'),
          levels: [0, 1],
          turn: [1, 0, 0, 1],
        },
      );
      const spell = draw(moving);
      const first = spell();
      moving.uniforms.isOn = true;
      return {
        pictures: [first, spell()],
        broken: draw(waggle.shader('void main() {\r\n  color = colour;\r\n}'))(),
        unset: draw(waggle.shader('uniform vec4 ink; void main() { color = ink; }'))(),
      };
    });
    expect(result.pictures).toEqual(['rr. ...', 'yyg ggg']);
    expect(result.broken).toMatch(/at line 2: 'colour' : undeclared identifier\s+color = colour;/);
    expect(result.unset).toBe("The shader's uniform ink has no value.");
  });

  test('on Canvas 2D bloom and shaders are skipped, with one warning, and the rest applies', async () => {
    const page = await open();
    const result = await page.run((matrix) => {
      const { tiny, waggle } = window;
      const warnings: string[] = [];
      console.warn = (text) => warnings.push(text);
      const effects = [waggle.bloom(), waggle.colorMatrix(matrix), waggle.shader('void main() {}')];
      const game = tiny.game(3, 1);
      tiny.box(game.stage.add(new waggle.Composite({ effects })), 'r', 0, 0);
      game.hud.add(new waggle.Viewport({ x: 1, width: 1, height: 1, effects }));
      game.stage.add(new waggle.Sprite(tiny.art('b'), { x: 2, effects }));
      waggle.addWorldEffects(game, effects);
      return { pictures: [tiny.spell(game), tiny.spell(game)], warnings };
    }, SWAP_RED_AND_BLUE);
    expect(result).toEqual({
      pictures: ['rrb', 'rrb'],
      warnings: [expect.stringContaining('WebGL')],
    });
  });
});
