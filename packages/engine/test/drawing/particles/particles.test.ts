import { expect, test } from 'vitest';
import { Engine, ParticleEmitter, type ParticleEmitterOptions } from '../../../src/index.js';

function setUp(options: ParticleEmitterOptions) {
  const engine = Engine.headless({ seed: 1 });
  return { engine, emitter: engine.stage.add(new ParticleEmitter(options)) };
}

test('a burst lives for its life in game time, up to the capacity', () => {
  const { engine, emitter } = setUp({ life: 0.5, capacity: 50 });
  emitter.burst(30);
  engine.step(15);
  emitter.burst(1e9);
  engine.pause();
  engine.step(100);
  engine.resume();
  engine.step(14);
  expect(emitter.count).toBe(50);
  engine.step();
  expect(emitter.count).toBe(20);
  emitter.clear();
  expect(emitter.count).toBe(0);
});

test.each([0.5, 7, 60, 450])('a stream of %d a second keeps its rate', (rate) => {
  const { engine, emitter } = setUp({ rate, life: 10 });
  engine.step(120);
  emitter.rate = 0;
  engine.step(120);
  expect(emitter.count).toBe(rate * 2);
});

test("particles leave the game's random numbers and tree alone, and repeat exactly", () => {
  const counts = [0, 1].map(() => {
    const { engine, emitter } = setUp({ rate: 200, life: [0.1, 1] });
    const { state } = engine.random;
    const history = Array.from({ length: 100 }, () => (engine.step(), emitter.count));
    expect([engine.random.state, emitter.children]).toEqual([state, []]);
    return history;
  });
  expect(counts[0]).toEqual(counts[1]);
});

test('bad options are named', () => {
  expect(() => new ParticleEmitter({ capacity: 1e9 })).toThrow('from 1 to 1000000');
  expect(() => new ParticleEmitter({ life: [1, NaN] })).toThrow('life must be');
  expect(() => new ParticleEmitter({ looks: [] })).toThrow('looks must be');
  expect(() => new ParticleEmitter().burst(-1)).toThrow('The count must be');
});
