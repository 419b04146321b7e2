import { expect, test } from 'vitest';
import { Engine, addPause, addRewind, keepState, playRecording, record } from '../../src/index.js';

/** A game that counts its steps, and those that it has spent going back. */
function setUp(engine: Engine, options = {}) {
  const game = keepState(engine, { steps: 0 });
  const keep = keepState(engine, { spent: 0 });
  const when = () => engine.input.isPressed('KeyR') && ++keep.spent > 0;
  engine.start({
    enter(scope) {
      addPause(scope);
      addRewind(scope, { when, keep, ...options });
    },
    update: () => void game.steps++,
  });
  return { game, keep };
}

function countBack(options: object, steps: number) {
  const engine = Engine.headless();
  const { game, keep } = setUp(engine, options);
  engine.step(100);
  engine.input.setKey('KeyR', true);
  return { seen: Array.from({ length: steps }, () => (engine.step(), game.steps)), keep };
}

test('each step undoes one, as far as `seconds`, and what is kept does not go back', () => {
  const { seen, keep } = countBack({ seconds: 3 / 60 }, 5);
  expect(seen).toEqual([99, 98, 97, 97, 97]);
  expect(keep.spent).toBe(5);
});

test('with a speed, each step undoes that many', () => {
  expect(countBack({ seconds: 9 / 60, speed: 3 }, 5).seen).toEqual([99, 96, 93, 90, 90]);
});

test('it replays', async () => {
  const [first, second] = [Engine.headless(), Engine.headless()];
  const recorder = record(first, { checksumInterval: 1 });
  setUp(first, { speed: 2 });
  for (const isHeld of [false, true, false]) {
    first.input.setKey('KeyR', isHeld);
    first.step(isHeld ? 5 : 21);
  }
  await playRecording(second, recorder.recording, () => setUp(second, { speed: 2 }));
  expect(second.time.step).toBe(33);
});

test('bad options are named', () => {
  expect(() => setUp(Engine.headless(), { when: true })).toThrow('`when`');
  expect(() => setUp(Engine.headless(), { speed: 1.5 })).toThrow('`speed`');
});

test('a pause while it runs backward is no error', () => {
  const engine = Engine.headless();
  const errors: unknown[] = [];
  engine.on('error', (error) => errors.push(error));
  setUp(engine);
  engine.step(20);
  for (const code of ['KeyR', 'Escape']) engine.input.setKey(code, true);
  engine.step(2);
  expect([errors, engine.scenes.length]).toEqual([[], 2]);
});
