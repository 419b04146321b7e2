import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraMatrix } from '../../../src/core/seams.js';
import { Engine, Entity, Matrix, zoomAt } from '../../../src/index.js';

const create = () => Engine.headless({ width: 200, height: 100 });
const near = ({ x, y }: { x: number; y: number }) => ({
  x: expect.closeTo(x, 5),
  y: expect.closeTo(y, 5),
});
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const points = fc.record({ x: between(-999, 999), y: between(-999, 999) });
const poses = fc.record({
  x: between(-999, 999),
  y: between(-999, 999),
  zoom: between(0.1, 9),
  rotation: between(-7, 7),
});

test('a camera turns clockwise about the center, and keeps its box', () => {
  const { camera } = create();
  camera.rotation = Math.PI / 2;
  expect(camera.toWorld({ x: 110, y: 50 })).toEqual(near({ x: 100, y: 60 }));
  expect([camera.x, camera.y, camera.width, camera.height]).toEqual([0, 0, 200, 100]);
});

test('every conversion agrees for a turned camera', () => {
  fc.assert(
    fc.property(poses, points, (pose, point) => {
      const { camera, input } = create();
      const inWorld = Object.assign(camera, pose).toWorld(point);
      expect(camera.toView(inWorld)).toEqual(near(point));
      expect(cameraMatrix(camera, new Matrix()).point(inWorld)).toEqual(near(point));
      const { worldX, worldY } = Object.assign(input.pointer, point);
      expect({ x: worldX, y: worldY }).toEqual(inWorld);
    }),
  );
});

test('zoomAt keeps what is at the point there', () => {
  fc.assert(
    fc.property(poses, points, between(0.1, 9), (pose, point, zoom) => {
      const camera = Object.assign(create().camera, pose);
      const before = camera.toWorld(point);
      zoomAt(camera, point, zoom);
      expect(camera.zoom).toBe(zoom);
      expect(camera.toWorld(point)).toEqual(near(before));
    }),
  );
});

test('zoomAt refuses a bad zoom or point, and leaves the camera alone', () => {
  const { camera } = create();
  expect(() => zoomAt(camera, { x: 5, y: 5 }, 0)).toThrow(/zoom must be/);
  expect(() => zoomAt(camera, { x: NaN, y: 5 }, 2)).toThrow(/point's x/);
  expect([camera.x, camera.zoom]).toEqual([0, 1]);
});

test.each([{}, { smoothing: 0.3 }, { deadZone: { width: 60, height: 40 } }])(
  'a followed hero stays centered through a zoom, with %o',
  (options) => {
    const engine = create();
    const hero = engine.stage.add(new Entity({ x: 500, y: 300, width: 10, height: 10 }));
    engine.camera.follow(hero, options);
    engine.camera.zoom = 2;
    engine.step();
    expect(engine.camera.toView(hero.center)).toEqual({ x: 100, y: 50 });
  },
);
