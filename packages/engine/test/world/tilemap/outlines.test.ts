import { expect, test, vi } from 'vitest';
import { CollisionWorld, loadTilemap, walker } from '../../../src/index.js';
import { points } from '../collision/terrain.js';
import { SHEET, jsonMap, objectLayer, scratchFolder, tileLayer } from './maps.js';

const { write } = scratchFolder();
const RAMP = { id: 0, objectgroup: { objects: [{ polygon: points(0, 16, 16, 8, 16, 16) }] } };

async function setUp(layer: object, tiles: object[] = []) {
  const onWarning = vi.fn();
  const plan = jsonMap([layer], { tilesets: [{ ...SHEET, tiles }] });
  const map = await loadTilemap(write('map.tmj', plan), { onWarning });
  const world = new CollisionWorld();
  const made =
    'objects' in layer
      ? map.objectLayer((layer as { name?: string }).name!)
      : map.tileLayer('Ground');
  made.makeSolid(world);
  expect(onWarning).not.toHaveBeenCalled();
  const holds = (...numbers: number[]) =>
    points(...numbers).map((point) => world.queryPoint(point).length > 0);
  const topAt = (x: number) => world.raycast({ x, y: -500 }, { x, y: 500 })?.y;
  return { layer: made, world, holds, topAt };
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'a polygon follows its tile through flips %d',
  async (flips) => {
    const { holds } = await setUp(tileLayer([(1 | (flips << 29)) >>> 0, 0, 0, 0, 0, 0]), [RAMP]);
    const flip = (x: number, y: number) => {
      if (flips & 1) [x, y] = [y, x];
      return [flips & 4 ? 16 - x : x, flips & 2 ? 16 - y : y];
    };
    expect(holds(...flip(15, 10), ...flip(4, 15), ...flip(4, 10))).toEqual([true, true, false]);
  },
);

test('a walker crosses a hill of tiles, also in a layer that is scaled and mirrored', async () => {
  const { layer, world, topAt } = await setUp(tileLayer([1, 0x80000001, 0, 2, 2, 2]), [RAMP]);
  const hero = { x: -3, y: 12, width: 4, height: 4 };
  hero.y -= 0.5;
  const walk = walker();
  world.move(hero, 17, 1, { walk });
  expect([hero.x, hero.y]).toEqual([14, 4]);
  world.move(hero, 22, 1, { walk });
  expect([hero.x, hero.y]).toEqual([36, 12]);

  Object.assign(layer, { pivotX: 0, pivotY: 0, scaleX: -2, scaleY: 3 });
  expect([topAt(-8), topAt(-32), topAt(-48)]).toEqual([42, 24, 36].map((y) => expect.closeTo(y)));
});

test.each([
  ['circle', { ellipse: true, width: 20, height: 20 }, 4, 2],
  ['turned circle', { ellipse: true, width: 20, height: 20, rotation: 90 }, -4, 2],
  ['capsule', { capsule: true, width: 60, height: 20 }, 56, 2],
  [
    'end of a slanted capsule',
    { capsule: true, width: 60, height: 20, rotation: 45 },
    0,
    10 * Math.SQRT2 - 10,
  ],
  ['side of a slanted capsule', { capsule: true, width: 60, height: 20, rotation: 45 }, 20, 20],
  [
    'side of a tall slanted capsule',
    { capsule: true, width: 20, height: 60, rotation: 45 },
    -20,
    20,
  ],
  ['rotated box', { width: 60, height: 20, rotation: 45 }, 30, 30],
  ['polyline', { polyline: points(0, 0, 40, 20, 80, 0) }, 60, 10],
  ['concave polygon', { polygon: points(0, 0, 40, 20, 80, 0, 40, 50) }, 40, 20],
  ['tile object, stretched', { gid: 1, width: 32, height: 32 }, 16, -8],
])('the top of a %s', async (_name, object, x, y) => {
  const { topAt } = await setUp(objectLayer([{ id: 1, x: 0, y: 0, ...object }]), [RAMP]);
  expect(topAt(x)).toBeCloseTo(y, 6);
});

test('an ellipse is a polygon within a tenth of a pixel', async () => {
  const { topAt } = await setUp(
    objectLayer([{ id: 1, x: 0, y: 0, ellipse: true, width: 400, height: 100 }]),
  );
  for (let x = 60; x < 340; x += 7) {
    expect(Math.abs(topAt(x)! - 50 + 50 * Math.sqrt(1 - ((x - 200) / 200) ** 2))).toBeLessThan(0.1);
  }
});

test('a polyline can be one-way', async () => {
  const properties = [{ name: 'oneWay', type: 'bool', value: true }];
  const { world } = await setUp(
    objectLayer([{ id: 1, x: 0, y: 0, polyline: points(0, 0, 40, 0), properties }]),
  );
  const crate = { x: 5, y: 20, width: 4, height: 4 };
  expect(world.move(crate, 0, -50)).toEqual([]);
  world.move(crate, 0, 50);
  expect(crate.y).toBe(-4);
});

test('a capsule that is stretched has oval ends', async () => {
  const capsule = { id: 1, x: 0, y: 0, capsule: true, width: 60, height: 20 };
  const { layer, topAt } = await setUp(objectLayer([capsule]));
  layer.scaleX = 3;
  expect(topAt(90)).toBeCloseTo(0, 6);
  for (const x of [12, 168]) expect(Math.abs(topAt(x)! - 2)).toBeLessThan(0.1);
});
