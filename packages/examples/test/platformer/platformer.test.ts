import { expect, test, vi } from 'vitest';
import type { Text } from 'waggle-engine';
import { TILE, startGame } from './player.js';

test('keys alone play the level to its end unhurt, and start it afresh', async () => {
  const { engine, hero, find, key, until, runTo, jumpTo } = await startGame();
  const hurt = vi.spyOn(hero, 'hurt');
  const leap = (from: number, to: number) => {
    runTo(from);
    jumpTo(to);
  };
  const waitFor = (name: string, column: number) =>
    until(() => Math.abs(find(name).centerX - column * TILE) < 1);
  const stomp = (name: string) => {
    const beetle = find(name);
    until(() => beetle.centerX - hero.centerX < 24);
    jumpTo(0);
    until(() => beetle.destroyed);
  };

  runTo(24.2);
  leap(24.8, 28.5);
  waitFor('beetle-1', 27);
  leap(33.6, 37.5);
  leap(39.8, 43);
  leap(44, 45.5);
  jumpTo(47);
  jumpTo(50);
  leap(56.5, 60);
  waitFor('beetle-2', 58);
  runTo(69);
  waitFor('ferry', 71.75);
  jumpTo(71.5);
  waitFor('ferry', 81.25);
  jumpTo(84);
  leap(86.8, 90.5);
  runTo(91.5);
  key('Space');
  runTo(93);
  until(() => hero.y < 15 * TILE);
  jumpTo(96);
  leap(103.6, 107.8);
  leap(109.6, 113.8);
  waitFor('beetle-3', 125);
  leap(115.6, 119.8);
  stomp('beetle-3');
  runTo(126);
  until(() => find('elevator').y > 20.9 * TILE);
  jumpTo(129);
  until(() => find('elevator').y < 16.1 * TILE);
  jumpTo(133);
  key('ArrowRight');
  until(() => find('results'));
  key('ArrowRight', false);

  expect(hurt).not.toHaveBeenCalled();
  expect(hero.state).toBe('won');
  expect(hero.coins).toBeGreaterThan(15);

  engine.step(30);
  key('Space');
  until(() => hero.destroyed);
  engine.step(2);
  expect(find('hero').centerX).toBe(5 * TILE);
  expect((find('coins') as Text).text).toBe('0/40');
  expect(find('beetle-3').alpha).toBe(1);
  expect(find('results')).toBeFalsy();
});

test.each([
  ['a tap', 2, 0.8, 1.8],
  ['a held button', 40, 3.1, 3.6],
])('%s decides how high a jump goes', async (_name, held, least, most) => {
  const { engine, key, feetRow } = await startGame();
  let height = 0;
  for (let step = 0; step < 40; step++) {
    key('PadSouth', step < held);
    engine.step();
    height = Math.max(height, 22 - feetRow());
  }
  expect(height).toBeGreaterThan(least);
  expect(height).toBeLessThan(most);
});

test.each([
  [3, true],
  [8, false],
])('a jump %i steps after running off an edge works: %s', async (steps, works) => {
  const { engine, hero, key, until, place } = await startGame();
  place(24, 19);
  key('ArrowRight');
  until(() => !hero.isGrounded);
  engine.step(steps);
  key('Space');
  engine.step();
  expect(hero.velocity.y < 0).toBe(works);
});

test.each([
  [1, true],
  [4, false],
])('a jump pressed at a height of %i tiles is kept: %s', async (tiles, isKept) => {
  const { engine, hero, key, until, place, feetRow } = await startGame();
  place(5, 16);
  until(() => feetRow() > 22 - tiles);
  key('Space');
  until(() => hero.isGrounded);
  engine.step();
  expect(hero.velocity.y < 0).toBe(isKept);
});

test('planks let the hero up, hold it, and let it down on Down', async () => {
  const { engine, key, jumpTo, place, feetRow } = await startGame();
  place(44.5, 22);
  jumpTo(0);
  expect(feetRow()).toBe(20);
  key('ArrowDown');
  engine.step(40);
  expect(feetRow()).toBe(22);
});

test.each([
  ['up two slopes', 12, 22, 21, 19],
  ['down a slope', 63.5, 18, 68, 21],
  ['over the last hill', 132.5, 16, 139.5, 16],
])('the hero runs %s at full speed, with no hop', async (_name, from, row, to, lastRow) => {
  const { engine, hero, key, place, feetRow } = await startGame();
  place(from, row);
  key('ArrowRight');
  engine.step(8);
  while (hero.centerX < to * TILE) {
    const { x } = hero;
    engine.step();
    expect([hero.x - x, hero.isGrounded]).toEqual([expect.closeTo(110 / 60), true]);
  }
  expect(feetRow()).toBe(lastRow);
});

test('the hero climbs the ladder, hangs on it, stands on top, comes down and jumps off', async () => {
  const { engine, hero, key, place, feetRow } = await startGame();
  const hold = (code: string, steps: number) => {
    key(code);
    engine.step(steps);
    key(code, false);
    engine.step(20);
  };
  place(91.2, 21);
  hold('ArrowUp', 64);
  expect([hero.centerX / TILE, feetRow(), hero.isClimbing]).toEqual([
    91.5,
    expect.closeTo(17),
    true,
  ]);
  hold('ArrowUp', 100);
  expect([feetRow(), hero.isGrounded]).toEqual([13, true]);
  hold('ArrowDown', 200);
  expect([feetRow(), hero.isClimbing]).toEqual([21, false]);
  key('ArrowUp');
  engine.step(16);
  key('Space');
  engine.step(12);
  expect([feetRow() < 18, hero.isClimbing]).toEqual([true, false]);
});

test('a coin counts once', async () => {
  const { engine, find, runTo } = await startGame();
  runTo(12);
  engine.step(30);
  expect((find('coins') as Text).text).toBe('3/40');
});

test.each([
  ['a beetle', 26, 22],
  ['thorns', 41.5, 22],
  ['water', 35.5, 22],
])('%s sends the hero back to the last flag', async (_name, column, row) => {
  const { hero, find, until, place } = await startGame();
  place(67.5, 21);
  place(column, row);
  until(() => hero.state === 'hurt');
  until(() => hero.state === 'playing');
  expect(hero.centerX).toBe(find('flag-2').centerX);
});

test.each([
  [51, 49, 14],
  [97, 95, 13],
])('the high coins can be reached from the cliff at column %i', async (start, edge, row) => {
  const { engine, hero, key, until, place, feetRow } = await startGame();
  place(start, 16);
  key('ArrowLeft');
  until(() => hero.centerX < edge * TILE);
  key('Space');
  engine.step();
  until(() => hero.isGrounded);
  expect(feetRow()).toBe(row);
});
