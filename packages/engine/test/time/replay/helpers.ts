import { onTestFinished } from 'vitest';
import { Engine, type EngineOptions } from 'waggle-engine';

export function newEngine(options: EngineOptions = {}) {
  const engine = Engine.headless({ width: 320, height: 240, seed: 7, ...options });
  onTestFinished(() => engine.destroy());
  return engine;
}

/** Another size, seed and step length than `newEngine`'s, all of which a replay must put right. */
export function otherEngine() {
  return newEngine({ width: 99, height: 77, seed: 1234, stepLength: 1 / 24 });
}

export function throughFile<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** The list that gets `read()` after each step. */
export function trace<T>(engine: Engine, read: () => T) {
  const states: T[] = [];
  engine.on('afterstep', () => states.push(read()));
  return states;
}
