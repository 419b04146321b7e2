import { expect, test, vi } from 'vitest';
import { findEntityByName } from 'waggle-engine';
import { setUpGame } from '../src/game.js';
import { createEngine } from './play.js';

test('the bar fills as files arrive, no step runs meanwhile, and then it goes', async () => {
  const engine = createEngine();
  const widths: number[] = [];
  vi.spyOn(engine, 'render').mockImplementation(() => {
    widths.push(findEntityByName(engine.world, 'loading bar')!.width);
  });
  await setUpGame(engine);
  expect(widths.length).toBeGreaterThan(2);
  expect(widths).toEqual(widths.map((_, i) => expect.closeTo((256 * i) / (widths.length - 1))));
  expect(engine.time.step).toBe(0);
  expect(findEntityByName(engine.world, 'loading')).toBeUndefined();
});

test('a missing picture is asked about, and Retry starts the game once it is there', async () => {
  const engine = createEngine();
  const root = process.env.WAGGLE_ROOT;
  vi.stubEnv('WAGGLE_ROOT', import.meta.dirname);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const askToRetry = vi.fn(async () => !!vi.stubEnv('WAGGLE_ROOT', root));
  await setUpGame(engine, undefined, askToRetry);
  expect(askToRetry).toHaveBeenCalled();
  expect(findEntityByName(engine.world, 'Play')).toBeDefined();
});
