import { expect, test } from 'vitest';
import { CollisionWorld, Entity, Random, circle, polygon, separate, walker } from 'waggle-engine';

/** Notes every own enumerable field below `root`. Returns a function that puts them all back. */
function capture(root) {
  const copies = new Map();
  const visit = (value) => {
    if (typeof value !== 'object' || !value || copies.has(value)) return;
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    copies.set(value, entries);
    entries.flat().forEach(visit);
  };
  visit(root);
  return () => {
    for (const [value, entries] of copies) {
      if (value instanceof Map) {
        value.clear();
        for (const [key, item] of entries) value.set(key, item);
      } else if (!Object.isFrozen(value) && !ArrayBuffer.isView(value)) {
        if (Array.isArray(value)) value.length = 0;
        Object.assign(value, Object.fromEntries(entries));
      }
    }
  };
}

test('a world whose fields are put back plays the same again, from any earlier course', () => {
  const world = new CollisionWorld();
  const boxes = Array.from({ length: 24 }, (_, i) => {
    const rect = { x: (i % 6) * 13, y: Math.floor(i / 6) * 13, width: 12, height: 12 };
    return i % 2 ? new Entity(rect) : rect;
  });
  const slope = polygon([{ x: 0, y: 0 }, { x: 90, y: 100 }, { x: 0, y: 100 }]); // prettier-ignore
  world.add({ x: -40, y: 20, width: 90, height: 100 }, { shape: slope });
  const optionsOf = (i) => [{}, { shape: circle() }, { platform: true }, {}, {}][i % 5];
  boxes.forEach((box, i) => world.add(box, optionsOf(i)));
  const walk = walker({ maxSlope: 1 });
  const play = (seed) => {
    const random = new Random(seed);
    const pick = (count) => random.integer(0, count - 1);
    return Array.from({ length: 400 }, () => {
      const i = pick(boxes.length);
      const box = boxes[i];
      const action = pick(12);
      if (action === 0) world.remove(box);
      if (action === 1) world.add(box, optionsOf(i));
      if (action === 2) boxes[pick(boxes.length)].x += pick(9) - 4;
      if (action === 3) separate(world, boxes.slice(0, 6));
      const ground = boxes.indexOf(world.touching(box, 'bottom'));
      const contacts = world.move(box, pick(15) - 7, pick(15) - 7, i % 3 ? {} : { walk });
      const met = contacts.map(({ other, type, side }) => [boxes.indexOf(other), type, side]);
      return { x: box.x, y: box.y, ground, met };
    });
  };

  play(1);
  boxes[1].y -= 3;
  const toStart = capture([world, boxes]);
  const first = play(2);
  const toEnd = capture([world, boxes]);
  const sequel = play(3);
  toStart();
  expect(play(2)).toEqual(first);
  toStart();
  expect(play(4)).not.toEqual(first);
  toEnd();
  expect(play(3)).toEqual(sequel);
});

test('a gate remembers a box that it let in, whether or not that was added', () => {
  for (const isAdded of [true, false]) {
    const world = new CollisionWorld();
    const hero = { x: 0, y: 0, width: 10, height: 10 };
    let isOpen = true;
    world.add({ x: 20, y: -50, width: 30, height: 100 }, { filter: () => !isOpen });
    if (isAdded) world.add(hero);
    world.move(hero, 25, 0);
    isOpen = false;
    const restore = capture([world, hero]);
    world.move(hero, -25, 0);
    world.move(hero, 0, 0);
    restore();
    expect(world.move(hero, 0, 0)).toEqual([]);
    expect(hero.x).toBe(25);
  }
});

test('what is remembered of boxes that were not added is bounded, and ends with an entity', () => {
  const world = new CollisionWorld();
  const { visitors } = world['#state'];
  const how = { walk: walker() };
  const hero = new Entity({ width: 8, height: 8 });
  world.move(hero, 1, 1, how);
  expect([...visitors.keys()]).toEqual([hero]);
  hero.destroy();
  expect(visitors.size).toBe(0);
  for (let i = 0; i < 10_005; i++) world.move({ x: 0, y: 0, width: 8, height: 8 }, 1, 1, how);
  expect(visitors.size).toBe(10_000);
});
