import { expect, test } from 'vitest';
import { Engine, Entity, defineComponent, playRecording, record } from '../../../src/index.js';
import { findByPath, pathOf, queueEdit, type Edit } from '../../../src/time/replay/seams.js';

const Body = defineComponent('Body', { speed: { x: 1 } });

function setUp(engine: Engine) {
  const ants = [new Entity({ name: 'ant' }), new Entity({ name: 'ant' }).set(Body)];
  engine.start({
    enter: ({ stage }) => ants.forEach((ant) => stage.add(ant)),
    update: () => (ants[1]!.x += ants[1]!.get(Body)!.speed.x),
  });
  return ants[1]!;
}

test('edits of an entity and of its component replay with no tools at hand', async () => {
  const engine = Engine.headless();
  const recorder = record(engine, { checksumInterval: 1 });
  const ant = setUp(engine);
  const entity = pathOf(ant)!;
  engine.step(2);
  queueEdit(engine, { entity, keys: ['y'], value: 7 });
  queueEdit(engine, { entity, component: 'Body', keys: ['speed', 'x'], value: 10 });
  expect(ant.y).toBe(0);
  engine.step(3);
  expect([ant.x, ant.y]).toEqual([32, 7]);

  const again = Engine.headless();
  await playRecording(again, JSON.stringify(recorder.recording), setUp);
  expect(findByPath(again, entity)).toMatchObject({ x: 32, y: 7 });
});

test.each<[string, Partial<Edit>]>([
  ['an entity that has gone', { entity: [['scene 2', 0]] }],
  ['a key that is not there', { keys: ['z'] }],
  ['a value of another type', { value: '7' }],
  ['another object than plain data', { keys: ['parent', 'y'] }],
  ['the prototype', { keys: ['__proto__', 'y'] }],
])('an edit of %s changes nothing', (_, fault) => {
  const engine = Engine.headless();
  const ant = setUp(engine);
  queueEdit(engine, { entity: pathOf(ant)!, keys: ['y'], value: 7, ...fault });
  engine.step();
  expect([ant.y, ant.parent!.y, 'z' in ant]).toEqual([0, 0, false]);
});
