import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  Decorative,
  DivergenceError,
  Engine,
  Entity,
  MemoryStore,
  ParticleEmitter,
  SaveSlot,
  ScenesPlugin,
  Tester,
  Text,
  keepState,
  notState,
  defineScene,
  playRecording,
  record,
  replay,
  type Recording,
  type RecordOptions,
} from 'waggle-engine';
import { newEngine, otherEngine, throughFile, trace } from './helpers.js';
import { sampleGame } from './sample-game.js';

/** Records `play` on a game, and returns the file and what `setUp` returned. */
function run<T>(
  setUp: (engine: Engine) => T,
  play: (engine: Engine, game: T) => void,
  options?: RecordOptions,
) {
  const engine = newEngine();
  const recorder = record(engine, options);
  const game = setUp(engine);
  play(engine, game);
  return { recording: throughFile(recorder.recording), game };
}

function rerun<T>(recording: Recording, setUp: (engine: Engine) => T) {
  const engine = otherEngine();
  const playback = replay(engine, recording, { onDivergence() {} });
  return { engine, playback, game: setUp(engine) };
}

const walk = (engine: Engine) => {
  engine.step(70);
  new Tester(engine).hold('ArrowRight', 80);
};

describe('exactness', () => {
  const coordinate = fc.double({ min: -50, max: 400, noNaN: true });
  const act = <T>(values: fc.Arbitrary<T>, run: (engine: Engine, value: T) => void) =>
    values.map((value) => Object.assign((engine: Engine) => run(engine, value), { value }));
  const key = fc.record({
    code: fc.constantFrom('ArrowLeft', 'ArrowRight', 'Space', '__proto__'),
    down: fc.boolean(),
  });
  const action = fc.oneof(
    act(fc.integer({ min: 1, max: 20 }), (engine, steps) => engine.step(steps)),
    act(fc.constant(1), (engine) => engine.step()),
    act(key, (engine, { code, down }) => engine.input.setKey(code, down)),
    act(key, (engine, change) => engine.input.queue({ type: 'key', ...change })),
    act(
      fc.record({
        action: fc.constantFrom('down', 'move', 'up', 'cancel', 'leave'),
        id: fc.nat(2),
        kind: fc.constantFrom('mouse', 'touch'),
        x: coordinate,
        y: coordinate,
        button: fc.constantFrom(0, 2),
      }),
      (engine, change) => engine.input.queue({ type: 'pointer', ...change }),
    ),
    act(coordinate, (engine, y) => engine.input.queue({ type: 'wheel', x: 1, y })),
    act(fc.double({ min: -1, max: 1, noNaN: true }), (engine, value) =>
      engine.input.setAxis('JoystickX', value),
    ),
    act(fc.jsonValue({ maxDepth: 2 }), (engine, data) => engine.send('news', data)),
    act(fc.string(), (engine, data) => engine.input.queue({ type: 'plugin', name: 'text', data })),
    act(fc.constantFrom('blur', 'focus', 'hide', 'show'), (engine, type) =>
      engine.dispatch({ type }),
    ),
    act(fc.integer({ min: 1, max: 900 }), (engine, width) =>
      engine.dispatch({ type: 'resize', width, height: 200 }),
    ),
    act(fc.boolean(), (engine, pauses) => (pauses ? engine.pause() : engine.resume())),
    act(fc.constantFrom(0, 0.5, 3), (engine, scale) => (engine.timeScale = scale)),
    act(fc.constantFrom(1 / 30, 1 / 144), (engine, length) => (engine.stepLength = length)),
  );
  const script = fc.array(action, { maxLength: 80, size: 'max' });

  test('random input gives the same state at every step, whatever the live input', () => {
    fc.assert(
      fc.property(fc.integer(), script, script, (seed, actions, noise) => {
        const first = newEngine({ seed });
        first.measureText = (text) => [...text].reduce((sum, c) => sum + c.charCodeAt(0) / 7, 0);
        const recorder = record(first, { checksumInterval: 3 });
        const store = new MemoryStore({ sample: '{"version":1,"data":{"score":8}}' });
        const expected = trace(first, sampleGame(first, { store }).snapshot);
        for (const action of actions) action(first);
        const recording = throughFile(recorder.recording);
        expect(recorder.recording).toEqual(JSON.parse(JSON.stringify(recording)));

        const { engine, playback, game } = rerun(recording, sampleGame);
        const states = trace(engine, game.snapshot);
        // All that the noise can do but step, and tell of a page that a replay does not follow.
        const host = new Proxy(engine, {
          get: (_, name) =>
            name === 'step' || name === 'dispatch' ? () => {} : bound(engine, name),
          set: (_, name, value) => Reflect.set(engine, name, value),
        });
        for (let step = 0; step < recording.steps; step++) {
          noise[step]?.(host);
          engine.step();
        }
        expect(states).toEqual(expected);
        expect([playback.done, playback.divergence]).toEqual([true, null]);
      }),
      { numRuns: 200 },
    );
  });

  function bound(engine: Engine, name: string | symbol) {
    const value = Reflect.get(engine, name);
    return typeof value === 'function' ? value.bind(engine) : value;
  }

  test('numbers that were drawn before the recording began are not drawn again', () => {
    const first = newEngine();
    first.random.float();
    const { recording } = record(first);
    expect(rerun(recording, (engine) => engine.random.float()).game).toBe(first.random.float());
  });

  test('input that the game itself queues or adds arrives once', () => {
    const setUp = (engine: Engine) => {
      const heard: string[] = [];
      engine.on('message', ({ name }) => heard.push(`${engine.time.step} ${name}`));
      engine.on('input', (frame) => {
        if (engine.time.step === 1) frame.push({ type: 'message', name: 'added', data: null });
      });
      engine.on('hide', () => heard.push('hide'));
      engine.start({
        update() {
          if (engine.time.step === 1) engine.dispatch({ type: 'hide' });
          if (engine.time.step % 2) engine.send('queued');
        },
      });
      return heard;
    };
    const { recording } = run(setUp, (engine) => engine.step(3));
    const { engine, game } = rerun(recording, setUp);
    engine.step(4);
    expect(game).toEqual(['1 added', 'hide', '2 queued', '4 queued']);
  });

  test("a game that changes a message's data changes neither the recording nor the next replay", () => {
    const setUp = (engine: Engine) => {
      const taken: unknown[] = [];
      engine.on('message', ({ data }) => taken.push((data as number[]).pop()));
      return taken;
    };
    const { recording } = run(setUp, (engine) => {
      engine.send('cards', [1, 2]);
      engine.step();
    });
    for (const { engine, game } of [rerun(recording, setUp), rerun(recording, setUp)]) {
      engine.step();
      expect(game).toEqual([2]);
    }
  });

  test('a width that changes when its font arrives is replayed from that step', () => {
    let letterWidth = 5;
    const setUp = (engine: Engine) => {
      const text = engine.hud.add(new Text('abc'));
      engine.start({ update: () => text.remeasure() });
      return trace(engine, () => text.width);
    };
    const first = newEngine();
    first.measureText = (text) => text.length * letterWidth;
    const recorder = record(first);
    setUp(first);
    first.step(2);
    letterWidth = 9;
    first.step();
    const { engine, game } = rerun(recorder.recording, setUp);
    engine.step(3);
    expect(game).toEqual([15, 15, 27]);
  });

  test.each(['before', 'after'])('a recorder made %s a replay records it again', (when) => {
    const { recording } = run(sampleGame, (engine) => {
      engine.dispatch({ type: 'resize', width: 50, height: 60 });
      new Tester(engine).press('Space');
      walk(engine);
    });
    const engine = otherEngine();
    const early = when === 'before' && record(engine);
    replay(engine, recording);
    const recorder = early || record(engine);
    sampleGame(engine);
    engine.step(recording.steps);
    expect(recorder.recording).toEqual(recording);
  });

  test('a scene that loads is entered at the recorded step, however long it takes now', async () => {
    const setUp = (engine: Engine, milliseconds: number) => {
      const seen = { enteredAt: 0 };
      const load = () => new Promise((resolve) => setTimeout(resolve, milliseconds));
      const level = defineScene({ load, enter: () => void (seen.enteredAt = engine.time.step) });
      engine.use(ScenesPlugin).switch(level);
      return seen;
    };
    const first = newEngine();
    const recorder = record(first);
    const live = setUp(first, 0);
    first.step(30);
    await new Tester(first).waitUntil(() => live.enteredAt);
    first.step(5);

    let replayed;
    await playRecording(
      otherEngine(),
      recorder.recording,
      (engine) => (replayed = setUp(engine, 20)),
    );
    expect([live, replayed]).toEqual([{ enteredAt: 31 }, { enteredAt: 31 }]);
  });
});

describe('the recorder', () => {
  test('ten minutes of eight key changes a second, with a running clock, is under 50 kB', () => {
    const { recording } = run(
      (engine) => {
        const clock = engine.hud.add(new Text());
        engine.on('afterstep', () => (clock.text = engine.time.elapsed.toFixed(1)));
        sampleGame(engine);
      },
      (engine) => {
        const codes = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'];
        for (let i = 0; i < 2400; i++) {
          new Tester(engine).hold(codes[i % 5]!, 7);
          engine.step(8);
        }
      },
    );
    expect(recording.steps).toBe(36_000);
    expect(JSON.stringify(recording).length).toBeLessThan(50_000);
  });

  test('the error hook gets a recording that throws the same error at the same step', async () => {
    const setUp = (engine: Engine) =>
      engine.start({
        update(_dt, input) {
          if (input.wasPressed('KeyX')) throw new Error(`Boom at ${engine.time.step}`);
        },
      });
    const first = newEngine();
    const recorder = record(first);
    const reports: Recording[] = [];
    first.on('error', () => reports.push(recorder.recording));
    setUp(first);
    first.step(59);
    new Tester(first).hold('KeyX', 5);
    expect(reports).toMatchObject([{ steps: 60, checksums: [null], lastChecksum: null }]);
    await expect(playRecording(otherEngine(), reports[0]!, setUp)).rejects.toThrow('Boom at 60');
  });

  test('it keeps the data as it was given, and each `recording` is a copy', () => {
    const engine = newEngine();
    const data = { level: 'cave' };
    const recorder = record(engine, { data });
    const early = recorder.recording;
    data.level = 'sky';
    engine.step(2);
    expect([early.steps, recorder.recording.steps]).toEqual([0, 2]);
    expect(replay(otherEngine(), recorder.recording).data).toEqual({ level: 'cave' });
  });

  test.each(['stop', 'destroy'])(
    'after %s, it still gives a recording that agrees',
    async (end) => {
      const engine = newEngine();
      const recorder = record(engine);
      sampleGame(engine);
      walk(engine);
      if (end === 'stop') recorder.stop();
      else engine.destroy();
      engine.step(10);
      expect(recorder.recording.steps).toBe(150);
      await playRecording(otherEngine(), recorder.recording, (again) => sampleGame(again));
    },
  );

  test('wrong use is refused with the fix', () => {
    const { recording } = record(newEngine());
    const used = newEngine();
    used.step(2);
    expect(() => record(used)).toThrow(/has run 2. Call it on a new engine/);
    expect(() => replay(used, recording)).toThrow(/has run 2. Call it on a new engine/);
    const destroyed = newEngine();
    destroyed.destroy();
    expect(() => record(destroyed)).toThrow('was destroyed');
    expect(() => replay(destroyed, recording)).toThrow('was destroyed');
    expect(() => record(undefined as never)).toThrow('must be an Engine');
    expect(() => record(newEngine(), { checksumInterval: 0 })).toThrow('checksumInterval');
    const { engine } = rerun(recording, () => {});
    expect(() => replay(engine, recording)).toThrow('has a replay already');
  });
});

describe('the end of a replay', () => {
  const held = (engine: Engine) => {
    const { input } = engine;
    input.setKey('KeyA', true);
    input.setKey('KeyB', true);
    input.setAxis('Tilt', 1);
    input.queue({ type: 'pointer', action: 'down', id: 5, kind: 'touch', x: 1, y: 2, button: 0 });
    engine.step(3);
  };

  test("the player's own keys and axes take the place of the recorded ones", () => {
    const { recording } = run((engine) => engine.start({}), held);
    const engine = otherEngine();
    const { input } = engine;
    const onEnd = vi.fn();
    const playback = replay(engine, recording, { onEnd });
    const keys = (is: (code: string) => boolean) => ['KeyA', 'KeyB', 'KeyC'].filter(is).join();
    const states: unknown[] = [];
    engine.start({
      update: () =>
        states.push([
          keys((code) => input.isPressed(code)),
          keys((code) => input.wasReleased(code)),
          [input.axis('Tilt'), input.axis('Turn')],
          [input.pointer.isPressed(), input.pointer.cancelled],
        ]),
    });
    input.setKey('KeyB', true);
    input.setKey('KeyC', true);
    input.setAxis('Turn', 0.5);
    engine.step(2);
    expect([playback.done, onEnd.mock.calls.length]).toEqual([false, 0]);
    engine.step(2);
    input.setKey('KeyC', false);
    engine.step();
    expect(states.slice(2)).toEqual([
      ['KeyA,KeyB', '', [1, 0], [true, false]],
      ['KeyB,KeyC', 'KeyA', [0, 0.5], [false, true]],
      ['KeyB', 'KeyC', [0, 0.5], [false, true]],
    ]);
    expect([playback.done, onEnd.mock.calls.length]).toEqual([true, 1]);
  });

  test('`stop` hands over early', () => {
    const { recording } = run(sampleGame, walk);
    const { engine, playback, game } = rerun(recording, sampleGame);
    engine.step(100);
    const { x } = game.hero;
    playback.stop();
    new Tester(engine).hold('ArrowLeft', 60);
    expect(game.hero.x).toBeCloseTo(x - 120);
    expect(playback.divergence).toBeNull();
  });
});

describe('divergence', () => {
  test.each([
    [60, 120, 60],
    [1, 71, 70],
    [1000, 150, 0],
  ])('with a checksum every %i steps, a changed rule is reported at %i', (every, step, agreed) => {
    const { recording } = run(sampleGame, walk, { checksumInterval: every });
    const engine = otherEngine();
    const errors: unknown[] = [];
    engine.on('error', (error) => errors.push(error));
    const playback = replay(engine, recording);
    sampleGame(engine, { speed: 120.001 });
    engine.step(150);
    expect(errors).toEqual([playback.divergence]);
    expect(playback.divergence).toBeInstanceOf(DivergenceError);
    expect(playback.divergence).toMatchObject({ step, lastAgreedStep: agreed });
    expect(playback.divergence!.message).toContain(`at step ${step}.`);
  });

  type Game = ReturnType<typeof sampleGame>;
  const diverges = (change: (game: Game, engine: Engine) => unknown) => {
    const { engine, playback, game } = rerun(run(sampleGame, walk).recording, sampleGame);
    change(game, engine);
    engine.step(150);
    return !!playback.divergence;
  };

  test.each<[string, (game: Game, engine: Engine) => unknown]>([
    ['a rotation', ({ hero }) => (hero.rotation = 1e-12)],
    ['a name', ({ hero }) => (hero.name = 'hera')],
    ['visibility', ({ hero }) => (hero.visible = false)],
    ['an entity more', ({ hero }) => hero.add(new Entity())],
    ['a text of the same width', ({ label }) => (label.text = 'Scorn')],
    ['the camera', (_, engine) => (engine.camera.x = 1)],
    ['a random number more', (_, engine) => engine.random.float()],
    ['state that the game added', ({ state }) => state.score++],
  ])('%s shows', (_, change) => expect(diverges(change)).toBe(true));

  test('shake and what is Decorative do not show', () => {
    const decorate = ({ hero }: Game, engine: Engine) => {
      engine.camera.shake(10, 100);
      hero.add(new Text(String(Math.random()))).set(Decorative);
      Object.assign(hero, { meter: notState({ frames: Math.random() }) });
    };
    expect(diverges(decorate)).toBe(false);
  });

  test("particles touch neither the checksums nor the game's random numbers", () => {
    const withSparks = (rate: number) => (engine: Engine) => {
      sampleGame(engine);
      return engine.stage.add(new ParticleEmitter({ rate }));
    };
    const { engine, playback, game } = rerun(run(withSparks(0), walk).recording, withSparks(500));
    engine.step(150);
    expect(game.count).toBeGreaterThan(0);
    expect(playback.divergence).toBeNull();
  });

  test.each([
    [new Map([['a', 1]]), new Map([['a', 2]])],
    [new Set([1]), new Set([2])],
    [NaN, Infinity],
    [1n, 2n],
  ])('added state tells %s from %s', (one, other) => {
    const checksum = (value: unknown) =>
      run(
        (engine) => keepState(engine, { value }),
        (engine) => engine.step(),
      ).recording.lastChecksum;
    expect(checksum(one)).toBe(checksum(one));
    expect(checksum(one)).not.toBe(checksum(other));
  });
});

describe('saves', () => {
  const saved = (score: number) => `{"version":1,"data":{"score":${score}}}`;
  const score = (engine: Engine) => new Tester(engine).press('Space', 'Space', 'Space');

  test("the game starts from the recorded save, and the player's is never touched", () => {
    const store = new MemoryStore({ sample: saved(40) });
    const { recording } = run((engine) => sampleGame(engine, { store }), score);
    expect(store.getItem('sample')).toBe(saved(43));

    const own = new MemoryStore({ sample: saved(5) });
    const { engine, playback, game } = rerun(recording, (again) =>
      sampleGame(again, { store: own }),
    );
    engine.step(recording.steps);
    expect([game.state.score, playback.divergence]).toEqual([43, null]);
    score(engine);
    expect([game.state.saves, own.getItem('sample')]).toEqual([3, saved(5)]);
  });

  test('after a replay, a write that goes only to memory says so, in a new recording too', async () => {
    const { recording } = run((engine) => sampleGame(engine, { store: new MemoryStore() }), score);
    const engine = otherEngine();
    const atEnd = vi.fn();
    replay(engine, recording, { onEnd: () => atEnd(slot.save({ score: 3 })) });
    const branch = record(engine, { checksumInterval: 1 });
    const { slot } = sampleGame(engine);
    const inMemory = { ok: false, reason: 'memory' };
    engine.step(recording.steps);
    expect(atEnd).toHaveBeenCalledWith(expect.objectContaining(inMemory));
    score(engine);
    await playRecording(otherEngine(), branch.recording, (again) => sampleGame(again));

    expect(slot.update((data) => void data.score++)).toMatchObject({
      ...inMemory,
      data: { score: 7 },
    });
    expect(slot.save({ score: 8 })).toMatchObject(inMemory);
    expect(slot.load()).toEqual({ score: 8 });
    expect(slot.clear()).toMatchObject(inMemory);
  });

  test("what a game reads in 'afterstep' is replayed", () => {
    const game = (engine: Engine, store = new MemoryStore()) => {
      const slot = new SaveSlot('count', { engine, version: 1, defaults: 0, store });
      return trace(engine, () => slot.update((count) => count + 1).data);
    };
    const store = new MemoryStore({ count: '{"version":1,"data":7}' });
    const live = newEngine();
    const recorder = record(live);
    game(live, store);
    live.step(2);
    const engine = otherEngine();
    replay(engine, recorder.recording);
    const counts = game(engine);
    engine.step(2);
    expect(counts).toEqual([8, 9]);
  });

  test("a full store and another tab's write are replayed", () => {
    const store = new MemoryStore();
    const { recording, game: live } = run(
      (engine) => sampleGame(engine, { store }),
      (engine) => {
        vi.spyOn(store, 'setItem').mockImplementationOnce(() => {
          throw new DOMException('No room', 'QuotaExceededError');
        });
        score(engine);
        store.setItem('sample', '{"version":2,"data":null}');
        score(engine);
      },
    );
    const { engine, playback, game } = rerun(recording, sampleGame);
    engine.step(recording.steps);
    expect([live.state.saves, game.state.saves, playback.divergence]).toEqual([2, 2, null]);
  });

  test('blocked storage is one note for the set-up and one for all steps, and fails as often in the replay', () => {
    const { recording } = run(sampleGame, score);
    expect(recording.saves).toMatchObject([
      ['sample', 0, { times: 1 }, 'load 0'],
      ['sample', 0, { times: 3 }],
    ]);
    const { engine, game } = rerun(recording, sampleGame);
    engine.step(recording.steps);
    expect(game.state.saves).toBe(0);
    score(engine);
    expect(game.slot.load().score).toBe(6);
  });

  test('a game keeps its saves after it has stepped another inside its own step', () => {
    const store = new MemoryStore();
    const { recording } = record(newEngine());
    const ghost = rerun(recording, () => {}).engine;
    const { engine } = rerun(recording, () => {});
    const slotOf = (engine: Engine) =>
      new SaveSlot('sample', { engine, version: 1, defaults: 0, store });
    const slot = slotOf(engine);
    ghost.start({ update: () => slotOf(ghost).save(1) });
    const found: number[] = [];
    engine.start({
      update() {
        ghost.step();
        found.push(slot.load());
        slot.save(2);
      },
    });
    engine.step(2);
    expect([found, store.getItem('sample')]).toEqual([[0, 2], null]);
  });

  test("a scene's load meets the recorded save and leaves the player's", async () => {
    const found: number[] = [];
    const game = (engine: Engine, store: MemoryStore) => {
      const slot = new SaveSlot('level', { engine, version: 1, defaults: 0, store });
      const level = defineScene({
        async load() {
          await Promise.resolve();
          found.push(slot.load());
          slot.save(8);
        },
      });
      const scenes = engine.use(ScenesPlugin);
      engine.on('message', () => scenes.switch(level));
    };
    const live = newEngine();
    const recorder = record(live);
    game(live, new MemoryStore({ level: '{"version":1,"data":7}' }));
    live.send('go');
    await new Tester(live).waitUntil(() => live.scenes.length);

    const own = new MemoryStore();
    await playRecording(otherEngine(), recorder.recording, (engine) => game(engine, own));
    expect([found, own.getItem('level')]).toEqual([[7, 7], null]);
  });
});
