import { expect, test } from 'vitest';
import { Engine, Entity, Rope, Trail } from '../../../src/index.js';

function swing(isTrailFirst: boolean) {
  const engine = Engine.headless();
  const arm = new Entity({ x: 50, update: () => void (arm.rotation += 0.3) });
  const trail = new Trail({ target: arm.add(new Entity({ x: 40 })), life: 0.1 });
  for (const entity of isTrailFirst ? [trail, arm] : [arm, trail]) engine.stage.add(entity);
  for (let i = 0; i < 200; i++) engine.step();
  return { engine, trail };
}

test('a trail takes the same way whether it is updated before or after its target', () => {
  const way = swing(true).trail['#way'];
  expect(way).toEqual(swing(false).trail['#way']);
  expect(way.marks[0]!.x).toBeCloseTo(50 + 40 * Math.cos(199 * 0.3));
  expect(way.marks.length).toBeLessThan(10);
});

test('a trail stands still in a pause', () => {
  const { engine, trail } = swing(true);
  const before = structuredClone(trail['#way']);
  engine.pause();
  engine.step();
  expect(trail['#way']).toEqual(before);
});

test('bad options are named', () => {
  expect(() => new Rope({ points: [[1, 2]] as never })).toThrow(/points\[0] must be/);
  expect(() => new Rope({ thickness: -1 })).toThrow(/thickness must be/);
  expect(() => new Trail({ life: 0 })).toThrow(/life must be/);
  expect(() => new Trail({ target: { x: 0, y: 0 } as never })).toThrow(/target must be an entity/);
});
