import { expect, test } from 'vitest';
import * as waggle from 'waggle-engine';
import { Entity, captureState, defineResource, keepState, restoreState } from 'waggle-engine';
import { askOutside, playRecording, record, verifyRecording, type Engine } from 'waggle-engine';
import { checksumOf, takeSnapshot } from '../../../src/time/replay/seams.js';
import { sectionsOf } from '../../../src/tools/devtools/facts.js';
import { pathOf, queueEdit } from '../../../src/time/replay/seams.js';
import { oneOfEverything } from './every-member.js';
import { publicNames } from './public-names.js';
import { newEngine, otherEngine } from './helpers.js';

test("only public fields of the engine's own objects are checked", () => {
  const engine = newEngine();
  const things = oneOfEverything(waggle, engine);
  const hero = engine.stage.add(new Entity({ width: 8, height: 8 }));
  const tween = waggle.tween(hero, { x: 1 }, { duration: 1 });
  keepState(engine, [...Object.values(things), tween, waggle.walker(), engine.input.pointer]);
  engine.step();
  const paths = [...takeSnapshot(engine)].flatMap(([path, fields]) =>
    Object.keys(fields).map((field) => `${path} ${field}`),
  );
  const names = new Set(publicNames());
  const isPublic = (path: string) => / kept$|\.\d+$/.test(path) || names.has(/\w+$/.exec(path)![0]);
  expect(paths.length).toBeGreaterThan(500);
  expect(paths.filter((path) => !isPublic(path))).toEqual([]);
});

test('a recording with details names the field, whatever a build has called the classes', async () => {
  const game = (Kind: typeof Entity, y: number) => (engine: Engine) => {
    engine.stage.add(new Kind());
    engine.stage.add(new Entity({ name: 'hero', y }));
  };
  const engine = newEngine();
  const recorder = record(engine, { details: true });
  game(class t extends Entity {}, 0)(engine);
  engine.step();
  class Crate extends Entity {}
  await playRecording(otherEngine(), recorder.recording, game(Crate, 0));
  await expect(playRecording(otherEngine(), recorder.recording, game(Crate, 2))).rejects.toThrow(
    'First, hero.y was 0 and is now 2.',
  );
});

test('the order of fields, a new one that is off and what a draw asks for change no checksum', () => {
  const checksum = (fields: object, draw = (_engine: Engine) => {}) => {
    const engine = newEngine();
    record(engine);
    engine.stage.add(Object.assign(new Entity(), fields));
    engine.step();
    draw(engine);
    return checksumOf(engine);
  };
  const Glow = defineResource('Glow', () => ({ size: 1 }));
  const plain = checksum({ a: 1, b: 2 });
  expect(checksum({ b: 2, a: 1, isNew: false, '#inside': 5, cache: new WeakMap() })).toEqual(plain);
  expect(checksum({ a: 1, b: 2 }, (engine) => void engine.resource(Glow))).toEqual(plain);
  expect(checksum({ a: 2, b: 1 })).not.toEqual(plain);
});

test('the end of a long chain, a pooled entity and a typed array are checked', () => {
  const engine = newEngine();
  const last = { value: 1 };
  let chain: object = last;
  for (let i = 0; i < 20_000; i++) chain = { next: chain };
  const kept = keepState(engine, { chain, pool: [new Entity()], cells: new Uint8Array(2000) });
  const changes = [() => last.value++, () => kept.pool[0]!.x++, () => kept.cells[1999]!++];
  const sums = [() => {}, ...changes].map((change) => (change(), checksumOf(engine).whole));
  expect(new Set(sums).size).toBe(4);
});

test("the inspector shows and edits a subclass's instances and what is kept", () => {
  class Purse {
    gold = 1;
  }
  const engine = newEngine();
  const hero = engine.stage.add(Object.assign(new Entity(), { purse: new Purse() }));
  const run = keepState(hero, { best: { time: 9 } });
  const facts = sectionsOf(hero).flatMap((section) => section.facts);
  for (const label of ['purse.gold', 'best.time']) {
    const { address } = facts.find((fact) => fact.label === label)!;
    queueEdit(engine, { entity: pathOf(hero)!, ...address!, value: 5 });
  }
  engine.step();
  expect([hero.purse.gold, run.best.time]).toEqual([5, 5]);
});

/** A message turns time back to the start. The device's answer differs on each way through. */
function turnsBack(engine: Engine, device = () => 0) {
  const hero = engine.stage.add(new Entity({ name: 'hero' }));
  engine.on('message', () => restoreState(engine, start));
  hero.update = (_dt, input) => {
    hero.x += Number(input.isPressed('KeyD')) + engine.random.float();
    hero.y += askOutside(engine, 'tilt', '', device);
  };
  const start = captureState(engine);
  return { hero, start };
}

test('a run with restores in it replays exactly, and is verified', async () => {
  const engine = newEngine();
  const recorder = record(engine, { checksumInterval: 1 });
  let tilt = 0;
  const { hero } = turnsBack(engine, () => tilt);
  for (tilt = 1; tilt <= 3; tilt++) {
    engine.input.setKey('KeyD', tilt !== 2);
    engine.step(10);
    engine.send('back');
    engine.step(3);
  }
  const { recording } = recorder;
  expect([recording.steps, engine.time.step]).toEqual([39, 2]);
  const options = { seed: 7, maxSteps: 99, checkMessage: () => true };
  const verified = await verifyRecording(recording, (again) => turnsBack(again), options);
  expect(verified.stage.children[0]).toMatchObject({ x: hero.x, y: hero.y });
});

test('a restore between steps ends the recording with the cause, and what it has replays', async () => {
  const engine = newEngine();
  const messages: string[] = [];
  const recorder = record(engine, { onCutShort: (message) => messages.push(message) });
  const { start } = turnsBack(engine);
  engine.step(70);
  restoreState(engine, start);
  engine.step(5);
  expect(messages).toEqual([expect.stringContaining('restoreState was called between steps')]);
  expect(recorder.recording.steps).toBe(70);
  await playRecording(otherEngine(), recorder.recording, (again) => turnsBack(again));
});

test('a font that a field holds is an asset, and is not checked', () => {
  const engine = newEngine();
  const frames = [waggle.createFrame({ width: 4, height: 4 } as ImageBitmap)];
  const kept = keepState(engine, {} as { font?: object });
  const before = checksumOf(engine);
  kept.font = waggle.createBitmapFont(frames, 'a');
  expect(checksumOf(engine)).toEqual(before);
});
