import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBox } from '../../../src/core/matrix.js';
import { Renderer } from '../../../src/core/graphics/seams.js';
import { placementOf } from '../../../src/core/seams.js';
import { Entity, Matrix, Sprite, createFrame, type Picture } from '../../../src/index.js';
import type { GpuSurface } from '../../../src/drawing/webgl/gpu-surface.js';
import { Looks } from '../../../src/drawing/webgl/looks.js';
import { WORDS } from '../../../src/drawing/webgl/quad-words.js';
import { turnBack } from '../../../src/drawing/webgl/quads.js';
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
const frames = fc.constantFrom(
  createFrame(PICTURE),
  ...[{}, { rotated: true }, { scale: 2 }].map((packing) => ({
    ...createFrame(PICTURE),
    ...{ width: 60, height: 50, trimLeft: 7, trimTop: 3 },
    ...packing,
  })),
);
const EVERYWHERE = { left: -1e5, top: -1e5, right: 1e5, bottom: 1e5 };

function createRenderer(surface: object, { matrix = new Matrix(), moment = {}, ...rest }) {
  const renderer = new Renderer(surface as never, true, undefined as never);
  Object.assign(renderer.seen, EVERYWHERE);
  Object.assign(renderer.moment, moment);
  Object.assign(renderer.state.matrix, matrix);
  return Object.assign(renderer, rest);
}

/** Gives `entities` to the shortcut, with a batch that holds PICTURE and has `room` for more quads. */
function add(entities: Entity[], settings = {}, room = 10) {
  const floats = new Float32Array(WORDS * room);
  const slotOf = (image: object) => (image === PICTURE ? 0 : 1);
  const state = { floats, blendMode: 'source-over', slots: [{ ...PICTURE, image: PICTURE }] };
  const batch = {
    ...state,
    slotOf,
    roomOn: () => room,
    looks: new Looks(),
    integers: new Int32Array(floats.buffer),
    count: 0,
  };
  const shadeOf = (tint: unknown) => (tint ? undefined : {});
  const surface = { gpu: { batch }, shadeOf } as unknown as GpuSurface;
  const renderer = createRenderer(surface, settings);
  const next = addSprites(surface, entities, 0, renderer);
  const [a, b, c, d, e, f] = floats;
  return { next, floats, drawn: renderer.drawCount, quad: { a, b, c, d, e, f } };
}

/** The numbers that the sprite would get without the shortcut. */
function placeByRenderer(sprite: Sprite, settings: object) {
  const placed = new Matrix();
  const drawFrame = (quad: Matrix) => Object.assign(placed, quad);
  createRenderer({ drawFrame }, settings).drawEntity(sprite);
  if (sprite.frame.rotated) turnBack(placed);
  return placed;
}

test("the shortcut puts any frame's corners where the renderer would, between steps too", () => {
  const parts = [boxes, boxes, boxes, frames, turns, between(0, 1)] as const;
  fc.assert(
    fc.property(...parts, (outer, before, now, frame, turn, rewind) => {
      const matrix = placeBox(new Matrix(), new Matrix(), placementOf(new Sprite(PICTURE, outer)));
      const sprite = new Sprite(frame, { ...before, rotation: now.rotation - turn });
      placementOf(sprite).beginStep(7);
      Object.assign(sprite, now);
      const moment = { step: 7, rewind };
      const { quad } = add([sprite], { matrix, moment });
      const wanted = placeByRenderer(sprite, { matrix, moment });
      for (const key of ['a', 'b', 'c', 'd', 'e', 'f'] as const) {
        expect(quad[key]).toBe(Math.fround(wanted[key]));
      }
    }),
    { numRuns: 500 },
  );
});

test.each<[string, object]>([
  ['is hidden', { visible: false }],
  ['is raised', { raised: true }],
  ['clips', { clip: true }],
  ['has a blend mode of its own', { blendMode: 'lighter' }],
  ["has a game's own tint", { tint: {} }],
  ['draws', { draw() {} }],
  ['paints', { paint() {} }],
  ['shows another picture', { frame: { ...PICTURE } }],
  [
    'reaches past its picture',
    { frame: createFrame(PICTURE, { x: 9, y: 0, width: 40, height: 9 }) },
  ],
])('it leaves a sprite that %s to the renderer', (_, changes) => {
  const sprites = [{}, changes, {}].map((each) => Object.assign(new Sprite(PICTURE), each));
  expect(add(sprites)).toMatchObject({ next: 1, drawn: 1 });
});

test('it stops at a parent, and when the batch is full', () => {
  const sprites = [0, 1, 2].map(() => new Sprite(PICTURE));
  expect(add(sprites).next).toBe(3);
  expect(add(sprites, {}, 2).next).toBe(2);
  sprites[2]!.add(new Entity());
  expect(add(sprites).next).toBe(2);
});

test('it passes over what has no alpha, and what the view leaves out', () => {
  const sprites = [0, 1, 1].map((alpha) => new Sprite(PICTURE, { alpha }));
  const leavesOut = (entity: Entity) => entity === sprites[1];
  expect(add(sprites, { leavesOut })).toMatchObject({ next: 3, drawn: 1 });
});

test('it passes over an empty frame', () => {
  const empty = createFrame(PICTURE, { x: 0, y: 0, width: 0, height: 9 });
  const sprites = [new Sprite(empty, { width: 9 }), new Sprite(PICTURE)];
  expect(add(sprites)).toMatchObject({ next: 2, drawn: 1 });
});

test('each sprite shows its own frame, among any number that are copied, frozen or shared', () => {
  const at = (x: number) => ({ x, y: 0, width: 1, height: 1 });
  const first = createFrame(PICTURE, at(0));
  add([new Sprite(first)]);
  const frames = Array.from({ length: 3000 }, (_, i) => ({ ...first, source: at(i / 128) }));
  frames.slice(0, 9).forEach(Object.freeze);
  const shown = [...frames, first, ...frames];
  const sprites = shown.map((frame, i) => new Sprite(frame, { flipX: i % 7 === 0 }));
  const { floats } = add(sprites, {}, sprites.length);
  expect(sprites.map((_, i) => [floats[i * WORDS], floats[i * WORDS + 8]])).toEqual(
    sprites.map(({ flipX, frame }) => [flipX ? -1 : 1, frame.source.x]),
  );
});

test('a look forgets its frame and its texture as the batch ends', () => {
  const looks = new Looks();
  const frame = createFrame(PICTURE);
  const look = Object.assign(looks.get(frame, 0), { texture: {} });
  expect(looks.get(frame, 0).texture).toBeDefined();
  looks.forget();
  expect(look.frame).toBeUndefined();
  expect(looks.get(frame, 0).texture).toBeUndefined();
});

test('a large sorted crowd, which is read ahead, is added whole and in its order', () => {
  const crowd = new Entity({ sortByBottom: true });
  for (let i = 0; i < 2000; i++) crowd.add(new Sprite(PICTURE, { y: (i * 777) % 2000 }));
  const { floats, drawn } = add([...crowd.drawOrder], {}, 2000);
  expect(Array.from({ length: drawn }, (_, i) => floats[i * WORDS + 5])).toEqual([
    ...Array(2000).keys(),
  ]);
});

test('it passes over what is out of view, whatever that shows', () => {
  const far = new Sprite({ ...PICTURE } as Picture, { x: 1e6 });
  expect(add([far, new Sprite(PICTURE)])).toMatchObject({ next: 2, drawn: 1 });
});
