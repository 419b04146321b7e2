import { expect, test } from 'vitest';
import { apartFromBatch, withoutComments } from '../../../src/drawing/effects/glsl.js';
import { blendOf } from '../../../src/drawing/webgl/blend-modes.js';
import { FEATURES } from '../../../src/drawing/webgl/features.js';
import { fragmentShader } from '../../../src/drawing/webgl/fragment-shader.js';
import * as waggle from '../../../src/index.js';

const { Composite, Engine, Viewport, addWorldEffects, bloom, blur, colorMatrix, shader } = waggle;

test.each([
  [() => blur(-1), 'radius must be'],
  [() => bloom({ threshold: 2 }), 'threshold must be from 0 to 1'],
  [() => colorMatrix([1, 0, 0]), '20 finite numbers'],
  [() => waggle.outlined({ width: -1 }), 'width must be'],
  [() => waggle.outlined('red' as never), 'such as { color, width }'],
  [() => waggle.dissolved({ amount: 2 }), 'amount must be from 0 to 1'],
  [() => shader(undefined as never), 'a string of GLSL'],
  [() => new Composite({ effects: [blur] as never }), 'such as [blur(4), bloom()]'],
  [
    () => new waggle.Sprite({ width: 1 } as ImageBitmap, { effects: blur() as never }),
    'such as [blur',
  ],
  [() => new Viewport({ effects: blur() as never }), 'such as [blur(4), bloom()]'],
])('bad input is named: %s', (make, message) => {
  expect(make).toThrow(message);
});

test('effects on the world change nothing that a headless game can see', () => {
  const engine = Engine.headless({ renderer: waggle.webgl() });
  engine.camera.x = 50;
  addWorldEffects(engine, [bloom()]);
  const button = engine.stage.add(new waggle.Button('Go', { x: 60, y: 10 }));
  engine.use(waggle.UIPlugin);
  new waggle.Tester(engine).click(button);
  expect(engine.input.pointer.worldX).toBeCloseTo(button.centerX);
});

test('effects and their numbers go back with a restored state', () => {
  const engine = Engine.headless();
  const fading = waggle.dissolved();
  const matrix = colorMatrix(Array(20).fill(0));
  const picture = { width: 1, height: 1 } as ImageBitmap;
  const sprite = engine.stage.add(new waggle.Sprite(picture, { effects: [fading, matrix] }));
  const group = engine.stage.add(new Composite());
  engine.step();
  const state = waggle.captureState(engine);
  fading.amount = matrix.matrix[0] = 1;
  sprite.effects = [];
  Object.assign(group, { effects: [blur()], mask: waggle.circle() });
  waggle.restoreState(engine, state);
  expect(sprite.effects).toEqual([fading, matrix]);
  expect([fading.amount, matrix.matrix[0], group.effects, group.mask]).toEqual([0, 0, [], null]);
});

test("a sprite's shader may use every name that the batch's own shader does", () => {
  const source = withoutComments(fragmentShader(1, blendOf('hue')));
  const globals = source.matchAll(/\b(?:uniform|in|out) \w+ (\w+)|\b(?:vec\d|float) (\w+)\(/g);
  const names = [...Object.keys(FEATURES), ...Array.from(globals, (name) => name[1] ?? name[2]!)];
  expect(names).toEqual(expect.arrayContaining(['pixelSize', 'sheets', 'quadUv']));
  expect(names.filter((name) => apartFromBatch(name) === name)).toEqual([]);
});
