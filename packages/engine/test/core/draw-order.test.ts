import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBox, placementOf } from '../../src/core/seams.js';
import { Engine, Entity, Matrix } from '../../src/index.js';

test('the kept draw order is that of a whole sort, through any changes', () => {
  const verbs = ['add', 'add', 'destroy', 'again', 'move', 'stretch', 'depth', 'toggle'];
  const moves = fc.tuple(fc.constantFrom(...verbs), fc.nat(), fc.nat(5), fc.boolean());
  fc.assert(
    fc.property(fc.array(moves, { maxLength: 150, size: 'max' }), (list) => {
      const parent = new Entity({ sortByBottom: true });
      const bottom = (child: Entity) => {
        const { y, height } = child.worldBounds();
        return parent.sortByBottom ? y + height : 0;
      };
      for (const [turn, [verb, pick, value, reads]] of list.entries()) {
        const child = parent.children[pick % parent.children.length];
        if (verb === 'add' || !child)
          parent.add(new Entity({ name: `${turn}`, y: value, height: 4 }));
        else if (verb === 'destroy') child.destroy();
        else if (verb === 'again') parent.add(child);
        else if (verb === 'move') child.y = value;
        else if (verb === 'stretch') child.scaleY = value - 2;
        else if (verb === 'depth') child.depth = value % 2;
        else parent.sortByBottom = value > 0;
        if (!reads) continue;
        const wanted = parent.children.toSorted(
          (a, b) => a.depth - b.depth || bottom(a) - bottom(b),
        );
        expect(parent.drawOrder.map(({ name }) => name)).toEqual(wanted.map(({ name }) => name));
      }
    }),
    { numRuns: 60 },
  );
});

test('an entity is drawn on its way only in a step that moved it, and in which it did not jump', () => {
  const engine = Engine.headless();
  const parent = new Entity();
  const entity = parent.add(new Entity());
  let act = () => {};
  engine.stage.update = () => act();
  const halfwayThrough = (action: () => unknown) => {
    act = action;
    engine.step();
    const moment = { step: engine.time.step, rewind: 0.5 };
    return placeBox(new Matrix(), new Matrix(), placementOf(entity), moment).e;
  };
  expect(halfwayThrough(() => (engine.stage.add(parent), (entity.x = 10)))).toBe(10);
  expect(halfwayThrough(() => ((entity.x += 4), (entity.x += 6)))).toBe(15);
  expect(halfwayThrough(() => {})).toBe(20);
  expect(halfwayThrough(() => (entity.teleport(100), (entity.x += 10)))).toBe(110);
  expect(halfwayThrough(() => (entity.x += 10))).toBe(115);
});
