import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CollisionWorld, Engine, Entity, circle, separate, tween, walker } from 'waggle-engine';
import { eachEdge } from '../../../src/world/collision/seams.js';

const box = (x = 0, y = 0, width = 10, height = 10) => new Entity({ x, y, width, height });

test('an entity that is moved by hand collides where it stands, and met nothing on the way', () => {
  const world = new CollisionWorld();
  world.add(box(50));
  const crate = world.add(box());
  crate.x = 100;
  expect(world.queryPoint({ x: 5, y: 5 })).toEqual([]);
  const hero = box(200);
  expect(world.move(hero, -200, 0)[0].other).toBe(crate);
  expect([hero.x, crate.x]).toEqual([110, 100]);
});

test('a tween takes the collider along', () => {
  const engine = Engine.headless();
  const world = new CollisionWorld();
  const door = world.add(engine.stage.add(box()));
  tween(door, { y: -40, width: 30 }, { duration: 0.01 });
  engine.step();
  engine.step();
  expect(world.raycast({ x: 25, y: 50 }, { x: 25, y: -50 })).toMatchObject({ y: -30 });
});

test.each([
  ['a box', {}, undefined],
  ['a circle', { shape: circle() }, undefined],
  ['a walker', {}, { walk: walker() }],
])("%s in a parent meets the world's floor, and keeps its parent's space", (_, options, how) => {
  const world = new CollisionWorld();
  const floor = world.add({ x: 90, y: 300, width: 40, height: 10 });
  const group = new Entity({ x: 100, y: 200, scaleX: 3, rotation: 1 });
  const hero = world.add(group.add(box()), options);
  world.move(hero, 0, 500, how);
  expect([hero.x, hero.y]).toEqual([0, 90]);
  expect(world.touching(hero, 'bottom')).toBe(floor);
  group.y--;
  expect(world.touching(hero, 'bottom')).toBeUndefined();
});

test('a crowd is parted by where its members are in the world', () => {
  const world = new CollisionWorld();
  const [here, far, near] = [box(), box(500).add(box(2)), box(-100).add(box(106))];
  separate(world, [here, far, near], { strength: 1 });
  expect([here.x, far.x, near.x]).toEqual([-2, 2, 108]);
});

test('a mover is neither stopped nor put out by its own children', () => {
  const world = new CollisionWorld();
  const hero = world.add(box());
  world.add(hero.add(box(5)));
  const shield = world.add(hero.add(box(20)));
  expect(world.move(hero, 100, 0)).toEqual([]);
  expect(hero.x).toBe(100);
  expect(world.queryPoint({ x: 125, y: 5 })).toEqual([shield]);
});

test.each([
  [7, 0],
  [0, 7],
  [0, -7],
])('a rider that is a child of its platform is carried once, by %d, %d', (dx, dy) => {
  const world = new CollisionWorld();
  const lift = world.add(box(0, 100, 60), { platform: true });
  const rider = world.add(lift.add(box(20, -10)), { pushable: true });
  world.move(lift, dx, dy);
  expect([rider.x, rider.y]).toEqual([20, -10]);
  expect(world.touching(rider, 'bottom')).toBe(lift);
});

test('a bad number is named until it is mended', () => {
  const world = new CollisionWorld();
  const group = box();
  const crate = world.add(group.add(new Entity({ name: 'crate', width: 5, height: 5 })));
  const query = () => world.queryPoint({ x: 1, y: 1 });
  crate.x = NaN;
  expect(query).toThrow("crate's box.x must be a finite number");
  crate.x = 0;
  group.y = Infinity;
  expect(query).toThrow("every parent of crate's box");
  group.y = 0;
  expect(query()).toEqual([crate]);
});

test('only the entities that changed are read again, and each once', () => {
  let reads = 0;
  const hitBox = { y: 0, width: 10, height: 10, get x() { return reads++ * 0; } }; // prettier-ignore
  const world = new CollisionWorld();
  const stage = new Entity();
  const all = Array.from({ length: 100 }, (_, i) => world.add(stage.add(box(i * 20)), { hitBox }));
  reads = 0;
  for (let i = 0; i < 5; i++) all[7].x++;
  world.queryPoint({ x: 0, y: 0 });
  world.queryPoint({ x: 0, y: 0 });
  expect(reads).toBe(1);
});

test('two worlds agree with a plain model, whatever is done to a tree and whenever they are asked', () => {
  const COUNT = 6;
  const index = fc.nat(COUNT - 1);
  const number = fc.integer({ min: -40, max: 40 });
  const kind = fc.constantFrom(
    ...['x', 'y', 'width', 'height', 'teleport', 'rotation', 'adopt', 'adopt', 'detach'],
    ...['add', 'remove', 'move', 'ask', 'ask'],
  );
  const commands = fc.array(fc.tuple(kind, index, index, number), { maxLength: 60, size: 'max' });
  const property = fc.property(commands, (list) => {
    const entities = Array.from({ length: COUNT }, (_, i) => box(i * 15));
    const worlds = [new CollisionWorld(), new CollisionWorld({ cellSize: 4 })];
    for (const world of worlds) for (const entity of entities) world.add(entity);
    const sum = (entity, axis) => (entity ? entity[axis] + sum(entity.parent, axis) : 0);
    const modelOf = (entity) => {
      const [x, y] = [sum(entity, 'x'), sum(entity, 'y')];
      return { x, y, width: entity.width, height: entity.height };
    };
    const ask = (world) => {
      const corners = new Map();
      eachEdge(world, { x: -1e5, y: -1e5, width: 2e5, height: 2e5 }, ({ owner, x2, y2 }) =>
        corners.set(owner, [...(corners.get(owner) ?? []), [x2, y2]]),
      );
      for (const entity of entities) {
        const { x, y, width, height } = modelOf(entity);
        const [right, bottom] = [x + width, y + height];
        const expected = [[x, y], [right, y], [right, bottom], [x, bottom]]; // prettier-ignore
        expect(corners.get(entity)).toEqual(world.has(entity) ? expected : undefined);
        expect(world.queryPoint({ x, y }).includes(entity)).toBe(world.has(entity));
      }
    };
    for (const [kind, i, j, n] of list) {
      const [entity, other, world] = [entities[i], entities[j], worlds[j % 2]];
      if (kind === 'x' || kind === 'y' || kind === 'rotation') entity[kind] = n;
      else if (kind === 'width' || kind === 'height') entity[kind] = Math.abs(n) + 1;
      else if (kind === 'teleport') entity.teleport(n, -n);
      else if (kind === 'adopt' && !entity.contains(other)) other.add(entity);
      else if (kind === 'detach') entity.detach();
      else if (kind === 'add' || kind === 'remove') world[kind](entity);
      else if (kind === 'ask') ask(world);
      else if (kind === 'move') {
        // The same move among plain boxes, which stand where the model says.
        const plain = new CollisionWorld();
        for (const it of world.boxes()) if (!entity.contains(it)) plain.add(modelOf(it));
        const twin = modelOf(entity);
        const sides = (contacts) => contacts.map(({ type, side }) => `${type} ${side}`);
        expect(sides(world.move(entity, n, 0))).toEqual(sides(plain.move(twin, n, 0)));
        expect(modelOf(entity)).toEqual(twin);
      }
    }
    worlds.forEach(ask);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
