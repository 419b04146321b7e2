import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Engine, Entity, contain, reparent } from 'waggle-engine';
import { openScene } from '../../src/core/seams.js';

const names = (entities: readonly Entity[]) => entities.map(({ name }) => name).join('');
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const scale = fc.oneof(between(0.25, 4), between(-4, -0.25));
const placed = fc.record({
  x: between(-500, 500),
  y: between(-500, 500),
  width: between(0, 100),
  height: between(0, 100),
  rotation: between(-7, 7),
  scaleX: scale,
  scaleY: scale,
  pivotX: between(0, 1),
  pivotY: between(0, 1),
});
const closeTo = ({ x, y }: { x: number; y: number }) => ({
  x: expect.closeTo(x, 5),
  y: expect.closeTo(y, 5),
});

test('x and y are the top left, and rotation and scale turn about the center', () => {
  const entity = new Entity({ x: 10, y: 20, width: 40, height: 20, scaleX: 2 });
  expect(entity.worldBounds()).toEqual({ x: -10, y: 20, width: 80, height: 20 });
  entity.rotation = Math.PI / 2;
  expect(entity.toWorld({ x: 0, y: 0 })).toEqual(closeTo({ x: 40, y: -10 }));
  expect([entity.centerX, entity.centerY]).toEqual([30, 30]);
  entity.centerX = 0;
  expect(entity.center).toEqual({ x: 0, y: 30 });
  expect(contain(entity, { x: 0, y: 0, width: 99, height: 99 })).toBe('left');
  expect(entity.x).toBe(0);
});

test('toLocal undoes toWorld, and the bounds hold every corner, at any depth', () => {
  fc.assert(
    fc.property(fc.array(placed, { minLength: 1, maxLength: 3 }), (chain) => {
      const leaf = chain.reduce((parent, options) => parent.add(new Entity(options)), new Entity());
      const corners = [0, 1, 2, 3].map((i) => ({
        x: (i % 2) * leaf.width,
        y: (i >> 1) * leaf.height,
      }));
      const inWorld = corners.map((corner) => leaf.toWorld(corner));
      expect(inWorld.map((point) => leaf.toLocal(point))).toEqual(corners.map(closeTo));
      const { x, y, width, height } = leaf.worldBounds();
      const extreme = (pick: typeof Math.min) =>
        closeTo({ x: pick(...inWorld.map((p) => p.x)), y: pick(...inWorld.map((p) => p.y)) });
      expect({ x, y }).toEqual(extreme(Math.min));
      expect({ x: x + width, y: y + height }).toEqual(extreme(Math.max));
    }),
  );
});

test('reparent keeps the entity where it is', () => {
  const unskewed = placed.map((options) => ({ ...options, scaleY: Math.abs(options.scaleX) }));
  fc.assert(
    fc.property(unskewed, unskewed, placed, (from, to, own) => {
      const entity = new Entity(from).add(new Entity(own));
      const points = () => [entity.toWorld({ x: 0, y: 0 }), entity.toWorld({ x: 7, y: 3 })];
      const before = points();
      const parent = new Entity(to);
      reparent(entity, parent);
      expect(entity.parent).toBe(parent);
      expect(points()).toEqual(before.map(closeTo));
    }),
  );
});

test('reparent from the stage to the HUD goes through the camera', () => {
  const engine = Engine.headless();
  Object.assign(engine.camera, { x: 100, zoom: 2 });
  const coin = engine.stage.add(new Entity({ x: 110, y: 5, width: 8, height: 8 }));
  reparent(coin, engine.hud);
  expect(coin.worldBounds()).toEqual({ x: 20, y: 10, width: 16, height: 16 });
});

test('children and draw order agree with a plain array through any edits', () => {
  const edit = fc.tuple(
    fc.constantFrom('add', 'detach', 'away', 'depth', 'y', 'read'),
    fc.nat(29),
    fc.nat(3),
  );
  fc.assert(
    fc.property(fc.array(edit, { size: 'large' }), fc.boolean(), (edits, sortByBottom) => {
      const [parent, other] = [new Entity({ sortByBottom }), new Entity()];
      const pool = Array.from(
        { length: 30 },
        (_, i) => new Entity({ name: `${i},`, height: i % 3 }),
      );
      let model: Entity[] = [];
      const bottom = (entity: Entity) => (sortByBottom ? entity.y + entity.height : 0);
      for (const [action, index, value] of [...edits, ['read', 0, 0] as const]) {
        const child = pool[index];
        if (action === 'depth' || action === 'y') child[action] = value;
        else if (action === 'read') {
          const sorted = [...model].sort((a, b) => a.depth - b.depth || bottom(a) - bottom(b));
          expect(names(parent.drawOrder)).toBe(names(sorted));
          expect(names(parent.children)).toBe(names(model));
        } else {
          model = model.filter((entity) => entity !== child);
          if (action === 'add') model.push(parent.add(child));
          else if (action === 'away') other.add(child);
          else child.detach();
        }
      }
    }),
  );
});

test('a thousand children in reverse order are sorted too', () => {
  const parent = new Entity();
  for (let depth = 1000; depth > 0; depth--) parent.add(new Entity({ depth }));
  expect(parent.drawOrder.map(({ depth }) => depth)).toEqual(
    Array.from({ length: 1000 }, (_, i) => i + 1),
  );
});

test('updates that add, move and destroy skip nothing and repeat nothing', () => {
  const engine = Engine.headless();
  let log = '';
  const add = (name: string, act = () => {}) =>
    engine.stage.add(
      new Entity({
        name,
        update() {
          log += name;
          if (engine.time.step === 1) act();
        },
      }),
    );
  const a = add('a', () => a.destroy());
  const b = add('b', () => e.add(b));
  add('c', () => d.destroy());
  const d = add('d');
  const e = add('e', () => add('f'));
  engine.step(2);
  expect(log).toBe('abce' + 'cebf');
});

test('a loop over the children may destroy them', () => {
  const parent = new Entity();
  const children = [...'abcd'].map((name) => parent.add(new Entity({ name })));
  for (const child of parent.children) child.destroy();
  expect(children.every(({ destroyed }) => destroyed)).toBe(true);
  expect(parent.children).toEqual([]);
});

test('destroy tells each entity once, while it is still in place', () => {
  const engine = Engine.headless();
  const parent = engine.stage.add(new Entity({ x: 5 }));
  const child = parent.add(new Entity());
  const ended = vi.fn((entity: Entity) => entity.worldBounds().x);
  child.onDestroy(ended);
  parent.destroy();
  child.destroy();
  expect(ended.mock.results).toEqual([{ type: 'return', value: 5 }]);
  expect([child.parent, child.engine]).toEqual([null, null]);
  expect(parent.add(new Entity()).destroyed).toBe(true);
});

test('a frozen subtree does not update, and a hidden one does', () => {
  const engine = Engine.headless();
  const [frozen, hidden] = [vi.fn(), vi.fn()];
  engine.stage.add(new Entity({ frozen: true })).add(new Entity({ update: frozen }));
  engine.stage.add(new Entity({ visible: false })).add(new Entity({ update: hidden }));
  engine.step();
  expect([frozen.mock.calls.length, hidden.mock.calls.length]).toEqual([0, 1]);
});

test('bad trees and numbers are refused, and nothing is lost', () => {
  const parent = new Entity();
  const child = parent.add(new Entity());
  expect(() => child.add(parent)).toThrow('ancestor');
  expect(() => child.add(child)).toThrow('ancestor');
  expect(() => parent.add(undefined as never)).toThrow('but got undefined');
  expect(() => new Entity({ x: NaN })).toThrow('x must be a finite number, but got NaN');
  expect(child.parent).toBe(parent);
});

test('`sortByBottom` goes by the box as it is scaled and turned about its pivot', () => {
  const number = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 10);
  const box = fc.record({
    y: number(-200, 200),
    width: number(0, 300),
    height: number(0, 300),
    rotation: fc.oneof(fc.constant(0), number(-70, 70)),
    scaleX: number(-30, 30),
    scaleY: fc.oneof(fc.constant(1), number(-30, 30)),
    pivotX: number(-5, 15),
    pivotY: number(-5, 15),
  });
  const isSorted = (boxes: object[]) => {
    const parent = new Entity({ sortByBottom: true });
    for (const options of boxes) parent.add(new Entity(options));
    const bottoms = parent.drawOrder.map((it) => it.worldBounds()).map((it) => it.y + it.height);
    return bottoms.every((bottom, i) => i === 0 || bottom > bottoms[i - 1] - 1e-6);
  };
  fc.assert(fc.property(fc.array(box, { minLength: 2 }), isSorted), { seed: 1 });
});

test('while all children are destroyed, each handler sees those that are left', () => {
  const parent = new Entity();
  const seen: string[] = [];
  for (const name of 'abcdef') {
    parent.add(new Entity({ name })).onDestroy(() => seen.push(names(parent.children)));
  }
  const before = parent.children;
  // A handler's own loop skips nothing, though it removes children and others read meanwhile.
  before[2].onDestroy(() => {
    for (const child of parent.children) if (child.name < 'f') child.destroy();
  });
  parent.destroyChildren();
  expect(seen).toEqual(['abcdef', 'bcdef', 'cdef', 'cdef', 'cef', 'f']);
  expect([names(before), names(parent.children)]).toEqual(['abcdef', '']);
});

test('`raised` is an option like the others', () => {
  expect(new Entity({ raised: true }).raised).toBe(true);
});

test('a tree a thousand deep steps, converts and ends', () => {
  const engine = Engine.headless();
  const update = vi.fn();
  let leaf = engine.stage;
  for (let i = 0; i < 1000; i++) leaf = leaf.add(new Entity({ x: 1, update }));
  engine.step();
  expect([update.mock.calls.length, leaf.worldBounds().x]).toEqual([1000, 1000]);
  engine.destroy();
  expect(leaf.destroyed).toBe(true);
});

test('an end that throws is reported, and all the rest still ends', () => {
  const engine = Engine.headless();
  const fail = (message: string) => () => {
    throw new Error(message);
  };
  const lower = openScene(engine, {});
  openScene(engine, { exit: fail('first') });
  const entities = [engine.stage, engine.stage, engine.hud, lower.stage].map((root) =>
    root.add(new Entity()),
  );
  entities[0]!.onDestroy(fail('second'));
  expect(() => engine.destroy()).toThrow('first');
  expect(entities.map(({ destroyed }) => destroyed)).toEqual([true, true, true, true]);
});
