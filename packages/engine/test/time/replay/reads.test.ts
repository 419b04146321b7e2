// No read-only call may change what a step sees.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as waggle from 'waggle-engine';
import { Button, CollisionWorld, Column, Entity, MemoryStore, SaveSlot } from 'waggle-engine';
import { ScrollView, Slider, Text, TextInput, Toggle, UIPlugin } from 'waggle-engine';
import { keepState, defineComponent, findEntityByName, record, replay } from 'waggle-engine';
import type { Engine, PageChange, Point } from 'waggle-engine';
import { takeSnapshot } from '../../../src/time/replay/snapshot.js';
import { newEngine, otherEngine, throughFile, trace } from './helpers.js';

const Enemy = defineComponent('Enemy', { luck: 0 });
const Armed = defineComponent('Armed');
const QUERIES = [[Enemy], [Armed], [Enemy, Armed], [Armed, Enemy]] as const;

/** Whatever has an order here decides who gets which random number. */
function busyGame(engine: Engine) {
  const { random, stage, world, hud } = engine;
  const solids = new CollisionWorld<Entity>();
  const slot = new SaveSlot('busy', { engine, version: 1, defaults: 0, store: new MemoryStore() });
  const heard: unknown[] = [];
  const things: Entity[] = [];
  const label = hud.add(new Text('', { y: 200, wrapWidth: 90 }));
  const list = hud.add(new ScrollView({ width: 150, height: 120 })).add(new Column());
  list.add(new Button('Add')).on('click', () => list.add(new Toggle('More')));
  list.add(new Slider('Volume'));
  list.add(new TextInput('Name'));
  stage.sortByBottom = true;
  keepState(engine, heard);
  for (const type of ['resize', 'hide', 'show'] as const) {
    engine.on(type, () => heard.push([type, engine.width, list.height, slot.load()]));
  }
  engine.on('blur', () => (engine.timeScale = 0.5));

  function spawn() {
    const parent = random.pick([stage, hud, ...things.filter((thing) => thing.engine)]);
    const box = { x: random.integer(0, 99), y: random.integer(0, 99), width: 20, height: 20 };
    const thing = parent.add(new Entity({ ...box, name: 'thing', depth: random.integer(0, 1) }));
    things.push(solids.add(thing, { trigger: random.float() < 0.5 }).set(Enemy));
  }
  const deeds: ((thing: Entity) => unknown)[] = [
    spawn,
    spawn,
    (thing) => thing.set(random.pick([Enemy, Armed])),
    (thing) => thing.set(Armed),
    (thing) => thing.unset(random.pick([Enemy, Armed])),
    (thing) => (thing.engine ? thing.detach() : stage.add(thing)),
    (thing) => thing.destroy(),
    (thing) => engine.camera.follow(thing, { smoothing: 0.2 }),
    (thing) => waggle.tween(thing, { rotation: 1 }, { duration: 0.1 }),
    (thing) => {
      const contacts = solids.move(thing, random.float(-40, 40), random.float(-40, 40));
      heard.push(contacts.map(({ other }) => things.indexOf(other)));
    },
    (thing) => heard.push(solids.queryRect(thing).map((other) => things.indexOf(other))),
    () => heard.push(stage.drawOrder.map((child) => things.indexOf(child))),
    () => (label.text += ` ${slot.update((count) => count + 1).data}`),
    () => {
      for (const [entity] of world.query(...random.pick(QUERIES))) {
        entity.set(Enemy, { luck: random.float() });
      }
    },
  ];
  for (let i = 0; i < 4; i++) spawn();
  engine.start({
    update() {
      for (let i = 0; i < 4; i++) {
        const alive = things.filter((thing) => !thing.destroyed);
        if (alive.length) random.pick(deeds)(random.pick(alive));
        else spawn();
      }
    },
  });
  return { solids, slot, things };
}

/** Calls every getter that an object has. */
function readAll(object: object) {
  for (let owner = object; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const { get } of Object.values(Object.getOwnPropertyDescriptors(owner))) get?.call(object);
  }
}

function readTree(entity: Entity, point: Point) {
  readAll(entity);
  entity.toLocal(entity.toWorld(point));
  for (const child of entity.children) readTree(child, point);
}

type Read = (engine: Engine, game: ReturnType<typeof busyGame>, point: Point) => unknown;
const READS: Read[] = [
  ...QUERIES.map((components): Read => ({ world }) => [...world.query(...components)]),
  ({ world }, _, point) => world.roots.forEach((root) => readTree(root, point)),
  ({ world }) => findEntityByName(world, 'thing'),
  (engine) => [engine, engine.camera, engine.input, engine.use(UIPlugin)].forEach(readAll),
  (engine, _, point) => engine.use(UIPlugin).hitTest(point),
  (engine, _, point) => engine.measureText(String(point.x), '16px sans-serif'),
  (engine) => takeSnapshot(engine),
  (_, { slot }) => slot.load(),
  (_, { solids }, point) => [solids.queryPoint(point), solids.raycast({ x: 0, y: 0 }, point)],
  (_, { solids, things }) => things.map((thing) => solids.touching(thing, 'bottom')),
];

const point = fc.record({ x: fc.nat(160), y: fc.nat(130) });
const pageChange = fc.oneof(
  fc.record({ type: fc.constantFrom('blur', 'focus', 'hide', 'show') }),
  fc.record({
    type: fc.constant('resize'),
    width: fc.integer({ min: 1, max: 600 }),
    height: fc.constant(240),
  }),
) as fc.Arbitrary<PageChange>;
const gap = fc.record({
  reads: fc.array(fc.tuple(fc.nat(READS.length - 1), point), { maxLength: 4 }),
  page: fc.option(pageChange, { freq: 2 }),
  pointer: fc.option(fc.tuple(fc.constantFrom('down', 'move', 'up'), point)),
  key: fc.option(fc.tuple(fc.constantFrom('Tab', 'Enter', 'ArrowRight'), fc.boolean())),
});

test('random reads and page changes between steps leave a run and its replay the same', () => {
  const gaps = fc.array(gap, { minLength: 5, maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(fc.integer(), gaps, (seed, gaps) => {
      const stateOf = (engine: Engine) => JSON.stringify([...takeSnapshot(engine)]);
      function play(isRead: boolean) {
        const engine = newEngine({ seed });
        const recorder = record(engine, { checksumInterval: 1 });
        const game = busyGame(engine);
        const states = trace(engine, () => stateOf(engine));
        for (const { reads, page, pointer, key } of gaps) {
          if (isRead) for (const [index, at] of reads) READS[index]!(engine, game, at);
          if (page) engine.dispatch(page);
          if (key) engine.input.setKey(...key);
          if (pointer) {
            const [action, at] = pointer;
            engine.input.queue({ type: 'pointer', action, id: 1, kind: 'mouse', button: 0, ...at });
          }
          engine.step();
        }
        return { states, recording: throughFile(recorder.recording) };
      }
      const { states, recording } = play(true);
      expect(states).toEqual(play(false).states);

      // The replay is read too, but at other moments.
      const engine = otherEngine();
      const playback = replay(engine, recording, { onDivergence() {} });
      const game = busyGame(engine);
      for (const { reads } of [...gaps].reverse()) {
        for (const [index, at] of reads) READS[index]!(engine, game, at);
        engine.step();
      }
      expect([playback.divergence, stateOf(engine)]).toEqual([null, states.at(-1)]);
    }),
    { numRuns: 40 },
  );
});

test('a query is in the order in which its entities came to match, whenever it is first read', () => {
  for (const isEarly of [true, false]) {
    const { stage, hud, world } = newEngine();
    if (isEarly) world.query(Enemy, Armed);
    const [a, b, c] = [hud, stage, stage].map((root) => root.add(new Entity()).set(Enemy));
    for (const entity of [c, a, b]) entity!.set(Armed);
    expect(world.query(Enemy, Armed).rows.map(([entity]) => [a, b, c].indexOf(entity))).toEqual([
      2, 0, 1,
    ]);
  }
});

test("in a replay of version 1, a query that is first read late has the tree's order, as it had", () => {
  const engine = newEngine();
  replay(engine, { ...record(newEngine()).recording, version: 1 });
  for (const root of ['hud', 'stage'] as const)
    engine[root].add(new Entity({ name: root })).set(Enemy);
  expect(engine.world.query(Enemy).rows.map(([{ name }]) => name)).toEqual(['stage', 'hud']);
});
