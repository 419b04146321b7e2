import { expect, test, vi } from 'vitest';
import { Tester } from 'waggle-engine';
import { meetOnline } from './engines.js';

test('two machines agree through wrong guesses, with no warning, and one plays on alone', async () => {
  const warn = vi.spyOn(console, 'warn');
  const { room, engines, games, matches, runs } = await meetOnline();
  for (const key of ['KeyW', 'KeyA', 'Space', 'KeyS', 'KeyD', 'KeyR']) {
    for (const isDown of [true, false]) {
      engines[0]!.input.setKey(key, isDown);
      room.step(25);
    }
  }
  const [first, second] = runs.map(({ heroes }) => heroes.map(({ x, y }) => [x, y]));
  expect(second).toEqual(first);
  expect(matches[1]!.rollbacks).toBeGreaterThan(5);
  expect(matches.map(({ desyncStep }) => desyncStep)).toEqual([null, null]);

  games[0]!.quit();
  room.step(30);
  expect(runs[1]!.heroes.map(({ seat }) => seat)).toEqual([1]);
  expect(new Tester(engines[1]!).find('notice').text).toMatch(/partner has left/);
  expect(warn).not.toHaveBeenCalled();
});
