import { expect, test } from 'vitest';
import { entitiesUnder } from '../../../src/drawing/views/seams.js';
import { Engine, Entity, Limb } from '../../../src/index.js';
import { inDrawOrder } from '../../../src/play/ui/tree.js';

test('tools and pointers find the parts of a figure in the order in which they are drawn', () => {
  const engine = Engine.headless();
  const size = { width: 8, height: 8 };
  const body = engine.stage.add(new Limb(size as ImageBitmap, { name: 'body' }));
  const add = (parent: Entity, name: string, depth: number) =>
    parent.add(new Entity({ ...size, name, depth }));
  const [near, far, farthest] = [
    add(body, 'near', 0),
    add(body, 'far', -1),
    add(body, 'farthest', -2),
  ];
  const hand = add(far, 'hand', -1);
  const order = ['farthest', 'far', 'hand', 'body', 'near'];
  expect(inDrawOrder([body, near, far, farthest, hand]).map(({ name }) => name)).toEqual(order);
  expect(
    entitiesUnder(engine, { x: 1, y: 1 })
      .map(({ name }) => name)
      .reverse(),
  ).toEqual(order);
});
