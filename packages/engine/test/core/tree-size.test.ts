import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, Entity, defineComponent, findEntityByName, record } from '../../src/index.js';

function chain(length: number) {
  const top = new Entity();
  let bottom = top;
  for (let i = 1; i < length; i++) bottom = bottom.add(new Entity({ x: 1 }));
  return { top, bottom };
}

test('the deepest tree can be walked in every way, and one level more is refused', () => {
  const engine = Engine.headless();
  const Mark = defineComponent('Mark');
  const { top, bottom } = chain(1000);
  record(engine);
  engine.start({ enter: ({ stage }) => stage.add(top) });
  bottom.set(Mark).name = 'bottom';
  engine.step(60);
  expect(engine.world.query(Mark).size).toBe(1);
  expect(findEntityByName(engine.world, 'bottom')!.worldBounds().x).toBe(999);
  expect(() => bottom.add(new Entity())).toThrow('A tree must be at most 1000 levels deep');
  engine.destroy();
  expect(bottom.destroyed).toBe(true);
});

test('two trees that are too deep together are both left as they were', () => {
  const [upper, lower] = [chain(600), chain(600)];
  const parent = new Entity();
  parent.add(lower.top);
  expect(() => upper.bottom.add(lower.top)).toThrow('1000 levels');
  expect([lower.top.parent === parent, upper.bottom.children.length]).toEqual([true, 0]);
});

test('each read of `children` keeps its moment, however many removals come in one step', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.boolean()), { minLength: 60, maxLength: 90 });
  const check = (list: [number, boolean][]) => {
    const parent = new Entity();
    let model = Array.from({ length: 400 }, (_, i) => parent.add(new Entity({ name: `${i}` })));
    const reads = list.map(([pick, comesBack]) => {
      const child = model[pick % model.length]!;
      model = model.filter((other) => other !== child);
      if (comesBack) model.push(parent.add(child));
      else child.destroy();
      expect(parent.children.length).toBe(model.length);
      return { children: parent.children, model };
    });
    const names = (entities: readonly Entity[]) => entities.map(({ name }) => name).join();
    // A plain array does see what is added after it was read.
    for (const read of reads) {
      expect(Array.isArray(read.children)).toBe(true);
      expect(Object.keys(read.children)).toHaveLength(read.children.length);
      expect(names([...read.children].slice(0, read.model.length))).toBe(names(read.model));
    }
    expect(names(parent.drawOrder)).toBe(names(model));
  };
  fc.assert(fc.property(moves, check), { numRuns: 10 });
});
