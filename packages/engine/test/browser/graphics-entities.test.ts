import { expect, test } from 'vitest';
import { ON_WEBGL } from '../../../../test-support/index.js';
import type { SpriteOptions } from '../../src/index.js';
import { findColor, openGame, renderPixels } from './core-game.js';

const [RED, GREEN, BLUE, WHITE, BLACK] = ['#ff0000', '#00ff00', '#0000ff', '#ffffff', '#000000'];
const QUARTER = Math.PI / 2;

test.each([true, false])('sprites flip, turn and scale, with pixelArt %s', async (pixelArt) => {
  const { game } = await openGame({ pixelArt });
  // 40 by 20, in quarters: red and green above blue and white.
  const image = await game.evaluateHandle(() => {
    const ctx = new OffscreenCanvas(40, 20).getContext('2d')!;
    ['#f00', '#0f0', '#00f', '#fff'].forEach((color, i) => {
      ctx.fillStyle = color;
      ctx.fillRect((i % 2) * 20, (i >> 1) * 10, 20, 10);
    });
    return createImageBitmap(ctx.canvas);
  });
  const cases: [SpriteOptions, string, number[]][] = [
    [{}, 'RGBW', [100, 100, 40, 20]],
    [{ x: 100.4, y: 99.6 }, 'RGBW', [100, 100, 40, 20]],
    [{ flipX: true }, 'GRWB', [100, 100, 40, 20]],
    [{ flipY: true }, 'BWRG', [100, 100, 40, 20]],
    [{ scaleX: -1, flipX: true }, 'RGBW', [100, 100, 40, 20]],
    [{ scaleX: -2, pivotX: 0 }, 'GRWB', [20, 100, 80, 20]],
    [{ scaleX: 2, scaleY: 3 }, 'RGBW', [80, 80, 80, 60]],
    [{ width: 80, height: 60 }, 'RGBW', [100, 100, 80, 60]],
    [{ rotation: QUARTER }, 'BRWG', [110, 90, 20, 40]],
    [{ rotation: QUARTER, flipX: true }, 'WGBR', [110, 90, 20, 40]],
    [{ rotation: -QUARTER, scaleX: 2, flipY: true }, 'WGBR', [110, 70, 20, 80]],
    [{ rotation: QUARTER * 2, pivotX: 0, pivotY: 0 }, 'WBGR', [60, 80, 40, 20]],
    [{ rotation: QUARTER * 3 + 1e-3, flipX: true }, 'RBGW', [110, 90, 20, 40]],
  ];
  const letters = { [RED]: 'R', [GREEN]: 'G', [BLUE]: 'B', [WHITE]: 'W', [BLACK]: '.' };
  for (const [options, quarters, [x = 0, y = 0, width = 0, height = 0]] of cases) {
    await game.evaluate(
      ({ stage }, { image, options }) => {
        stage.destroyChildren();
        stage.add(new window.waggle.Sprite(image, { x: 100, y: 100, ...options }));
      },
      { image, options },
    );
    const pixels = await renderPixels(game);
    const corners = (inset: number) =>
      [y + inset, y + height - 1 - inset]
        .flatMap((row) =>
          [x + inset, x + width - 1 - inset].map((at) => letters[pixels.at(at, row)]),
        )
        .join('');
    expect.soft([corners(1), corners(-2)], JSON.stringify(options)).toEqual([quarters, '....']);
  }
});

test.each([true, false])(
  'a turned frame shows none of its sheet, with pixelArt %s',
  async (pixelArt) => {
    const { game } = await openGame({ pixelArt });
    await game.evaluate(async ({ stage }) => {
      const { Sprite, createFrame } = window.waggle;
      const sheet = new OffscreenCanvas(4, 3).getContext('2d')!;
      for (const [color, ...rect] of [
        ['#f00', 0, 0, 4, 3],
        ['#0f0', 1, 1, 1, 1],
        ['#00f', 2, 1, 1, 1],
      ] as const) {
        sheet.fillStyle = color;
        sheet.fillRect(rect[0], rect[1], rect[2], rect[3]);
      }
      const frame = createFrame(await createImageBitmap(sheet.canvas), {
        x: 1,
        y: 1,
        width: 2,
        height: 1,
      });
      stage.add(new Sprite(frame, { width: 100, height: 10 }));
      stage.add(new Sprite(frame, { x: 200, y: 150, scaleX: 60, scaleY: 60, rotation: 0.4 }));
    });
    const pixels = await renderPixels(game);
    expect(pixels.data.filter((value, i) => i % 4 === 0 && value > 0)).toHaveLength(0);
    expect([pixels.at(0, 5), pixels.at(99, 5)]).toEqual([GREEN, BLUE]);
    expect(pixels.at(49, 5) === GREEN, 'a hard edge').toBe(pixelArt);
  },
);

test('a sprite follows a canvas that is redrawn, and refuses an image that is still loading', async () => {
  const { game } = await openGame();
  await game.evaluate((engine) => {
    const { Sprite, createFrame } = window.waggle;
    const ctx = document.createElement('canvas').getContext('2d')!;
    engine.stage.add(
      new Sprite(createFrame(ctx.canvas, { x: 0, y: 0, width: 9, height: 9 }), { width: 50 }),
    );
    engine.render();
    ctx.fillStyle = '#f00';
    ctx.fillRect(0, 0, 9, 9);
  });
  expect(findColor(await renderPixels(game), RED)).toEqual({ x: 0, y: 0, width: 50, height: 9 });
  const early = game.evaluate(
    () => new window.waggle.Sprite(Object.assign(new Image(), { src: 'hero.png' })),
  );
  await expect(early).rejects.toThrow('await its loading');
});

test('children take transform, alpha and blend mode from their parents, and no further', async () => {
  const { game } = await openGame({ background: '#00f' });
  await game.evaluate(({ stage }) => {
    const { Entity, RectangleShape } = window.waggle;
    const square = (x: number, fill: string, alpha = 1) =>
      new RectangleShape({ x, width: 10, height: 10, fill, alpha });
    stage.add(new Entity({ alpha: 0.5 })).add(square(0, '#f00', 0.4));
    stage.add(new Entity({ blendMode: 'lighter' })).add(square(10, '#f00'));
    stage.add(square(20, '#f00'));
    stage.add(new Entity({ visible: false })).add(square(30, '#f00'));
    stage
      .add(new Entity({ x: 99, y: 99, rotation: Math.PI / 2, scaleX: 2 }))
      .add(square(5, '#0f0'));
  });
  const pixels = await renderPixels(game);
  expect([5, 15, 25, 35].map((x) => pixels.at(x, 5))).toEqual(['#3300cc', '#ff00ff', RED, BLUE]);
  expect(findColor(pixels, GREEN)).toEqual({ x: 89, y: 109, width: 10, height: 20 });
});

test('depth comes first, then the bottom edge, then the order of adding', async () => {
  const { game } = await openGame();
  const red = await game.evaluateHandle(({ stage }) => {
    const { RectangleShape } = window.waggle;
    const red = stage.add(new RectangleShape({ width: 10, height: 20, fill: '#f00' }));
    stage.add(new RectangleShape({ width: 10, height: 10, fill: '#0f0' }));
    return red;
  });
  const front = async () => (await renderPixels(game)).at(5, 5);
  expect(await front()).toBe(GREEN);
  await game.evaluate(({ stage }) => void (stage.sortByBottom = true));
  expect(await front()).toBe(RED);
  await red.evaluate((red) => void (red.depth = -1));
  expect(await front()).toBe(GREEN);
});

test('clips nest, turn and end, and a raised child escapes them', async () => {
  const { game } = await openGame();
  await game.evaluate(({ stage }) => {
    const { Entity, RectangleShape } = window.waggle;
    const flood = (fill: string) =>
      new RectangleShape({ x: -500, y: -500, width: 999, height: 999, fill });
    const outer = stage.add(new Entity({ x: 10, y: 10, width: 50, height: 50, clip: true }));
    outer.add(flood('#f00'));
    outer.add(new Entity({ x: 40, y: 30, width: 50, height: 50, clip: true })).add(flood('#0f0'));
    outer.add(new RectangleShape({ x: 70, width: 5, height: 5, fill: '#ff0' })).raised = true;
    const turned = { x: 200, y: 100, width: 60, height: 60, rotation: Math.PI / 4, clip: true };
    stage.add(new Entity(turned)).add(flood('#00f'));
    stage.add(new Entity({ x: 5, y: 5, clip: true })).add(flood('#0ff'));
    stage.add(new RectangleShape({ x: 300, width: 5, height: 5 }));
  });
  const pixels = await renderPixels(game);
  expect(
    [RED, GREEN, '#ffff00', '#00ffff', WHITE].map((color) => findColor(pixels, color)),
  ).toEqual([
    { x: 10, y: 10, width: 50, height: 50 },
    { x: 50, y: 40, width: 10, height: 20 },
    { x: 80, y: 10, width: 5, height: 5 },
    null,
    { x: 300, y: 0, width: 5, height: 5 },
  ]);
  expect([pixels.at(230, 92), pixels.at(202, 102)]).toEqual([BLUE, BLACK]);
});

test('shapes fill their boxes, with the stroke inside', async () => {
  const { game } = await openGame();
  await game.evaluate(({ stage }) => {
    const { CircleShape, RectangleShape } = window.waggle;
    const size = { y: 10, width: 40, height: 30 };
    stage.add(new RectangleShape({ ...size, x: 10, fill: '#0f0', stroke: '#f00', lineWidth: 3 }));
    stage.add(new RectangleShape({ ...size, x: 60, stroke: '#00f' }));
    stage.add(new RectangleShape({ ...size, x: 110, cornerRadius: 99 }));
    stage.add(new CircleShape({ x: 200, y: 100, radius: 50, stroke: '#ff0', lineWidth: 10 }));
    stage.add(new CircleShape({ x: 10, y: 100, radius: 10, stroke: '#0ff', lineWidth: 99 }));
  });
  const pixels = await renderPixels(game);
  expect([RED, GREEN, BLUE].map((color) => findColor(pixels, color))).toEqual([
    { x: 10, y: 10, width: 40, height: 30 },
    { x: 13, y: 13, width: 34, height: 24 },
    { x: 60, y: 10, width: 40, height: 30 },
  ]);
  expect([pixels.at(61, 11), pixels.at(111, 11), pixels.at(130, 11)]).toEqual([
    BLACK,
    BLACK,
    WHITE,
  ]);
  const across = [199, 201, 208, 211].map((x) => pixels.at(x, 150));
  expect(across).toEqual([BLACK, '#ffff00', '#ffff00', BLACK]);
  expect([pixels.at(20, 106), pixels.at(8, 110)]).toEqual(['#00ffff', BLACK]);
});

test('text wraps, aligns and is outlined within its box, on a page of any direction', async () => {
  const { game } = await openGame(
    {},
    { html: '<canvas dir="rtl" width="400" height="300"></canvas>' },
  );
  const { lines, width } = await game.evaluate(({ stage }) => {
    const { Text } = window.waggle;
    const style = { x: 50, font: 'bold 30px sans-serif', wrapWidth: 200 };
    stage.add(new Text('HH', { ...style, color: '#f00', outlineColor: '#ff0', outlineWidth: 3 }));
    stage.add(new Text('HH', { ...style, y: 40, color: '#0f0', align: 'center' }));
    stage.add(new Text('HH', { ...style, y: 80, color: '#00f', align: 'right' }));
    const { lines } = stage.add(new Text('HHH HHH HHH\nH', { ...style, y: 150 }));
    const ctx = new OffscreenCanvas(1, 1).getContext('2d')!;
    ctx.font = style.font;
    return { lines, width: ctx.measureText('H').width };
  });
  expect(lines.map(({ text }) => text)).toEqual(['HHH HHH', 'HHH', 'H']);
  expect(lines[2]!.width).toBe(width);

  const pixels = await renderPixels(game);
  const ink = (color: string) => findColor(pixels, color)!;
  // Letters have a little room on each side.
  const expectNear = (value: number, wanted: number) =>
    expect(Math.abs(value - wanted)).toBeLessThanOrEqual(4);
  expectNear(ink(RED).x, 50);
  expectNear(ink(GREEN).x + ink(GREEN).width / 2, 150);
  expectNear(ink(BLUE).x + ink(BLUE).width, 250);
  expectNear(ink(BLUE).y + ink(BLUE).height / 2, 80 + 37.5 / 2);
  expectNear(ink('#ffff00').width, ink(RED).width + 6);
  expectNear(ink(WHITE).height, ink(RED).height + 2 * 37.5);
});

test.skipIf(ON_WEBGL)(
  'an upright sprite is one drawImage at whole pixels, and what is off screen is no call',
  async () => {
    const { game } = await openGame({ pixelArt: true });
    const { empty, crowded, hidden, edges } = await game.evaluate(async (engine) => {
      const { CircleShape, Entity, RectangleShape, Sprite, Text } = window.waggle;
      const ctx = engine.canvas!.getContext('2d')!;
      let calls: Record<string, number> = {};
      const members = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype);
      for (const [name, { get, set, value }] of Object.entries(members)) {
        const counted = (...values: unknown[]) => {
          const isFractional = name === 'drawImage' && !values.slice(1).every(Number.isInteger);
          const key = isFractional ? 'fractional' : name;
          calls[key] = (calls[key] ?? 0) + 1;
          return (set ?? value).apply(ctx, values);
        };
        if (set) Object.defineProperty(ctx, name, { get, set: counted });
        else if (typeof value === 'function') Object.defineProperty(ctx, name, { value: counted });
      }
      const image = await createImageBitmap(new ImageData(16, 16));
      const count = (entities: InstanceType<typeof Entity>[]) => {
        engine.stage.destroyChildren();
        for (const entity of entities) engine.stage.add(entity);
        calls = {};
        engine.render();
        return { ...calls };
      };
      const outside = [{ x: -116 }, { x: 500 }, { y: -116 }, { y: 400, rotation: 1 }, { alpha: 0 }];
      const farParent = new Entity({ x: 1000, width: 9, height: 9 });
      farParent.add(new Sprite(image, { x: -900 }));
      return {
        empty: count([]),
        crowded: count(
          Array.from(
            { length: 200 },
            (_, i) => new Sprite(image, { x: i * 1.3, scaleY: 1 + i / 50 }),
          ),
        ),
        hidden: count(
          outside.flatMap((place) => [
            new Sprite(image, place),
            new Text('Hi', place),
            new CircleShape({ ...place, radius: 8 }),
            new RectangleShape({ ...place, width: 16, height: 16, clip: true }),
            new Entity({ ...place, width: 16, height: 16, draw: (ctx) => ctx.fill() }),
          ]),
        ),
        edges: count([
          new Sprite(image, { x: -15 }),
          new Sprite(image, { x: -16 }),
          new Sprite(image, { x: -18, rotation: Math.PI / 4 }),
          new Sprite(image, { x: -30, scaleX: 3 }),
          farParent,
        ]).drawImage,
      };
    });
    expect(crowded).toEqual({ ...empty, drawImage: 200 });
    expect(hidden).toEqual(empty);
    expect(edges).toBe(4);
  },
);
