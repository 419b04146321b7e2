import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromView, toView, viewToWorld, worldToViewMatrix } from '../../src/core/view-space.js';
import { Engine, Entity, Matrix } from '../../src/index.js';

function setUp(x = 100, y = 50, zoom = 2) {
  const engine = Engine.headless({ width: 800, height: 600, seed: 1 });
  Object.assign(engine.camera, { x, y, zoom });
  return engine;
}

test('the camera counts in the world, and not in a HUD or outside an engine', () => {
  const { stage, hud } = setUp();
  const make = () => new Entity({ x: 110, y: 70 });
  const local = { x: 1, y: 2 };
  expect(toView(stage.add(make()), local)).toEqual({ x: 22, y: 44 });
  expect(toView(hud.add(make()), local)).toEqual({ x: 111, y: 72 });
  expect(toView(make(), local)).toEqual({ x: 111, y: 72 });
});

test('every conversion agrees with toView', () => {
  const length = fc.integer({ min: -1000, max: 1000 });
  const point = fc.record({ x: length, y: length });
  const zoom = fc.double({ min: 0.1, max: 10, noNaN: true });
  const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
  const root = fc.constantFrom('stage' as const, 'hud' as const);
  fc.assert(
    fc.property(point, zoom, root, point, point, (camera, zoom, root, position, local) => {
      const engine = setUp(camera.x, camera.y, zoom);
      const entity = engine[root].add(new Entity({ ...position, rotation: 1, scaleX: 2 }));
      const inView = toView(entity, local);
      const inWorld = entity.toWorld(local);
      expect(fromView(entity, inView)).toEqual(near(local));
      expect(viewToWorld(entity, inView)).toEqual(near(inWorld));
      expect(worldToViewMatrix(entity, new Matrix()).point(inWorld)).toEqual(near(inView));
    }),
  );
});
