import { describe, expect, test } from 'vitest';
import type { Effect, Engine, EngineOptions, SpriteOptions } from '../../src/index.js';
import { WEBGL_BROWSERS, useBothRenderers } from '../drawing/webgl/open-both.js';

// prettier-ignore
const SWAP_RED_AND_BLUE = [0, 0, 1, 0, 0,  0, 1, 0, 0, 0,  1, 0, 0, 0, 0,  0, 0, 0, 1, 0];

describe.each(WEBGL_BROWSERS)('in %s', (browser) => {
  const open = useBothRenderers(browser);

  test('a trimmed or turned frame is outlined on both renderers, and its neighbors are not', async () => {
    const page = await open();
    const pictures = await page.run((matrix) => {
      const { both, tiny, waggle } = window;
      const upright = {
        ...waggle.createFrame(tiny.art('wwww', 'wrgw', 'wwww'), {
          x: 1,
          y: 1,
          width: 2,
          height: 1,
        }),
        ...{ width: 4, height: 2, trimLeft: 0, trimTop: 1, rotated: false },
      };
      const turned = {
        ...upright,
        image: tiny.art('www', 'wrw', 'wgw', 'www'),
        source: { x: 1, y: 1, width: 1, height: 2 },
        rotated: true,
      };
      const line = waggle.outlined({ color: 'yellow' });
      const red = waggle.createTint({ color: '#f00' });
      const looks: SpriteOptions[] = [
        { effects: [line] },
        { effects: [line], flipX: true, flipY: true },
        { effects: [waggle.colorMatrix(matrix), line] },
        { effects: [line], tint: red },
        { effects: [line], tint: { ...red } },
        { effects: [line], x: -2 },
        { effects: [line], x: 5, y: 3, width: -4, height: -2 },
      ];
      const games = [both.game({ background: '#000' }, 6, 4), tiny.game(6, 4)];
      return games.flatMap((game) =>
        [upright, turned].map((frame) =>
          looks.map((look) => {
            game.stage.destroyChildren();
            game.stage.add(new waggle.Sprite(frame, { x: 1, y: 1, ...look }));
            return tiny.spell(game);
          }),
        ),
      );
    }, SWAP_RED_AND_BLUE);
    expect(pictures).toEqual(
      Array(4).fill([
        '...... yyyy.. yrgy.. yyyy..',
        '..yyyy ..ygry ..yyyy ......',
        '...... yyyy.. ybgy.. yyyy..',
        '...... rrrr.. rr.r.. rrrr..',
        '...... rrrr.. rr.r.. rrrr..',
        '...... y..... y..... y.....',
        '..yyyy ..ygry ..yyyy ......',
      ]),
    );
  });

  test("a shader's uv is the frame's own, and it cannot read past that", async () => {
    const page = await open();
    const pictures = await page.run(() => {
      const { both, tiny, waggle } = window;
      const frame = {
        ...waggle.createFrame(tiny.art('www', 'wrw', 'wbw', 'www'), {
          x: 1,
          y: 1,
          width: 1,
          height: 2,
        }),
        ...{ width: 4, height: 2, trimLeft: 1, trimTop: 0, rotated: true },
      };
      const game = both.game({ background: '#000' }, 4, 2);
      const sprite = game.stage.add(new waggle.Sprite(frame));
      const nothing = waggle.blur(0);
      const bodies = [
        'color = vec4(step(.5, uv), 0, 1);',
        'color = picture(uv - 1. / size);',
        'color = picture(uv + 3.) + picture(vec2(.375, 0));',
        'color = vec4(size == vec2(4, 2), scale == 1., 0, 1);',
      ];
      return [[], [nothing]].map((more) =>
        bodies.map((body) => {
          sprite.effects = [waggle.shader(`void main() { ${body} }`), ...more];
          return tiny.spell(game);
        }),
      );
    });
    expect(pictures).toEqual(Array(2).fill(['..rr ggyy', '.... ..rb', 'rrrr rrrr', 'yyyy yyyy']));
  });

  test('an effect that changes nothing leaves a scaled, turned or stretched frame as it is', async () => {
    const page = await open();
    const differences = await page.run(() => {
      const { both, tiny, waggle } = window;
      const art = tiny.art('wwwwww', 'wrrggw', 'wrrggw', 'wwwwww');
      const frame = waggle.createFrame(art, { x: 1, y: 1, width: 4, height: 2 });
      const trim = { width: 8, height: 8, trimLeft: 2, trimTop: 2 };
      const game = both.game({ pixelArt: false }, 32, 32);
      const packings = [0.5, 1, 2].flatMap((scale) => [
        { scale },
        { scale, rotated: true, trimTop: 0 },
      ]);
      const sizes = [
        { width: 32, height: 16 },
        { width: 16, height: 32 },
      ];
      return packings.flatMap((packing) =>
        sizes.map((size) => {
          const packed = {
            ...frame,
            ...trim,
            ...packing,
            ...(packing.scale < 1 && { trimLeft: 0 }),
          };
          game.stage.destroyChildren();
          const sprite = game.stage.add(new waggle.Sprite(packed, size));
          const plain = tiny.pixels(game);
          sprite.effects = [waggle.dissolved()];
          return tiny.difference(plain, tiny.pixels(game));
        }),
      );
    });
    expect(Math.max(...differences)).toBeLessThanOrEqual(2);
  });

  test('a shader gives the same on a sprite and on a layer, whatever its names and types', async () => {
    const page = await open();
    const pictures = await page.run(() => {
      const { both, tiny, waggle } = window;
      const uniforms = {
        pixelSize: 1,
        backdrop: tiny.art('g'),
        count: 2,
        pair: [0, 3],
        oblong: [0, 0, 0, 0, 0, 1],
      };
      const sources = [
        'void main() { if (uv.x < .5) discard; color = picture(uv); }',
        `#define FRAMES 1.
        uniform float pixelSize; uniform sampler2D backdrop;
        vec4 material() { return texture(backdrop, uv) * pixelSize * FRAMES; }
        void main() { color = material(); }`,
        `uniform uint count; uniform uvec2 pair; uniform mat3x2 oblong;
        void main() { color = vec4(count == 2u, pair.y == 3u, oblong[2].y, 1); }`,
      ];
      const game = both.game({ background: '#000' }, 2, 1);
      const sprite = game.stage.add(new waggle.Sprite(tiny.art('rr')));
      return [[], [waggle.blur(0)]].map((more) =>
        sources.map((source) => {
          sprite.effects = [waggle.shader(source, uniforms), ...more];
          return tiny.spell(game);
        }),
      );
    });
    expect(pictures).toEqual(Array(2).fill(['.r', 'gg', 'ww']));
  });

  test('1,000 sprites with numbers of their own take one draw call', async () => {
    const page = await open();
    const { calls, colors } = await page.run(() => {
      const { both, tiny, waggle } = window;
      const source = `uniform highp float red, unused; /* uniform int no; */ uniform bool isOn;
        uniform vec2 pair[2]; uniform sampler2D art; uniform float scale; uniform mat2 turn;
        void main() {
          color = vec4(red, isOn ? pair[1].y * scale * turn[1].y : 0., texture(art, uv).b, 1);
        }`;
      const art = tiny.art('b');
      const shared = { art, pair: [0, 0, 0, 0.5], scale: 2, turn: [0, 0, 0, 1] };
      const kinds: ((share: number) => Effect)[] = [
        (share) => waggle.outlined({ color: `rgb(${share * 255} 0 0)`, width: 1 + share }),
        (amount) => waggle.dissolved({ amount }),
        (share) => waggle.colorMatrix(Array<number>(20).fill(share)),
        (red) => waggle.shader(source, { ...shared, red, isOn: red > 0.5 }),
      ];
      const game = both.game({ background: '#000' }, 100, 10);
      const images = [tiny.art('w'), tiny.art('g'), tiny.art('r')];
      const { prototype } = WebGL2RenderingContext;
      let count = 0;
      for (const name of ['drawArrays', 'drawArraysInstanced'] as const) {
        const original = prototype[name];
        prototype[name] = function (...given: unknown[]) {
          count++;
          Reflect.apply(original, this, given);
        };
      }
      const calls = kinds.map((make) => {
        game.stage.destroyChildren();
        for (let i = 0; i < 1000; i++) {
          const place = { x: i % 100, y: Math.floor(i / 100) };
          game.stage.add(
            new waggle.Sprite(images[i % 3]!, { ...place, effects: [make(i / 1000)] }),
          );
        }
        count = 0;
        game.render();
        return count;
      });
      return { calls, colors: [2, 8].map((y) => tiny.color(game, 0, y)) };
    });
    expect(calls).toEqual([1, 1, 1, 1]);
    expect(colors).toEqual([
      [51, 0, 255],
      [204, 255, 255],
    ]);
  });

  test('uniforms that do not fit in a quad still differ for each sprite', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { both, tiny, waggle } = window;
      const source = `uniform sampler2D art; uniform float many[30];
        void main() { color = texture(art, uv) + vec4(many[29], 0, 0, 0); }`;
      const game = both.game({ background: '#000' }, 3, 1);
      const [green, blue] = [tiny.art('g'), tiny.art('b')];
      [green, green, blue].forEach((art, x) => {
        for (let twin = 0; twin < 2; twin++) {
          const effects = [waggle.shader(source, { art, many: Array<number>(30).fill(x % 2) })];
          game.stage.add(new waggle.Sprite(green, { x, effects }));
        }
      });
      const calls = both.watch(game, 'drawArraysInstanced');
      return [tiny.spell(game), ...calls()];
    });
    expect(result).toEqual(['gyb', 3]);
  });

  test('Canvas 2D, with no ctx.filter, shows what WebGL does', async () => {
    const page = await open();
    const results = await page.run(() => {
      const { both, tiny, waggle } = window;
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
        Reflect.deleteProperty(prototype, 'filter');
      const ctx = new OffscreenCanvas(20, 16).getContext('2d')!;
      Object.assign(ctx, { fillStyle: '#c84' }).fillRect(0, 2, 14, 9);
      Object.assign(ctx, { fillStyle: '#48fa' }).arc(12, 9, 6, 0, 7);
      ctx.fill();
      const art = ctx.canvas.transferToImageBitmap();
      // prettier-ignore
      const sepia = [.4, .7, .2, 0, 0,  .3, .7, .2, 0, .1,  .3, .5, .1, 0, 0,  0, 0, 0, .8, 0];
      const effects = {
        outlined: waggle.outlined({ color: '#0f0c', width: 3 }),
        dissolved: waggle.dissolved({ amount: 0.4 }),
        colorMatrix: waggle.colorMatrix(sepia),
        blur: waggle.blur(1.3),
        wideBlur: waggle.blur(6),
      };
      const hosts: Record<string, (game: Engine, effects: Effect[]) => unknown> = {
        sprite: ({ stage }, effects) => stage.add(new waggle.Sprite(art, { x: 8, y: 9, effects })),
        composite: ({ stage }, effects) =>
          stage.add(new waggle.Composite({ x: 8, y: 9, effects })).add(new waggle.Sprite(art)),
        world: (game, effects) => {
          game.stage.add(new waggle.Sprite(art));
          return waggle.addWorldEffects(game, effects);
        },
      };
      const options: EngineOptions = { background: '#345', pixelArt: true };
      const games = [both.game(options, 80, 64), tiny.game(80, 64, options)];
      return Object.entries(effects).flatMap(([name, effect]) =>
        Object.entries(hosts).flatMap(([host, add]) =>
          [1, 2].map((zoom) => {
            const [gpu, canvas] = games.map((game) => {
              Object.assign(game.camera, { zoom, x: 0, y: 0 });
              const remove = add(game, [effect]);
              const pixels = tiny.pixels(game);
              if (typeof remove === 'function') remove();
              game.stage.destroyChildren();
              return pixels;
            });
            return { name, what: `${host} at ${zoom}`, difference: tiny.difference(gpu!, canvas!) };
          }),
        ),
      );
    });
    const isApart = ({ name, difference }: (typeof results)[0]) =>
      difference > (/blur/i.test(name) ? 8 : 3);
    expect(results.filter(isApart)).toEqual([]);
  });

  test('a dissolve takes its share of the pixels, and a change shows at once', async () => {
    const page = await open();
    const shares = await page.run(() => {
      const { both, tiny, waggle } = window;
      const art = tiny.art(...Array<string>(32).fill('w'.repeat(32)));
      return [both.game({ background: '#000' }, 32, 32), tiny.game(32, 32)].map((game) => {
        const effect = waggle.dissolved();
        game.stage.add(new waggle.Sprite(art, { effects: [effect] }));
        return [0, 0.25, 0.25, 0.7, 1].map((amount) => {
          effect.amount = amount;
          return tiny.spell(game).replace(/[^.]/g, '').length / 1024;
        });
      });
    });
    const near = (share: number) => expect.closeTo(share, 1);
    expect(shares).toEqual(Array(2).fill([0, near(0.25), near(0.25), near(0.7), 1]));
  });

  test('on Canvas 2D, still sprites that look alike share one picture', async () => {
    const page = await open();
    const draws = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(8, 8);
      const art = tiny.art('w');
      for (let i = 0; i < 100; i++)
        game.stage.add(new waggle.Sprite(art, { effects: [waggle.outlined()] }));
      return [tiny.countDraws(game), tiny.countDraws(game)];
    });
    expect(draws).toEqual([110, 100]);
  });

  test('so do those whose effect is being tweened, and those of a canvas that is redrawn', async () => {
    const page = await open();
    const results = await page.run(() => {
      const { both, tiny, waggle } = window;
      const ctx = new OffscreenCanvas(1, 1).getContext('2d')!;
      return [tiny.game(6, 1), both.game({ background: '#000' }, 6, 1)].map((game) => {
        const line = waggle.outlined();
        const pictures = [tiny.art('w'), ctx.canvas];
        for (let i = 0; i < 100; i++) {
          const effects = [line, waggle.blur(0)];
          game.stage.add(new waggle.Sprite(pictures[i % 2]!, { x: 1 + (i % 2) * 3, effects }));
        }
        const change = (color: string) => {
          line.color = ctx.fillStyle = color;
          ctx.fillRect(0, 0, 1, 1);
          return game;
        };
        const shown = ['#f00', '#0f0'].map((color) => tiny.spell(change(color)));
        return { shown, isShared: tiny.countDraws(change('#00f')) <= 140 };
      });
    });
    expect(results).toEqual(Array(2).fill({ shown: ['rwrrrr', 'gwgggg'], isShared: true }));
  });
});
