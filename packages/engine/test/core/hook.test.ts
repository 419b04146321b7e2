import { expect, test } from 'vitest';
import { Engine, defineSystem } from 'waggle-engine';
import { hook } from '../../src/core/seams.js';

test("hooks run in the order of their places, around the game's own, however they were added", () => {
  const engine = Engine.headless();
  const calls: string[] = [];
  engine.on('afterstep', () => calls.push('first'), { priority: -Infinity });
  for (const place of ['endStep', 'keepJournal', 'checkReplay', 'endGameCode'] as const) {
    hook(engine, place, () => calls.push(place));
  }
  engine.on('afterstep', () => calls.push('last'), { priority: Infinity });
  engine.step();
  expect(calls).toEqual(['endGameCode', 'keepJournal', 'first', 'last', 'checkReplay', 'endStep']);
});

test('a hook that is added ahead of its place runs in that same step', () => {
  const engine = Engine.headless();
  const steps: number[] = [];
  const install = () => hook(engine, 'changeScenes', () => steps.push(engine.time.step));
  engine.addSystem(defineSystem([], install), { phase: 'Last' });
  engine.step();
  expect(steps).toEqual([1]);
});

test('a place that lies around several changes of the page hears of each once', () => {
  const engine = Engine.headless();
  const heard: string[] = [];
  hook(engine, 'uiResize', () => heard.push('ui'));
  hook(engine, 'recordPageChange', ({ type }) => heard.push(type));
  engine.dispatch({ type: 'blur' });
  engine.dispatch({ type: 'resize', width: 10, height: 10 });
  expect(heard).toEqual(['blur', 'resize', 'ui']);
});
