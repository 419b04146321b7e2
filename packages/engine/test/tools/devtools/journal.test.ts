import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Journal, MAX_ENTRIES, type JournalData } from '../../../src/tools/devtools/journal.js';
import { Decorative, Engine, Entity, Text } from '../../../src/index.js';

type Change = (engine: Engine, hero: Entity) => void;

/** Runs 20 steps in which the hero moves, with `change` made in step `at`. */
function play(earlier?: JournalData, at = 0, change: Change = () => {}, steps = 20) {
  const engine = Engine.headless({ seed: 1 });
  const hero = engine.stage.add(new Entity({ name: 'hero' }));
  hero.add(new Text('hi'));
  engine.stage.add(new Entity({ name: 'rock', x: 5 }));
  const journal = new Journal(earlier);
  const found = [];
  for (let step = 1; step <= steps; step++) {
    hero.x += 2;
    if (step === at) change(engine, hero);
    const difference = journal.note(engine);
    if (difference) found.push({ step, ...difference });
  }
  return { journal, found };
}

const first = play().journal.data;

test.each<[string, Change, object]>([
  ['a field that was still', (_, hero) => (hero.y = 3), { what: 'hero.y', values: [0, 3] }],
  ['a field that moves otherwise', (_, hero) => hero.x++, { what: 'hero.x', values: [14, 15] }],
  ['a field that stops', (_, hero) => (hero.x -= 2), { what: 'hero.x', values: [14, 12] }],
  ['NaN', (_, hero) => (hero.y = NaN), { what: 'hero.y', values: [0, NaN] }],
  ['a flag', (_, hero) => (hero.visible = false), { what: 'hero.visible', values: [true, false] }],
  ['a text', (_, hero) => ((hero.children[0] as Text).text = 'ho'), { what: 'hero/Text.text' }],
  [
    'a new entity',
    (_, hero) => hero.add(new Entity({ name: 'hat' })),
    { what: 'the tree, at hat' },
  ],
  ['the camera', ({ camera }) => (camera.y = 4), { what: 'camera.y', values: [0, 4] }],
  ['a turn', ({ camera }) => (camera.rotation = 1), { what: 'camera.rotation', values: [0, 1] }],
  ['a random number', ({ random }) => random.state++, { what: 'random' }],
])('%s is told once, at its step', (_, change, difference) => {
  expect(play(first, 7, change).found).toEqual([{ step: 7, ...difference }]);
});

test('decoration is no difference', () => {
  expect(play(first, 7, (_, hero) => hero.add(new Entity().set(Decorative))).found).toEqual([]);
});

test('after a difference it is the journal of the new run, and the old one is untouched', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1 }), (step, y) => {
      const change: Change = (_, hero) => (hero.y = y);
      const { journal, found } = play(first, step, change);
      expect(found).toEqual([{ step, what: 'hero.y', values: [0, y] }]);
      expect(journal.data).toEqual(play(undefined, step, change).journal.data);
      expect(play(first).found).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('it keeps what lies ahead, until a new future begins', () => {
  const { journal } = play(first, 0, undefined, 5);
  expect(play(journal.data, 15, (_, hero) => hero.y++).found).toHaveLength(1);
  journal.forgetFuture();
  expect(play(journal.data, 15, (_, hero) => hero.y++).found).toEqual([]);
});

test('a crowded game fills it, and then it grows no more', () => {
  const engine = Engine.headless();
  const crowd = Array.from({ length: 2000 }, () => engine.stage.add(new Entity()));
  const journal = new Journal();
  for (let step = 1; step <= 500; step++) {
    for (const entity of crowd) entity.x = entity.y = step;
    journal.note(engine);
  }
  expect(journal.data.slots.length / MAX_ENTRIES).toBeCloseTo(1, 2);
});
