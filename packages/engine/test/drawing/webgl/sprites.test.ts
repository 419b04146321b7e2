import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBox } from '../../../src/core/matrix.js';
import { DrawState } from '../../../src/core/graphics/seams.js';
import { placementOf } from '../../../src/core/seams.js';
import { Entity, Matrix, Sprite, createFrame, type Picture } from '../../../src/index.js';
import type { GpuSurface } from '../../../src/drawing/webgl/gpu-surface.js';
import { addSprites } from '../../../src/drawing/webgl/sprites.js';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const orElse = (usual: number, other: fc.Arbitrary<number>) => fc.oneof(fc.constant(usual), other);
const scale = orElse(1, fc.oneof(between(0.5, 3), between(-3, -0.5)));
const boxes = fc.record({
  x: between(-200, 200),
  y: between(-200, 200),
  rotation: orElse(
    0,
    fc.integer({ min: -2000, max: 2000 }).map((n) => n / 100),
  ),
  scaleX: scale,
  scaleY: scale,
  pivotX: between(0, 1),
  pivotY: between(0, 1),
  flipX: fc.boolean(),
  flipY: fc.boolean(),
});
/** In one step. Beyond half a turn, the sprite is drawn going the other way. */
const turns = orElse(
  0,
  fc.integer({ min: -33, max: 33 }).map((n) => n / 10),
);
const PICTURE = { width: 40, height: 24 } as Picture;
const EVERYWHERE = { left: -1e5, top: -1e5, right: 1e5, bottom: 1e5 };

/** Gives `entities` to the shortcut, with a batch that holds PICTURE and has `room` for more quads. */
function add(entities: Entity[], walked: object = {}, room = 10) {
  const floats = new Float32Array(7);
  const slotOf = (image: object) => (image === PICTURE ? 0 : 1);
  const state = { floats, blendMode: 'source-over', slots: [{}] };
  const batch = { ...state, slotOf, roomOn: () => room, addLook: () => 0 };
  const shadeOf = (tint: unknown) => (tint ? undefined : {});
  const surface = { gpu: { batch }, shadeOf } as unknown as GpuSurface;
  const moment = { step: 7, rewind: 0 };
  const walk = { state: new DrawState(), moment, seen: EVERYWHERE, drawCount: 0, ...walked };
  const next = addSprites(surface, entities, 0, walk);
  const [a, b, c, d, e, f] = floats;
  return { next, drawn: walk.drawCount, patch: Object.assign(new Matrix(), { a, b, c, d, e, f }) };
}

test("the shortcut puts a sprite's corners where the renderer would, between steps too", () => {
  let taken = 0;
  fc.assert(
    fc.property(boxes, boxes, boxes, turns, between(0, 1), (outer, before, now, turn, rewind) => {
      const matrix = placeBox(new Matrix(), new Matrix(), placementOf(new Sprite(PICTURE, outer)));
      const sprite = new Sprite(PICTURE, { ...before, rotation: now.rotation - turn });
      placementOf(sprite).beginStep(7);
      Object.assign(sprite, now);
      const moment = { step: 7, rewind };
      const { drawn, patch } = add([sprite], { state: { ...new DrawState(), matrix }, moment });
      if (!drawn) return;
      taken++;

      const space = placeBox(new Matrix(), matrix, placementOf(sprite), moment);
      // An upright sprite is snapped to whole pixels.
      const slack = patch.b || patch.c ? 0.01 : 0.501;
      for (const [u, v] of [
        [0, 0],
        [1, 0],
        [0, 1],
      ] as const) {
        const got = patch.point({ x: u, y: v });
        const wanted = space.point({
          x: 40 * (now.flipX ? 1 - u : u),
          y: 24 * (now.flipY ? 1 - v : v),
        });
        expect(Math.max(Math.abs(got.x - wanted.x), Math.abs(got.y - wanted.y))).toBeLessThan(
          slack,
        );
      }
    }),
    { numRuns: 500 },
  );
  expect(taken).toBeGreaterThan(400);
});

test.each<[string, object]>([
  ['is hidden', { visible: false }],
  ['has no alpha', { alpha: 0 }],
  ['is raised', { raised: true }],
  ['clips', { clip: true }],
  ['has a blend mode of its own', { blendMode: 'lighter' }],
  ["has a game's own tint", { tint: {} }],
  ['draws', { draw() {} }],
  ['paints', { paint() {} }],
  ['shows another picture', { frame: { ...PICTURE } }],
  ['shows a trimmed frame', { frame: { ...createFrame(PICTURE), width: 50 } }],
  [
    'shows an empty frame',
    { frame: createFrame(PICTURE, { x: 0, y: 0, width: 0, height: 9 }), width: 9 },
  ],
  ['is thinner than a pixel', { width: 0.2 }],
  ['is turned a quarter', { rotation: Math.PI / 2 }],
])('it leaves a sprite that %s to the renderer', (_, changes) => {
  const sprites = [{}, changes, {}].map((each) => Object.assign(new Sprite(PICTURE), each));
  expect(add(sprites)).toMatchObject({ next: 1, drawn: 1 });
});

test('it stops at a parent, at what the view leaves out, and when the batch is full', () => {
  const sprites = [0, 1, 2].map(() => new Sprite(PICTURE));
  expect(add(sprites).next).toBe(3);
  expect(add(sprites, {}, 2).next).toBe(2);
  expect(add(sprites, { leavesOut: (entity: Entity) => entity === sprites[1] }).next).toBe(1);
  sprites[2]!.add(new Entity());
  expect(add(sprites).next).toBe(2);
});

test('it passes over what is out of view, whatever that shows', () => {
  const far = new Sprite({ ...PICTURE } as Picture, { x: 1e6 });
  expect(add([far, new Sprite(PICTURE)], {}, 1)).toMatchObject({ next: 2, drawn: 1 });
});
