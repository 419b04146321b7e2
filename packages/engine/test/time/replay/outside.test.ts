// What reaches a game from outside, other than its input, and the limits of a recording.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  Entity,
  MemoryStore,
  SaveSlot,
  ScenesPlugin,
  Tester,
  Text,
  askOutside,
} from 'waggle-engine';
import { keepState, defineScene, playRecording, record, replay } from 'waggle-engine';
import type { Engine, PageChange, RecordOptions } from 'waggle-engine';
import { newEngine, otherEngine, throughFile, trace } from './helpers.js';
import { sampleGame } from './sample-game.js';

const nested = (levels: number) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

test.each<PageChange>([{ type: 'resize', width: 500, height: 100 }, { type: 'blur' }])(
  'a $type while the game awaits its files has the same place in a replay',
  async (change) => {
    const setUp = async (engine: Engine, files?: Promise<void>) => {
      engine.stage.add(new Entity({ name: 'map' }));
      await files;
      const hero = engine.stage.add(new Entity({ x: engine.width / 2 }));
      engine.on('blur', () => engine.pause());
      engine.on('resize', () => hero.y++);
      engine.start({ update: () => hero.x++ });
      return trace(engine, () => [hero.x, hero.y, engine.width]);
    };
    const live = newEngine();
    const recorder = record(live);
    const expected = await setUp(
      live,
      Promise.resolve().then(() => live.dispatch(change)),
    );
    live.step(3);
    let states;
    await playRecording(otherEngine(), recorder.recording, async (engine) => {
      states = await setUp(engine);
    });
    expect(states).toEqual(expected);
    expect(expected[0]).toEqual(change.type === 'blur' ? [160, 0, 320] : [161, 1, 500]);
  },
);

test.each([new TypeError('No network'), 'a plain text'])(
  'a load that failed with %s fails so in the replay, whatever it does now',
  async (error) => {
    const setUp = (engine: Engine, load: () => unknown) => {
      const label = engine.hud.add(new Text());
      const onError = (thrown: unknown) => (label.text = String(thrown));
      engine.use(ScenesPlugin).switch(defineScene({ load }), { onError });
      return label;
    };
    const live = newEngine();
    const recorder = record(live);
    const shown = setUp(live, () => Promise.reject(error));
    await new Tester(live).waitUntil(() => shown.text);
    for (const load of [() => 'loaded', () => Promise.reject(new Error('No such file'))]) {
      let label!: Text;
      await playRecording(
        otherEngine(),
        recorder.recording,
        (again) => (label = setUp(again, load)),
      );
      expect(label.text).toBe(String(error));
    }
  },
);

describe('a save that the page makes', () => {
  const setUp = (engine: Engine, store: MemoryStore) => {
    const slot = new SaveSlot('level', { engine, version: 1, defaults: 0, store });
    const found: number[] = [];
    const read = () => void found.push(slot.load());
    const scenes = engine.use(ScenesPlugin);
    keepState(engine, found);
    engine.on('hide', read);
    engine.on('message', ({ name }) => {
      if (name === 'read') read();
      else scenes.switch(defineScene({ load: () => Promise.resolve().then(read) }));
    });
    read();
    return { slot, found };
  };

  test('reaches the replayed game in its set-up, a step, a handler and a load', async () => {
    const live = newEngine();
    const recorder = record(live);
    const store = new MemoryStore();
    const page = new SaveSlot('level', { engine: live, version: 1, defaults: 0, store });
    page.save(1);
    const { found } = setUp(live, store);
    live.step();
    page.save(2);
    live.send('read');
    live.step();
    page.save(page.load() + 1);
    live.dispatch({ type: 'hide' });
    live.send('load');
    live.step();
    page.save(4);
    await new Tester(live).waitUntil(() => live.scenes.length);

    const own = new MemoryStore();
    let replayed!: ReturnType<typeof setUp>;
    await playRecording(
      otherEngine(),
      recorder.recording,
      (again) => (replayed = setUp(again, own)),
    );
    expect([found, replayed.found]).toEqual([
      [1, 2, 3, 4],
      [1, 2, 3, 4],
    ]);
    expect(own.getItem('level')).toBeNull();
  });

  test('during a replay does not', () => {
    const live = newEngine();
    const recorder = record(live);
    setUp(live, new MemoryStore());
    live.step();
    live.send('read');
    live.step();
    const engine = otherEngine();
    replay(engine, recorder.recording);
    const { slot, found } = setUp(engine, new MemoryStore());
    engine.step();
    slot.save(9);
    engine.step();
    expect(found).toEqual([0, 0]);
  });
});

test('an answer that changes between two steps, or during the set-up, changes there', async () => {
  const setUp = async (engine: Engine, find: () => number) => {
    const ask = () => [engine.measureText('a', '9px x'), askOutside(engine, 'key', 'KeyW', find)];
    const answers = [ask(), await Promise.resolve().then(ask)];
    engine.on('blur', () => answers.push(ask()));
    engine.start({ update: () => answers.push(ask()) });
    return { ask, answers };
  };
  let now = 1;
  const live = newEngine();
  live.measureText = () => now;
  const recorder = record(live);
  const started = setUp(live, () => now);
  now = 2;
  const { ask, answers } = await started;
  live.step();
  // As draws would, before and after a font arrives.
  ask();
  now = 3;
  ask();
  live.dispatch({ type: 'blur' });
  live.step();

  let replayed;
  await playRecording(otherEngine(), throughFile(recorder.recording), async (engine) => {
    replayed = (await setUp(engine, () => expect.fail('asked'))).answers;
  });
  expect(answers.map(([width]) => width)).toEqual([1, 2, 2, 3, 3]);
  expect(replayed).toEqual(answers);
});

test('a run can be cut, played on from there with the real saves, and replayed whole', async () => {
  const live = newEngine();
  const recorder = record(live, { checksumInterval: 4, details: true });
  const store = new MemoryStore();
  sampleGame(live, { store });
  const tester = new Tester(live);
  tester.press('Space', 'Space', 'Space');
  const firstPart = recorder.recording;
  tester.press('Space', 'Space');

  const engine = otherEngine();
  const playback = replay(engine, firstPart, { resumeSaves: true });
  const branch = record(engine, { checksumInterval: 1 });
  const { slot } = sampleGame(engine, { store });
  engine.step(6);
  expect([playback.done, playback.divergence]).toEqual([true, null]);
  expect(store.getItem('sample')).toContain('"score":5');
  // The real save is ahead of this run, so it stays until the game has loaded it.
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  new Tester(engine).press('Space');
  expect([slot.load().score, warn.mock.calls.length]).toEqual([5, 1]);
  new Tester(engine).press('Space', 'Space');
  expect(store.getItem('sample')).toContain('"score":6');
  await playRecording(otherEngine(), branch.recording, (again) => sampleGame(again));
  warn.mockRestore();
});

describe('limits', () => {
  function recordUntilCut(options: RecordOptions, play: (engine: Engine) => void) {
    const engine = newEngine();
    const onCutShort = vi.fn();
    const recorder = record(engine, { ...options, onCutShort });
    engine.step(3);
    play(engine);
    engine.step(3);
    const { recording } = recorder;
    expect(onCutShort.mock.calls).toEqual([[expect.stringContaining(recording.cutShort!)]]);
    expect(replay(otherEngine(), JSON.stringify(recording)).steps).toBe(recording.steps);
    return recording;
  }

  test('the size is counted in bytes, and is not passed', () => {
    const recording = recordUntilCut({ maxBytes: 100_000 }, (engine) => {
      for (let i = 0; i < 200; i++) {
        engine.send('news', '語'.repeat(500));
        engine.step(3);
      }
    });
    expect(recording.cutShort).toContain('100000 bytes');
    expect(new Blob([JSON.stringify(recording)]).size).toSatisfy((n) => n > 97_000 && n <= 100_000);
  });

  test.each<[string, (engine: Engine) => void]>([
    ['nested too deeply', (engine) => engine.send('deep', nested(1001))],
    ['a view size', (engine) => engine.dispatch({ type: 'resize', width: 100_001, height: 1 })],
    ['a finite number', (engine) => engine.input.queue({ type: 'wheel', x: NaN, y: 0 })],
  ])('what a replay would refuse ends the recording before it: %s', (reason, play) => {
    expect(recordUntilCut({}, play)).toMatchObject({
      steps: 3,
      cutShort: expect.stringContaining(reason),
    });
  });

  test('a run at the limits of nesting and of the view replays', async () => {
    const engine = newEngine({ width: 100_000, height: 100_000 });
    const recorder = record(engine, { data: nested(1000), details: true });
    sampleGame(engine);
    engine.send('deep', nested(1000));
    engine.step();
    expect(recorder.recording).toMatchObject({ steps: 1, lastChecksum: expect.any(Number) });
    await playRecording(otherEngine(), JSON.stringify(recorder.recording), (again) =>
      sampleGame(again),
    );
    expect(() => record(newEngine(), { data: nested(1001) })).toThrow('the limit is 1000 levels');
  });

  test('by default the console is told', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const engine = newEngine();
    record(engine, { maxBytes: 1 });
    engine.step(2);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('The recording has ended')]]);
  });

  test("a pad's moving stick takes under 40 bytes a step", () => {
    const engine = newEngine();
    const recorder = record(engine);
    for (let step = 0; step < 600; step++) {
      const [x, y] = [0, 1].map(() => engine.random.integer(-999, 999) / 1000);
      for (const pad of ['Pad1', 'Pad']) {
        engine.input.setAxis(`${pad}StickX`, x!);
        engine.input.setAxis(`${pad}StickY`, y!);
      }
      engine.step();
    }
    expect(JSON.stringify(recorder.recording).length / 600).toBeLessThan(40);
  });
});
