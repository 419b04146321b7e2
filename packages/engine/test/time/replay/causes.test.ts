// A divergence names its cause.

import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Entity, ParticleEmitter, Slider, Sprite, Toggle, loadImage } from 'waggle-engine';
import {
  keepState,
  asDecoration,
  defineComponent,
  defineResource,
  playRecording,
  record,
  replay,
} from 'waggle-engine';
import type { Engine, Picture } from 'waggle-engine';
import { watchExactness } from '../../../src/time/replay/seams.js';
import { newEngine, otherEngine, throughFile } from './helpers.js';

const Health = defineComponent('Health', {
  points: 3,
  wounds: new Map<string, number[]>(),
  owner: {},
});

const Weather = defineResource('Weather', () => ({ wind: 1 }));

class Wick {
  length = 5;
}

class Lamp extends Entity {
  glow = 1;
  wick = new Wick();
}

function setUp(engine: Engine) {
  const { stage, hud } = engine;
  const hero = stage
    .add(new Sprite({ width: 8, height: 8 } as Picture, { name: 'hero' }))
    .set(Health);
  hero.get(Health)!.owner = hero.get(Health)!;
  const run = { score: 0 };
  keepState(engine, run);
  const scene = { wave: 1, update: () => hero.x++ };
  engine.start(scene);
  return {
    scene,
    weather: engine.resource(Weather),
    engine,
    hero,
    run,
    lamps: [stage.add(new Lamp()), stage.add(new Lamp())],
    slider: hud.add(new Slider('Volume', { value: 0.5 })),
    toggle: hud.add(new Toggle('Music')),
  };
}
type Game = ReturnType<typeof setUp>;

/** Makes `change` in step 7 of the replay, which is checked in step 9. */
function diverge(change: (game: Game) => unknown, details: boolean, steps = 10) {
  const live = newEngine();
  const recorder = record(live, { checksumInterval: 3, details });
  setUp(live);
  live.step(steps);
  const engine = otherEngine();
  const playback = replay(engine, throughFile(recorder.recording), { onDivergence() {} });
  const game = setUp(engine);
  engine.on('input', () => engine.time.step === 7 && change(game));
  engine.step(steps);
  return playback.divergence;
}

describe.each<[string, string, unknown, unknown, (game: Game) => unknown]>([
  ['tree', 'hero.y', 0, 2, ({ hero }) => (hero.y = 2)],
  ['tree', 'hero.rotation', 0, 'NaN', ({ hero }) => (hero.rotation = NaN)],
  ['tree', 'hero.flipX', false, true, ({ hero }) => (hero.flipX = true)],
  ['tree', 'Volume.value', 0.5, 1, ({ slider }) => (slider.value = 1)],
  ['tree', 'Music.checked', false, true, ({ toggle }) => (toggle.checked = true)],
  ['tree', 'Lamp.glow', 1, 0, ({ lamps }) => (lamps[1]!.glow = 0)],
  ['tree', 'Lamp.wick.length', 5, 4, ({ lamps }) => lamps[0]!.wick.length--],
  ['data', 'scene 1.wave', 1, 2, ({ scene }) => scene.wave++],
  ['data', 'Weather.wind', 1, 0, ({ weather }) => weather.wind--],
  ['tree', 'entity#2.exists', true, false, ({ lamps }) => lamps[1]!.destroy()],
  ['data', 'hero.Health.points', 3, 2, ({ hero }) => hero.get(Health)!.points--],
  [
    'data',
    'hero.Health.wounds',
    '(0 entries)',
    '(1 entries)',
    ({ hero }) => hero.get(Health)!.wounds.set('arm', [1]),
  ],
  ['data', 'stage.kept.0.score', 0, 1, ({ run }) => run.score++],
  ['clock', 'clock.timeScale', 1, 2, ({ engine }) => (engine.timeScale = 2)],
  [
    'camera',
    'camera.zoom',
    1,
    2,
    ({ engine }) => Object.assign(engine.camera, { zoom: 2, x: 0, y: 0 }),
  ],
  ['random', 'random.state', 7, 1, ({ engine }) => (engine.random.state = 1)],
])('a change to the %s, in %s', (part, place, recorded, replayed, change) => {
  test('is reported with its part', () => {
    expect(diverge(change, false)).toMatchObject({ step: 9, parts: [part], difference: null });
  });

  test.each([10, 8])('with details, is reported with both values (of %i steps)', (steps) => {
    const { entity, field, ...values } = diverge(change, true, steps)!.difference!;
    expect([`${entity}.${field}`, values.recorded, values.replayed]).toEqual([
      place,
      recorded,
      replayed,
    ]);
  });
});

test('the message has it all', () => {
  expect(diverge(() => {}, true)).toBeNull();
  expect(diverge(({ hero }) => (hero.y = 2), true)!.message).toContain(
    'at step 9. It last agreed at step 6. The difference is in the tree of entities. First, hero.y was 0 and is now 2.',
  );
});

test("a picture in a component's data counts the same in Node as in a browser", async () => {
  const Look = defineComponent('Look', { image: {} });
  const checksum = (image: object) => {
    const engine = newEngine();
    const recorder = record(engine);
    engine.stage.set(Look, { image });
    engine.step();
    return recorder.recording.lastChecksum;
  };
  const inNode = await loadImage('data:image/svg+xml,<svg width="4" height="4"></svg>');
  expect(checksum(inNode)).toBe(
    checksum(
      new (class ImageBitmap {
        width = 4;
        [Symbol.toStringTag] = 'ImageBitmap';
      })(),
    ),
  );
});

describe('calls that make a replay inexact', () => {
  const lines = readFileSync(import.meta.filename, 'utf8').split('\n');
  const lineOf = (message: string) =>
    lines[Number(/causes\.test\.ts:(\d+)/.exec(message)?.[1]) - 1];

  function watch(update: (engine: Engine) => unknown) {
    const engine = newEngine();
    const messages: string[] = [];
    watchExactness(engine, (message) => messages.push(message));
    engine.start({ update: () => update(engine) });
    return { engine, messages };
  }

  test.each([
    ['Math.random', () => Math.random()],
    ['Date.now', () => Date.now()],
    ['performance.now', () => performance.now()],
    ['Math.hypot', () => Math.hypot(3, 4)],
  ])('%s is reported once, with its file and line', (name, call) => {
    const { engine, messages } = watch(call);
    call();
    engine.step(300);
    expect(messages).toEqual([expect.stringContaining(`${name} was called inside a step`)]);
    expect(lineOf(messages[0]!)).toContain(`['${name}', `);
  });

  test("decoration and the engine's own particles are not, and results stay right", () => {
    const { engine, messages } = watch(() => expect(asDecoration(() => Math.pow(2, 3))).toBe(8));
    engine.stage.add(new ParticleEmitter({ rate: 500 }));
    engine.camera.shake(4, 1);
    engine.step(10);
    expect(messages).toEqual([]);
  });

  test('a rare call is found beside one that comes all the time', () => {
    const { engine, messages } = watch(({ time }) => {
      for (let i = 0; i < 50; i++) Math.sin(i);
      if (time.step === 8) Math.sin(-1);
    });
    engine.step(20);
    expect(messages.map(lineOf)).toEqual([
      expect.stringContaining('sin(i)'),
      expect.stringContaining('sin(-1)'),
    ]);
  });

  test('the real functions are back after a step, even one that threw', () => {
    const { random } = Math;
    const { engine, messages } = watch(({ time }) => time.step > 1 && expect.fail('Boom'));
    engine.step();
    expect(Math.random).toBe(random);
    expect(() => engine.step()).toThrow('Boom');
    Math.random();
    expect([Math.random, messages]).toEqual([random, []]);
  });

  test('playRecording tells the console', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const live = newEngine();
    const recorder = record(live);
    live.start({});
    live.step();
    await playRecording(otherEngine(), recorder.recording, (engine) =>
      engine.start({ update: () => Math.random() }),
    );
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Use engine.random')]]);
  });
});
