import { expect, onTestFinished, test, vi } from 'vitest';
import {
  Engine,
  MemoryStore,
  SaveSlot,
  captureState,
  record,
  replay,
  restoreState,
  whenFinal,
} from 'waggle-engine';
import { Reruns, Rewinders } from '../../../src/core/state/seams.js';

function setUp(update: (engine: Engine) => void, prepare?: (engine: Engine) => void) {
  const engine = Engine.headless({ seed: 1 });
  onTestFinished(() => engine.destroy());
  prepare?.(engine);
  engine.on('afterstep', () => update(engine));
  return { engine, reruns: engine.resource(Reruns), rewinder: engine.resource(Rewinders) };
}

function posting(posts: number[]) {
  return (engine: Engine) => {
    const { step } = engine.time;
    whenFinal(engine, () => posts.push(step));
  };
}

test('an act is done once for steps that are run again, and anew after a restore by the game', () => {
  const posts: number[] = [];
  const { engine, rewinder } = setUp(posting(posts));
  const [snapshot, state] = [rewinder.capture(), captureState(engine)];
  engine.step(2);
  rewinder.restore(snapshot, true);
  engine.step(3);
  expect(posts).toEqual([1, 2, 3]);
  restoreState(engine, state);
  engine.step();
  expect(posts).toEqual([1, 2, 3, 1]);
});

test('a predicted step acts when it is confirmed, and never if it is taken back', () => {
  const posts: number[] = [];
  const { engine, reruns, rewinder } = setUp(posting(posts));
  reruns.isPredicting = true;
  engine.step();
  const snapshot = rewinder.capture();
  engine.step(3);
  expect(posts).toEqual([]);
  rewinder.restore(snapshot, true);
  engine.step();
  reruns.confirm(2);
  expect(posts).toEqual([1, 2]);
});

test('a replay does not act, until the player takes over', () => {
  let recorder!: ReturnType<typeof record>;
  setUp(posting([]), (engine) => (recorder = record(engine))).engine.step(5);
  for (const stopAt of [2, 5]) {
    const posts: number[] = [];
    let playback!: ReturnType<typeof replay>;
    const { engine } = setUp(posting(posts), (e) => (playback = replay(e, recorder.recording)));
    engine.step(stopAt);
    if (stopAt < 5) playback.stop();
    engine.step();
    expect(posts).toEqual([stopAt + 1]);
  }
});

test('an act that throws is reported, and the next is still done', () => {
  const [next, onError] = [vi.fn(), vi.fn()];
  const { engine } = setUp((engine) => {
    whenFinal(engine, () => JSON.parse('{'));
    whenFinal(engine, next);
  });
  engine.on('error', onError);
  engine.step();
  expect([onError.mock.calls.length, next.mock.calls.length]).toEqual([1, 1]);
});

test.each(['save', 'update'])('a predicted %s is read back, and stored once it is final', (use) => {
  const store = new MemoryStore();
  const seen: unknown[] = [];
  const { engine, reruns, rewinder } = setUp(({ time }) => {
    const result = use === 'save' ? slot.save(time.step) : slot.update((count) => count + 1);
    seen.push(result.ok && (use === 'save' ? time.step : result.data));
  });
  const slot = new SaveSlot('count', { engine, store, version: 1, defaults: 0 });
  reruns.isPredicting = true;
  engine.step();
  const snapshot = rewinder.capture();
  engine.step(2);
  expect(store.getItem('count')).toBeNull();
  rewinder.restore(snapshot, true);
  engine.step(2);
  expect(seen).toEqual([1, 2, 3, 2, 3]);
  reruns.confirm(2);
  expect(store.getItem('count')).toBe('{"version":1,"data":2}');
  expect(slot.load()).toBe(3);
});
