import { expect, test } from 'vitest';
import {
  AnimatedSprite,
  Entity,
  every,
  record,
  replay,
  sliceSpriteSheet,
  tween,
} from 'waggle-engine';
import { newEngine } from './helpers.js';

test('a step of more than an hour of game time is refused, and nothing changes', () => {
  const engine = newEngine();
  expect(() => (engine.timeScale = 1e12)).toThrow('stepLength * timeScale must be at most 3600');
  expect(() => (engine.stepLength = 1e12)).toThrow('at most 3600');
  expect([engine.timeScale, engine.stepLength]).toEqual([1, 1 / 60]);
});

test.each([
  { timeline: [['clock', false, 1e12, 1 / 60], 3] },
  { timeline: [['clock', false, 1, 1e12], 3] },
  { timeline: [['clock', false, 0, 1e12], 3], stepLength: 1e12 },
])('so is a recording that has one', (changes) => {
  const engine = newEngine();
  const recorder = record(engine);
  engine.step(3);
  const file = JSON.stringify({ ...recorder.recording, ...changes });
  expect(() => replay(newEngine(), file)).toThrow('at most 3600 seconds');
});

test('the longest step ends, whatever repeats in it', () => {
  const engine = newEngine({ stepLength: 3600 });
  let calls = 0;
  every(engine, 1, () => calls++);
  tween(engine.stage.add(new Entity()), { x: 1 }, { duration: 0.001, repeat: Infinity });
  const frames = sliceSpriteSheet({ width: 2, height: 1 } as ImageBitmap, {
    frameWidth: 1,
    frameHeight: 1,
  });
  engine.stage.add(new AnimatedSprite({ spin: { frames, frameTime: 0.001 } })).play('spin');
  engine.step(3);
  expect(calls).toBe(3 * 3600);
});
