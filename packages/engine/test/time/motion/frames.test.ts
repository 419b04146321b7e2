// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { ParticleEmitter, every } from '../../../src/index.js';
import { engineWithFrames } from '../../core/frames.js';

test('a 1.5 s repeating timer fires at most once across a gap of 60 s', () => {
  const { engine, frame } = engineWithFrames();
  const callback = vi.fn();
  every(engine, 1.5, callback);
  engine.start();
  for (let i = 0; i < 88; i++) frame((i * 1000) / 60);
  expect(callback).not.toHaveBeenCalled();
  for (let i = 0; i < 10; i++) frame(62_000 + (i * 1000) / 60);
  expect(callback).toHaveBeenCalledOnce();
});

test('at 144 Hz a particle moves evenly in every frame', () => {
  const { engine, frame } = engineWithFrames({ width: 2000 });
  engine.stage.add(new ParticleEmitter({ speed: 1440, angle: 0 })).burst(1);
  engine.start();
  const xs = Array.from({ length: 50 }, (_, i) => frame((i * 1000) / 144)[0]![0]!);
  expect(new Set(xs.slice(1).map((x, i) => x - xs[i]!))).toEqual(new Set([10]));
});
