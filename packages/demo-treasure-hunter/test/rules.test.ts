// These take their numbers from rules.ts, so they hold whatever you change there.

import { describe, expect, test } from 'vitest';
import type { Point } from 'waggle-engine';
import { BLOBS, DOOR, EXPLORER, TREASURE, VIEW, WALLS } from '../src/rules.js';
import { STRIDE, startAlone, startPlaying } from './play.js';

/** Matches a place, give or take the rounding of fractions. */
const near = (x: number, y: number) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const placeOf = ({ x, y }: Point) => ({ x, y });

test('everything starts in its place', async () => {
  const player = await startPlaying();
  const { door, explorer, treasure, blobs } = player.level;
  expect(placeOf(door)).toEqual(DOOR);
  expect([explorer.x, explorer.centerY]).toEqual([EXPLORER.startX, VIEW.height / 2]);
  expect(treasure.x + treasure.width).toBe(VIEW.width - TREASURE.margin);
  expect(treasure.centerY).toBe(VIEW.height / 2);
  expect(blobs).toHaveLength(BLOBS.count);
  blobs.forEach(({ x }, index) => expect(x).toBe(BLOBS.firstX + index * BLOBS.spacing));
  expect(player.find('health bar').inHud).toBe(true);
});

describe('the explorer', () => {
  test.each([
    [['ArrowLeft'], -1, 0],
    [['KeyA'], -1, 0],
    [['ArrowRight'], 1, 0],
    [['KeyD'], 1, 0],
    [['ArrowUp'], 0, -1],
    [['KeyW'], 0, -1],
    [['ArrowDown'], 0, 1],
    [['KeyS'], 0, 1],
    [['ArrowRight', 'ArrowDown'], Math.SQRT1_2, Math.SQRT1_2],
  ])('walks at its speed on %j, and stops with the keys', async (keys, across, down) => {
    const player = await startAlone();
    const { x, y } = player.explorer;
    player.hold(keys, 3);
    player.engine.step(3);
    expect(placeOf(player.explorer)).toEqual(near(x + 3 * STRIDE * across, y + 3 * STRIDE * down));
  });

  test('follows the joystick at the same speed', async () => {
    const player = await startAlone();
    const { joystick } = player.game;
    const { x, y } = player.explorer;
    joystick.hold({ x: joystick.baseX + 20, y: joystick.baseY });
    player.engine.step(3);
    expect(placeOf(player.explorer)).toEqual(near(x + 3 * STRIDE, y));
  });

  test('stops at all four walls', async () => {
    const player = await startAlone();
    const { explorer } = player;
    const longEnough = Math.ceil((2 * VIEW.width) / STRIDE);
    player.hold(['ArrowLeft', 'ArrowUp'], longEnough);
    expect(placeOf(explorer)).toEqual(near(WALLS.x, WALLS.y));
    player.hold('ArrowDown', longEnough);
    player.hold('ArrowRight', longEnough);
    expect(placeOf(explorer)).toEqual(
      near(WALLS.width - explorer.width, WALLS.height - explorer.height),
    );
  });
});

describe('the blobs', () => {
  test('start at heights that the seed decides', async () => {
    const heights = async (seed: number) => (await startPlaying({ seed })).blobs.map(({ y }) => y);
    expect(await heights(7)).toEqual(await heights(7));
    expect(await heights(7)).not.toEqual(await heights(8));
  });

  test('move at their speed, neighbours in opposite directions', async () => {
    const { engine, blobs } = await startPlaying();
    const middle = VIEW.height / 2;
    for (const blob of blobs) blob.y = middle;
    engine.step();
    blobs.forEach(({ y }, index) => {
      expect(y - middle).toBeCloseTo(((index % 2 ? -1 : 1) * BLOBS.speed) / 60);
    });
  });

  test('turn at the top and the bottom wall', async () => {
    const { engine, blobs, explorer } = await startPlaying();
    const paths = blobs.map(() => [] as number[]);
    const stepsInALap = (2 * WALLS.height * 60) / BLOBS.speed;
    for (let step = 0; step < 2 * stepsInALap; step++) {
      explorer.health = BLOBS.damage;
      engine.step();
      if (step >= stepsInALap) blobs.forEach(({ y }, index) => paths[index]!.push(y));
    }
    for (const path of paths) {
      expect(Math.min(...path)).toBe(WALLS.y);
      expect(Math.max(...path)).toBe(WALLS.height - blobs[0]!.height);
    }
  });
});

describe('health', () => {
  test('falls once in each step of contact, however many blobs touch, and the bar with it', async () => {
    const player = await startPlaying();
    const bar = player.find('health bar');
    const fullWidth = bar.width;
    player.suffer(1, BLOBS.count);
    const left = EXPLORER.health - BLOBS.damage;
    expect(player.explorer.health).toBe(left);
    expect(bar.width / fullWidth).toBeCloseTo(Math.max(0, left) / EXPLORER.health);
  });

  test('the explorer is faint only during contact', async () => {
    const player = await startPlaying();
    player.explorer.health = BLOBS.damage;
    player.suffer(1);
    expect(player.explorer.alpha).toBeLessThan(1);
    for (const blob of player.blobs) blob.x = WALLS.width;
    player.engine.step();
    expect(player.explorer.alpha).toBe(1);
  });

  test('the game is lost below 0, not at 0', async () => {
    const player = await startPlaying();
    player.explorer.health = BLOBS.damage;
    player.suffer(1);
    expect([player.explorer.health, player.level.outcome]).toEqual([0, null]);
    player.suffer(2);
    expect([player.find('health bar').width, player.banner]).toEqual([0, 'You lost!']);
  });
});

test('once touched, the treasure is carried, even at full speed', async () => {
  const player = await startAlone();
  const { explorer, treasure } = player.level;
  const lyingAt = placeOf(treasure);
  player.engine.step();
  expect(placeOf(treasure)).toEqual(lyingAt);
  player.bring(explorer, treasure);
  const { x, y } = TREASURE.carriedAt;
  for (const code of ['ArrowRight', 'ArrowUp', 'ArrowLeft']) {
    player.hold(code, 3);
    expect(placeOf(treasure)).toEqual(near(explorer.x + x, explorer.y + y));
  }
});

describe('the end', () => {
  test.each([1, 2, 3])('bringing the treasure to the door wins (seed %i)', async (seed) => {
    const player = await startPlaying({ seed });
    player.win();
    expect(player.banner).toBe('You won!');
  });

  test('the door does nothing without the treasure', async () => {
    const player = await startAlone();
    player.explorer.teleport(DOOR.x, DOOR.y);
    player.engine.step(10);
    expect(player.level.outcome).toBeNull();
  });

  test('standing among the blobs loses, and then nothing more happens', async () => {
    const player = await startPlaying();
    player.lose();
    player.engine.step();
    expect(player.banner).toBe('You lost!');
    const { x, health } = player.explorer;
    player.hold('ArrowLeft', 60);
    expect([player.explorer.x, player.explorer.health]).toEqual([x, health]);
  });

  test('Enter starts a fresh game', async () => {
    const player = await startPlaying();
    player.lose();
    player.waitForMenu();
    player.press('Enter');
    player.waitForLevel();
    expect(player.banner).toBeUndefined();
    expect(player.explorer).toMatchObject({ x: EXPLORER.startX, health: EXPLORER.health });
  });
});
