import { expect, onTestFinished, test } from 'vitest';
import {
  Button,
  Entity,
  MemoryStore,
  SaveSlot,
  ScenesPlugin,
  Slider,
  Tester,
  Text,
} from 'waggle-engine';
import { askOutside, defineScene, playRecording, record, verifyRecording } from 'waggle-engine';
import { findEntityByName, type Engine, type Recording, type VerifyOptions } from 'waggle-engine';
import { newEngine } from './helpers.js';

const SERVER = { seed: 7, maxSteps: 1000, engine: { width: 320, height: 240 } };
const stored = (bonus: number) => {
  const store = new MemoryStore();
  const options = { engine: newEngine(), version: 1, defaults: { bonus: 0 }, store };
  new SaveSlot('run', options).save({ bonus });
  return store.getItem('run')!;
};

/** The score is how far the runner gets: 120 in two seconds at full tilt. */
function game(engine: Engine, data?: unknown, store = new MemoryStore()) {
  const slot = new SaveSlot('run', { engine, version: 1, defaults: { bonus: 0 }, store });
  const runner = engine.stage.add(new Entity({ name: 'runner', x: slot.load().bonus }));
  const speed = (data as number | undefined) ?? 60;
  runner.update = (dt, input) => (runner.x += input.axis('JoystickX') * speed * dt);
  engine.hud.add(new Text('Run!')).width.toFixed();
  engine.on('message', ({ data }) => (runner.x += data as number));
}

const scoreOf = (engine: Engine) => Math.round(findEntityByName(engine.world, 'runner')!.x);

function play(setUp: (engine: Engine) => unknown = game, act = (_engine: Engine) => {}) {
  const engine = newEngine();
  const recorder = record(engine);
  setUp(engine);
  engine.input.setAxis('JoystickX', 1);
  engine.step(60);
  act(engine);
  engine.step(60);
  return recorder.recording;
}

/** A forger takes the checksums out, since they would give the change away. */
function forge(edit: (file: Recording) => unknown, file = play()) {
  edit(file);
  return { ...file, checksums: file.checksums.map(() => null), lastChecksum: null };
}
const adding = (...entries: unknown[]) =>
  forge(({ timeline }) => timeline.splice(2, 0, ...(entries as Recording['timeline'])));

async function verify(file: unknown, options: Partial<VerifyOptions> = {}, setUp = game) {
  const engine = await verifyRecording(file as Recording, setUp, { ...SERVER, ...options });
  onTestFinished(() => engine.destroy());
  return engine;
}

test('an honest run gives the finished engine, from data, text or a blob', async () => {
  const text = JSON.stringify(play());
  for (const file of [play(), text, `\uFEFF${text}\r\n`, new Blob([text])]) {
    const engine = await verify(file);
    expect([scoreOf(engine), engine.time.step]).toEqual([120, 120]);
  }
});

const EDIT = { entity: [['stage', 0], ['runner', 0]], keys: ['x'], value: 1e6 }; // prettier-ignore

test.each([
  ['edit', ['plugin', 'edit', EDIT], 1_000_120, /step 1 has an edit from the inspector/],
  ['clock', ['clock', false, 100, 1 / 60], 12_000, /sets timeScale to 100, where the game has 1/],
  ['clock', ['clock', false, 1, 1], 7200, /sets stepLength to 1,/],
  ['input', ['axis', 'JoystickX', 50], 6000, /the axis "JoystickX" at 50/],
  ['message', ['message', 'gift', 5000], 5120, /the message "gift"/],
])('%s: what playRecording takes is refused', async (reason, entry, forgedScore, message) => {
  const trusting = newEngine();
  await playRecording(trusting, adding(entry), game);
  expect(scoreOf(trusting)).toBe(forgedScore);
  const refusal = { name: 'RefusalError', reason, message: expect.stringMatching(message) };
  await expect(verify(adding(entry))).rejects.toMatchObject(refusal);
});

test("a forged save or forged data counts for nothing: the server's own are used", async () => {
  const cheat = () => play((engine) => game(engine, 60, new MemoryStore({ run: stored(1e6) })));
  await expect(verify(cheat())).rejects.toMatchObject({ reason: 'divergence' });
  const file = forge((file) => (file.data = 9000), cheat());
  expect(scoreOf(await verify(file))).toBe(120);
  expect(scoreOf(await verify(file, { data: 30, saves: { run: stored(5) } }))).toBe(65);
  expect(scoreOf(await verify(cheat(), { saves: { run: stored(1e6) } }))).toBe(1_000_120);
});

const fingers = Array.from({ length: 33 }, (_, id) => ['down', id, 'touch', 1, 1, 0]);
const area = (width: number, height: number) => ({ x: 0, y: 0, width, height });

test.each<[string, () => unknown, RegExp]>([
  ['seed', () => forge((file) => (file.seed = 8)), /server's seed/],
  ['seed', () => forge((file) => file.randomState++), /server's seed/],
  ['clock', () => forge((file) => (file.stepLength = 1)), /stepLength/],
  ['input', () => forge((file) => (file.view.width = 9000)), /a view of 9000 by 240/],
  ['input', () => adding(['resize', 640, 240, area(640, 240)]), /a view of 640/],
  ['input', () => adding(['resize', 320, 240, area(9999, 240)]), /safe area/],
  ['input', () => adding([0, -1.5]), /at -1.5/],
  ['input', () => adding(['down', 1, 'mouse', 900, 9, 0]), /outside the view/],
  ['input', () => adding(['move', 1, 'mouse', 1e300, 9, 0]), /outside the view/],
  ['input', () => adding(...fingers), /more than 32 pointers/],
  ['input', () => adding(['wheel', 0, 1e9]), /wheel/],
  ['input', () => adding(['key', 'K'.repeat(999), true]), /999 characters/],
  ['input', () => adding(...Array(1001).fill(['blur'])), /changes of input at once/],
  ['input', () => adding(['plugin', 'trackpad', [0, 0, 0, 0, 5000]]), /trackpad/],
  ['input', () => adding(['plugin', 'ui', { action: 'type', text: 5 }]), /ui input/],
  ['input', () => forge((file) => (file.measurements[0]![3] = 1e6)), /a width of 1000000/],
  ['input', () => forge((file) => file.answers!.push([1, 'words', 'ab', 'c', 0])), /words/],
  ['message', () => adding(['plugin', 'constructor', 1]), /"constructor"/],
  ['message', () => forge((file) => file.answers!.push([1, 'bonus', '', 9, 0])), /"bonus"/],
  ['file', () => '{', /JSON/],
  ['file', () => null, /not a recording/],
  ['file', () => ({ ...play(), steps: 1001 }), /1001 steps, and the limit is 1000/],
  ['file', () => ' '.repeat(10_000_001), /too large/],
  ['file', () => new Blob([new Uint8Array(10_000_001)]), /too large/],
  ['file', () => adding(['clock', false, 1e12, 1 / 60]), /at most 3600/],
])('%s is the reason, before a step has run (%#)', async (reason, file, message) => {
  const refusal = { reason, message: expect.stringMatching(message) };
  const setUp = () => expect.unreachable('The game was set up.');
  await expect(verify(file(), {}, setUp)).rejects.toMatchObject(refusal);
});

test("a message passes only when the server's check says true", async () => {
  const file = play(game, (engine) => engine.send('gift', 5));
  const seen: unknown[] = [];
  expect(scoreOf(await verify(file, { checkMessage: (sent) => seen.push(sent) > 0 }))).toBe(125);
  expect(seen).toEqual([{ name: 'gift', data: 5, step: 61 }]);
  for (const checkMessage of [() => false, async () => false, () => JSON.parse('{')]) {
    const verdict = verify(file, { checkMessage: checkMessage as () => boolean });
    await expect(verdict).rejects.toMatchObject({ reason: 'message' });
  }
});

test("the game's own pace, a pause, a drag off the canvas and a resize are all honest", async () => {
  const setUp = (engine: Engine) => {
    game(engine);
    engine.timeScale = 2;
    engine.on('blur', () => (engine.timeScale = 0.5));
    askOutside(engine, 'keyLabel', 'KeyW', () => 'Z');
  };
  const file = play(setUp, (engine) => {
    engine.dispatch({ type: 'blur' });
    engine.dispatch({ type: 'resize', width: 500, height: 240 });
    engine.pause();
    for (const [action, x] of [
      ['down', 480],
      ['move', 2000],
      ['up', 2000],
    ] as const)
      // prettier-ignore
      engine.input.queue({ type: 'pointer', action, id: 1, kind: 'mouse', x, y: 9, button: 0 });
  });
  const engine = { ...SERVER.engine, fit: 'expand' } as const;
  expect(scoreOf(await verify(file, { engine }, setUp))).toBe(120);
});

test("a scene's load is waited for", async () => {
  const scene = defineScene({ load: async () => 1, enter: ({ engine }) => game(engine) });
  const setUp = (engine: Engine) => engine.use(ScenesPlugin).switch(scene);
  const engine = newEngine();
  const recorder = record(engine);
  setUp(engine);
  engine.input.setAxis('JoystickX', 1);
  await new Tester(engine).waitUntil(() => engine.scenes.length > 0 && scoreOf(engine) === 9);
  expect(scoreOf(await verify(recorder.recording, {}, setUp))).toBe(9);
});

test("a screen reader's commands do no more than the widgets allow", async () => {
  const got: unknown[] = [];
  const setUp = (engine: Engine) => {
    const slider = engine.hud.add(new Slider('Bet', { max: 10 }));
    slider.on('change', () => got.push(slider.value));
    engine.hud.add(new Button('Hidden', { visible: false })).on('click', () => got.push('hidden'));
    engine.hud.add(new Button('Off', { enabled: false })).on('click', () => got.push('off'));
    engine.hud.add(new Button('On')).on('click', () => got.push('on'));
  };
  const commands = Array.from({ length: 12 }, (_, id) => [
    ['plugin', 'ui', { action: 'value', id, value: 1e6 }],
    ['plugin', 'ui', { action: 'click', id }],
  ]).flat() as Recording['timeline'];
  const file = forge(({ timeline }) => timeline.splice(-1, 1, 60, ...commands, 60), play(setUp));
  await verify(file, {}, setUp);
  expect(got).toEqual([10, 'on']);
});

test("a step's error is a refusal, and the engine ends; the server's own faults are not", async () => {
  let engine!: Engine;
  const crash = (started: Engine) => {
    engine = started;
    engine.start({ update: () => JSON.parse('{') });
  };
  await expect(verify(play(), {}, crash)).rejects.toMatchObject({ reason: 'error' });
  expect(engine.signal.aborted).toBe(true);
  await expect(verify(play(), {}, () => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  await expect(verify(play(), { seed: undefined })).rejects.toThrow('seed must be');
  await expect(verify(play(), { maxSteps: undefined })).rejects.toThrow('maxSteps must be');
});
