import { describe, expect, test } from 'vitest';
import { CollisionWorld, SourceBox } from '../../../src/world/collision/index.js';
import { Entity } from '../../../src/core/index.js';
import { box, summary, tiles, worldOf } from './helpers.js';

describe('membership', () => {
  test('update takes note of a change, and remove takes a box out', () => {
    const wall = box(50, 0, 10, 10);
    const world = worldOf(wall);
    Object.assign(wall, { x: 5000, width: 900 });
    world.update(wall);
    expect(world.queryRect(box(0, 0, 100, 100))).toEqual([]);
    expect(world.queryPoint({ x: 5800, y: 5 })).toEqual([wall]);
    world.remove(wall);
    world.remove(wall);
    expect(world.has(wall)).toBe(false);
    expect(world.queryPoint({ x: 5800, y: 5 })).toEqual([]);
    expect(() => world.update(wall)).toThrow('added to this world');
  });

  test('adding again replaces the options and the signal', () => {
    const world = new CollisionWorld();
    const [first, second] = [new AbortController(), new AbortController()];
    const door = world.add(box(20, 0, 10, 10), { signal: first.signal });
    world.add(door, { trigger: true, signal: second.signal });
    first.abort();
    expect(summary(world.move(box(0, 0, 10, 10), 50, 0))).toEqual(['trigger right']);
    second.abort();
    expect(world.has(door)).toBe(false);
    expect(world.has(world.add(door, { signal: first.signal }))).toBe(false);
  });

  test('entities move, and leave when they or their parents are destroyed', () => {
    const level = new Entity();
    const wall = level.add(new Entity(box(50, 0, 10, 10)));
    const world = worldOf(wall);
    const hero = world.add(new Entity(box(0, 0, 10, 10)), { hitBox: box(2, 0, 6, 10) });
    expect(world.move(hero, 100, 0)[0]!.other).toBe(wall);
    expect(hero.x).toBe(42);
    level.destroy();
    expect(world.move(hero, 100, 0)).toEqual([]);
    expect(world.has(world.add(wall))).toBe(false);
    hero.width = NaN;
    expect(() => worldOf().move(hero, 1, 0)).toThrow('box.width');
  });

  test('a filter may query, but not move', () => {
    const world = worldOf(box(20, 0, 10, 10));
    const hero = world.add(box(0, 0, 10, 10), { filter: (it) => world.queryRect(it).length === 1 });
    expect(summary(world.move(hero, 50, 0))).toEqual(['slide right']);
    world.add(hero, { filter: (other) => world.move(other, 1, 0).length > 0 });
    expect(() => world.move(hero, 50, 0)).toThrow('cannot move');
    expect(world.move(hero, -5, 0)).toEqual([]);
  });
});

describe('bad input', () => {
  test.each([
    [box(NaN, 0, 1, 1), 'box.x must be a finite number, but got NaN'],
    [box(0, Infinity, 1, 1), 'box.y'],
    [box(0, 0, -1, 1), 'box.width must be a finite number, 0 or more, but got -1'],
    [box(0, 0, 1, Infinity), 'box.height'],
    [box(1e308, 0, 1e308, 1), 'box.x + width'],
    [{ x: 0, y: 0, w: 1, h: 1 }, 'box.width'],
    [{ ...box(0, 0, 1, 1), x: '5' }, 'box.x'],
    [{ ...box(0, 0, 1, 1), x: null }, 'box.x'],
    [undefined, 'an object with x, y, width and height'],
  ])('%o is refused', (bad, message) => {
    const world = new CollisionWorld();
    expect(() => world.add(bad as never)).toThrow(message);
    expect(() => world.move(bad as never, 1, 1)).toThrow(message);
    expect([...world.boxes()]).toEqual([]);
  });

  test('other arguments are checked, and a refused move changes nothing', () => {
    const hero = box(0, 0, 1, 1);
    const world = worldOf(hero);
    expect(() => world.move(hero, 1, NaN)).toThrow('dy must be a finite number');
    expect(() => world.move(hero, Infinity, 1)).toThrow('dx must be a finite number');
    expect(() => world.add(hero, { hitBox: box(0, 0, -2, 1) })).toThrow('hitBox.width');
    expect(() => world.add(hero, { response: 'cross' as never })).toThrow('"cross"');
    expect(() => world.touching(hero, 'down' as never)).toThrow('"down"');
    expect(() => world.queryRect(box(0, 0, NaN, 1))).toThrow('rect.width');
    expect(() => world.raycast(hero, { x: 0, y: NaN })).toThrow('to.y');
    expect(() => new CollisionWorld({ cellSize: 0 })).toThrow('cellSize');
    expect(world.queryPoint({ x: 0, y: 0 })).toEqual([box(0, 0, 1, 1)]);
  });

  test.each([1e6, 1e12, 1e300])('boxes and moves of %s work', (huge) => {
    const floor = box(-huge, 100, 2 * huge, huge);
    const world = worldOf(floor, box(500, 0, 1, 100));
    const hero = world.add(box(0, 0, 8, 8));
    world.move(hero, huge, huge);
    expect(hero).toMatchObject({ x: 492, y: 92 });
    expect(world.queryRect(box(-huge, -huge, 2 * huge, 2 * huge))).toHaveLength(3);
    expect(world.move(hero, -huge, -huge)).toEqual([]);
    expect(world.move(floor, 0, 5)).toEqual([]);
  });
});

describe('queries', () => {
  const [left, right] = [box(0, 0, 10, 10), box(10, 0, 10, 10)];
  const world = worldOf(left, right);
  const coin = world.add(box(-20, 0, 5, 10), { trigger: true });

  test('touching edges are no overlap, and a join belongs to one box', () => {
    expect(world.queryRect(box(10, 0, 50, 50))).toEqual([right]);
    expect(world.queryPoint({ x: 10, y: 0 })).toEqual([right]);
    expect(world.raycast({ x: 10, y: -5 }, { x: 10, y: 50 })?.other).toBe(right);
  });

  test('a ray gives the first box that its filter takes', () => {
    const [from, to] = [
      { x: -30, y: 5 },
      { x: 50, y: 5 },
    ];
    expect(world.raycast(from, to)?.other).toBe(coin);
    expect(world.raycast(from, to, (_other, { trigger }) => !trigger)).toEqual({
      other: left,
      x: 0,
      y: 5,
      distance: 30,
      normal: { x: -1, y: 0 },
    });
    expect(world.raycast({ x: 5, y: 5 }, to)?.other).toBe(right);
    expect(world.raycast(from, { x: -21, y: 5 })).toBeUndefined();
    expect(world.raycast(from, from)).toBeUndefined();
  });

  test('touching gives the solid against most of a side', () => {
    expect(world.touching(box(7, -10, 10, 10), 'bottom')).toBe(right);
    expect(world.touching(box(20, -10, 10, 10), 'bottom')).toBeUndefined();
    expect(world.touching(box(20, 0, 10, 10), 'left')).toBe(right);
    expect(world.touching(box(-20, -10, 5, 10), 'bottom')).toBeUndefined();
  });
});

describe('sources', () => {
  test('their boxes collide, keep their tags, and follow changes at once', () => {
    const rows = new Map([
      [2, 'lava'],
      [4, 'ledge'],
      [6, 'rock'],
    ]);
    const source = tiles(10, (_column, row) => rows.get(row));
    const world = new CollisionWorld();
    const remove = world.addSource(source);
    const hero = box(20, 0, 8, 8);
    const kept = world.move(hero, 0, 500);
    expect(summary(kept)).toEqual(['trigger bottom', 'slide bottom']);
    rows.set(4, 'ice');
    expect(world.touching(hero, 'bottom')).toMatchObject({ tag: 'ice' });
    rows.delete(4);
    world.move(hero, 0, 500);
    expect(hero.y).toBe(88);
    expect(kept[1]!.other).toBeInstanceOf(SourceBox);
    expect(kept[1]!.other).toEqual({ ...box(16, 64, 16, 16), tag: 'ledge', source });
    expect(world.move(hero, 0, 1)).toBe(world.move(hero, 0, 1));
    remove();
    expect(world.move(hero, 0, 500)).toEqual([]);
  });

  test('a long slanting move looks at a small part of a large map', () => {
    const source = tiles(2000, (column, row) => (column === 1999 || row === 1999 ? 'rock' : ''));
    const world = new CollisionWorld();
    world.addSource(source);
    const hero = box(0, 0, 8, 8);
    world.move(hero, 1e300, 1e300);
    expect(hero).toMatchObject({ x: 1999 * 16 - 8, y: 1999 * 16 - 8 });
    expect(source.looks).toBeLessThan((2000 * 2000) / 10);
  });

  test('a query of millions of tiles is refused', () => {
    const world = new CollisionWorld();
    world.addSource(tiles(2000, () => 'rock'));
    expect(() => world.queryRect(box(0, 0, 1e9, 1e9))).toThrow('over 250000 boxes');
    expect(world.queryPoint({ x: 1, y: 1 })).toHaveLength(1);
  });
});

test('a query that cannot be answered says why, and does not hang', () => {
  const world = new CollisionWorld();
  world.addSource({ boxesIn() {} });
  const far = { x: 1e308, y: 1e308 };
  expect(() => world.raycast({ x: -1e308, y: -1e308 }, far)).toThrow("The ray's length");
  expect(() => world.raycast(far, undefined as never)).toThrow('to must be an object with x and y');
  expect(() => world.queryRect(null as never)).toThrow('rect must be an object with x, y, width');
});
