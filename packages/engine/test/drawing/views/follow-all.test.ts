import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, Entity, Viewport, followAll, type FollowAllOptions } from '../../../src/index.js';

function setUp(options?: FollowAllOptions) {
  const engine = Engine.headless({ width: 200, height: 100 });
  const add = (x: number) => engine.stage.add(new Entity({ x, width: 10, height: 10 }));
  const players = [add(0), add(390)];
  followAll(engine.camera, players, { margin: 0, ...options });
  const { camera } = engine;
  const shot = () => [camera.x + camera.width / 2, camera.zoom].map((n) => +n.toFixed(4));
  return { engine, camera, players, add, shot };
}

test('it frames at once, within its limits, as targets come and die', () => {
  const { engine, players, add, shot } = setUp({ minZoom: 0.25, maxZoom: 2 });
  const after = (change: () => unknown) => (change(), engine.step(), shot());
  expect(shot()).toEqual([200, 0.5]);
  expect(after(() => players.push(add(1990)))).toEqual([1000, 0.25]);
  expect(after(() => (players[2]!.x = NaN))).toEqual([200, 0.5]);
  expect(after(() => players[0]!.destroy())).toEqual([395, 2]);
  expect(after(() => players[1]!.destroy())).toEqual([395, 2]);
  expect(after(() => players.push(add(0)))).toEqual([5, 2]);
});

test('every target is in view, however the camera is turned', () => {
  const place = fc.integer({ min: -2000, max: 2000 });
  const property = fc.property(place, place, place, (x, y, turn) => {
    const { engine, camera, players } = setUp({ margin: 1 });
    players[1]!.teleport(x, y);
    camera.rotation = turn / 100;
    engine.step();
    for (const player of players) {
      const seen = camera.toView(player);
      expect(Math.max(Math.abs(seen.x - 100) / 100, Math.abs(seen.y - 50) / 50)).toBeLessThan(1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('with smoothing, a target that stands still never leaves the view', () => {
  const { engine, camera, players, shot } = setUp({ smoothing: 0.2 });
  players[1]!.x = 1590;
  engine.step();
  expect(camera.zoom).toBeGreaterThan(0.4);
  for (let i = 0; i < 300; i++) expect((engine.step(), camera.x)).toBeCloseTo(0, 2);
  expect(shot()).toEqual([800, 0.125]);
});

test('it does not zoom out for what lies past the bounds', () => {
  const { engine, camera, shot } = setUp({ margin: 100 });
  camera.bounds = { x: 0, y: 0, width: 400, height: 400 };
  engine.step();
  expect([...shot(), camera.y]).toEqual([200, 0.5, 0]);
});

test("it serves a viewport's camera, and ends with the scene", () => {
  const { engine, players } = setUp();
  const { camera } = engine.hud.add(new Viewport({ width: 100, height: 100 }));
  engine.start({ enter: () => followAll(camera, () => players, { margin: 0 }) });
  players[1]!.x = 790;
  engine.step();
  expect(camera.zoom).toBe(0.125);
  engine.start({});
  engine.step();
  expect([camera.x, camera.zoom]).toEqual([0, 1]);
});

test('bad arguments are refused', () => {
  const { camera, players } = setUp();
  expect(() => followAll(camera, players[0] as never)).toThrow('an array');
  expect(() => followAll(camera, [null as never])).toThrow('Each target');
  expect(() => followAll(camera, players, { minZoom: 2 })).toThrow('maxZoom');
});
