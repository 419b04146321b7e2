// What the device is told when steps are run again. Real samples are in `browser/audio.slow.test.ts`.
import { expect, onTestFinished, test, vi } from 'vitest';
import { Reruns, Rewinders } from '../../../src/core/state/seams.js';
import {
  Actions,
  AudioPlugin,
  Engine,
  Entity,
  MemoryRoom,
  SpatialAudioPlugin,
  after,
  captureState,
  joinMatch,
  keepState,
  restoreState,
  type Mixer,
  type Voice,
} from '../../../src/index.js';

const [coin, hum, hit] = ['coin', 'hum', 'hit'].map((name) => ({ name, duration: 9 })) as never[];

/** A context whose sources write down when they start and stop. */
function setUp(update: (step: number, audio: Mixer) => void = () => {}) {
  const engine = Engine.headless();
  onTestFinished(() => engine.destroy());
  const log: string[] = [];
  const ignore = () => {};
  const param = () => new Proxy({}, { get: () => ignore });
  const node = (): object => ({
    context,
    connect: (next: object) => next,
    disconnect: ignore,
    ...Object.fromEntries(['gain', 'pan', 'playbackRate'].map((name) => [name, param()])),
  });
  const context = {
    state: 'running',
    currentTime: 0,
    addEventListener: ignore,
    removeEventListener: ignore,
    createGain: node,
    createStereoPanner: node,
    createBufferSource() {
      const source = { ...node(), buffer: { name: '' } };
      const note = (verb: string) => () => log.push(`${verb} ${source.buffer.name}`);
      return Object.assign(source, { start: note('start'), stop: note('stop') });
    },
  };
  const audio = engine.use(AudioPlugin);
  audio.playInto(node() as never);
  engine.on('beforestep', () => {
    context.currentTime += 1 / 60;
    update(engine.time.step + 1, audio);
  });
  return { engine, audio, log, rewinder: engine.resource(Rewinders) };
}

vi.mock('../../../src/play/audio/limiter.js', () => ({
  createLimiter: (output: AudioNode) => ({ input: output, output }),
}));

test('in a correction, a new sound plays, a repeated one does not, and a mistaken one stops', () => {
  let isGuess = true;
  const { engine, log, rewinder } = setUp((step, audio) => {
    if (step === 1) audio.play(coin);
    if (step === 2) audio.play(isGuess ? hit : hum);
    if (step === 3) for (let i = isGuess ? 1 : 2; i--;) audio.play(coin);
  });
  engine.resource(Reruns).isPredicting = true;
  const snapshot = rewinder.capture();
  engine.step(4);
  expect(log.splice(0)).toEqual(['start coin', 'start hit', 'start coin']);
  isGuess = false;
  for (const expected of [['stop hit', 'start hum', 'start coin'], []]) {
    rewinder.restore(snapshot, true);
    engine.step(4);
    expect(log.splice(0)).toEqual(expected);
  }
});

test('loops that start and stop in repeated steps are not disturbed, and still obey', () => {
  const held: { old?: Voice; young?: Voice } = {};
  const { engine, audio, log, rewinder } = setUp((step) => {
    if (step === 1) held.young = audio.play(hit, { loop: true });
    if (step === 2) held.old!.stop();
    if (step === 3) audio.playMusic(coin);
  });
  keepState(engine, held).old = audio.play(hum, { loop: true });
  engine.resource(Reruns).isPredicting = true;
  const snapshot = rewinder.capture();
  engine.step(4);
  rewinder.restore(snapshot, true);
  engine.step(4);
  expect(log.splice(0)).toEqual(['start hum', 'start hit', 'stop hum', 'start coin']);
  held.young!.stop();
  expect(log).toEqual(['stop hit']);
});

test("after a game's own restore, a coin sounds again and the earlier music is back", () => {
  const { engine, audio, log } = setUp((step) => {
    if (step === 1) audio.play(coin);
    if (step === 2) audio.playMusic(hit);
  });
  audio.playMusic(hum);
  const state = captureState(engine);
  engine.step(2);
  log.length = 0;
  restoreState(engine, state);
  engine.step();
  expect(log).toEqual(['stop hit', 'start hum', 'start coin']);
});

test('a placed loop comes back with its entity', () => {
  const { engine, log } = setUp();
  const torch = engine.stage.add(new Entity());
  engine.use(SpatialAudioPlugin).play(hum, torch, { loop: true });
  const state = captureState(engine);
  torch.destroy();
  engine.step();
  restoreState(engine, state);
  expect(log).toEqual(['start hum', 'stop hum', 'start hum']);
});

test("a voice's fields are the same whether or not it is heard", () => {
  const voices = [setUp().audio, Engine.headless().use(AudioPlugin)].map((audio) => {
    audio.maxVoices = 1;
    const voices = [audio.play(coin), audio.play(hit, { volume: 0.5 })];
    audio.pause();
    return voices.map((voice) => ({ ...voice }));
  });
  expect(voices[0]).toEqual(voices[1]);
});

test('a bad source or range is refused', () => {
  const spatial = Engine.headless().use(SpatialAudioPlugin);
  const at = { x: 0, y: 0 };
  expect(() => spatial.play(hum, undefined as never)).toThrow('must be an entity or a point');
  expect(() => spatial.play(hum, at, { near: 50, far: 50 })).toThrow('more than `near`, 50');
  expect(() => spatial.play(hum, at, { far: NaN })).toThrow('`far` must be');
});

test('in a match, effects, loops and music start and stop once, however often their steps run', async () => {
  const { engine, log } = setUp();
  const other = Engine.headless();
  const room = new MemoryRoom({ roundTrip: 0.2 });
  const [match] = await Promise.all(
    [engine, other].map((own) =>
      joinMatch(own, room, {
        actions: new Actions(own, { go: ['Space'] }),
        setUp(scope) {
          const audio = own.use(AudioPlugin);
          const state = keepState(scope, { voice: null as Voice | null });
          after(scope, 0.5, () => audio.play(coin));
          after(scope, 0.6, () => (state.voice = audio.play(hum, { loop: true })));
          after(scope, 0.7, () => audio.playMusic(hit));
          after(scope, 1.5, () => state.voice!.stop());
        },
      }),
    ),
  );
  for (let step = 0; step < 150; step++) {
    other.input.setKey('Space', step % 4 < 2);
    room.step();
  }
  expect(match!.rollbacks).toBeGreaterThan(30);
  expect(log).toEqual(['start coin', 'start hum', 'start hit', 'stop hum']);
});
