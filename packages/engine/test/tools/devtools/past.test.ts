import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Engine,
  Entity,
  MemoryStore,
  SaveSlot,
  captureState,
  keepState,
} from '../../../src/index.js';
import { record, replay, restoreState, whenFinal, type CapturedState } from '../../../src/index.js';
import { stepsRun } from '../../../src/core/state/seams.js';
import { Captures, MAX_BYTES } from '../../../src/tools/devtools/captures.js';
import { CAPTURE_INTERVAL, Past } from '../../../src/tools/devtools/past.js';

/** A runs, B fires, S saves, R turns time back by a step, and N changes the scene. */
function setUp(engine: Engine, { rewinds = false } = {}) {
  const store = new MemoryStore();
  const slot = new SaveSlot('best', { engine, store, version: 1, defaults: { saves: 0 } });
  const hero = engine.stage.add(new Entity({ name: 'hero' }));
  const tally = keepState(engine, { blurs: 0, messages: 0, saves: 0 });
  const outside = { posts: 0, steps: 0 };
  const states: CapturedState[] = [];
  engine.on('blur', () => tally.blurs++);
  engine.on('message', () => tally.messages++);
  engine.on('beforestep', () => outside.steps++);
  const update = () => {
    const { input } = engine;
    if (input.isPressed('A')) hero.x += engine.random.float() * engine.time.dt;
    if (input.wasPressed('B')) {
      hero.add(new Entity({ x: hero.x }));
      if (hero.children.length > 2) hero.children[0]!.destroy();
      engine.send('fired');
      whenFinal(engine, () => outside.posts++);
    }
    if (input.wasPressed('S')) slot.save({ saves: (tally.saves = slot.load().saves + 1) });
    if (input.wasPressed('N')) engine.start({ update });
    if (!rewinds) return;
    if (input.isPressed('R') && states.length) restoreState(engine, states.pop()!);
    else states.push(captureState(engine, states.length > 20 ? states.shift() : undefined));
  };
  engine.start({ update });
  const look = () =>
    JSON.stringify([
      hero.x,
      hero.children.map(({ x }) => x),
      tally,
      engine.time.step,
      engine.width,
    ]);
  return { look, outside };
}

function begin(options?: { rewinds: boolean }) {
  const engine = Engine.headless({ seed: 1 });
  const past = new Past(engine, true, engine.signal);
  const recorder = record(engine, { checksumInterval: 1 });
  const game = setUp(engine, options);
  const looks = [''];
  const held = new Set<string>();
  const play = (moves: [string, number][]) => {
    for (const [move, steps] of moves) {
      if (move === 'blur') engine.dispatch({ type: 'blur' });
      else if (move === 'resize') engine.dispatch({ type: move, width: 100 + steps, height: 50 });
      else if (move === 'slow') engine.timeScale = 1 / steps;
      else engine.input.setKey(move, !held.delete(move) && !!held.add(move));
      for (let i = 0; i < steps; i++) {
        engine.step();
        looks[stepsRun(engine)] = game.look();
      }
    }
  };
  return { engine, past, recorder, looks, play, ...game };
}

const movesOf = (...kinds: string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 20 })), { minLength: 3 });
const shares = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 1 });

test('each step is as it was, the outside hears nothing, and the run then records on', () => {
  const moves = movesOf('A', 'B', 'B', 'S', 'blur', 'resize', 'slow');
  const property = fc.property(moves, shares, moves, (first, visits, second) => {
    const { past, recorder, looks, play, look, outside } = begin();
    play(first);
    const { present } = past;
    const { posts } = outside;
    const { recording } = recorder;
    for (const step of [...visits.map((share) => Math.ceil(share * present) || 1), present]) {
      expect(past.goTo(step)).toBe(true);
      expect(look()).toBe(looks[step]);
      expect(recorder.recording).toEqual(recording);
    }
    expect([past.isVisiting, outside.posts]).toEqual([false, posts]);

    play(second);
    const engine = Engine.headless();
    const playback = replay(engine, recorder.recording, { onDivergence() {} });
    setUp(engine);
    engine.step(looks.length - 1);
    expect(playback.divergence).toBe(null);
  });
  fc.assert(property, { numRuns: 40 });
});

test('a game that rewinds itself is shown as it was too', () => {
  const property = fc.property(movesOf('A', 'B', 'R'), shares, (moves, visits) => {
    const { past, looks, play, look } = begin({ rewinds: true });
    play(moves);
    for (const step of visits.map((share) => Math.ceil(share * past.present) || 1)) {
      if (past.goTo(step)) expect(look()).toBe(looks[step]);
    }
  });
  fc.assert(property, { numRuns: 40 });

  const { past, looks, play, look } = begin({ rewinds: true });
  play([
    ['A', 40],
    ['R', 10],
    ['R', 20],
  ]);
  for (let step = 69; step > 0; step--)
    expect([past.goTo(step), look()]).toEqual([true, looks[step]]);
  expect([past.goTo(70), past.isVisiting], 'its own captures are written over').toEqual([
    true,
    true,
  ]);
});

test('a key that is let go during a visit does not stick', () => {
  const { engine, past, play } = begin();
  play([['A', 40]]);
  past.goTo(20);
  engine.input.setKey('A', false);
  past.goTo(25);
  past.goTo(40);
  engine.step();
  expect(engine.input.isPressed('A')).toBe(false);
});

test('it does not cross a change of scene, and changes nothing then', () => {
  const { engine, past, play } = begin();
  play([
    ['A', 40],
    ['N', 10],
  ]);
  expect([past.goTo(40), past.isVisiting, engine.time.step]).toEqual([false, false, 50]);
  expect(past.goTo(41)).toBe(true);
});

test('a step back runs few steps again, however long the run', () => {
  const { past, play, outside } = begin();
  play([['A', 3000]]);
  for (const step of [2999, 14, 1499]) {
    outside.steps = 0;
    expect(past.goTo(step)).toBe(true);
    expect(outside.steps).toBeLessThan(CAPTURE_INTERVAL);
  }
});

test('captures stay under their bound, and thin out with age', () => {
  const captures = new Captures();
  const tape = new Float64Array(125_000);
  for (let step = 1; step <= 1000; step++) {
    captures.add({ step, worth: 0, snapshot: { copy: { tape, notes: [], parts: [] } } } as never);
  }
  const count = (from: number) =>
    Array.from({ length: 100 }, (_, i) => captures.at(from + i)).filter(Boolean).length;
  expect(captures.bytes).toBe(MAX_BYTES);
  expect(count(1)).toBeGreaterThan(4);
  expect(count(901)).toBeGreaterThan(count(1) * 2);
});
