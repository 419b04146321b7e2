import { expect, test, vi } from 'vitest';
import type { ParticleEmitter, Text } from 'waggle-engine';
import { BLOBS } from '../src/rules.js';
import { formatTime } from '../src/theme.js';
import { openGame, startAlone, startPlaying, type Player } from './play.js';

/** The names of the sounds that are played from now on, in order. */
function listen({ game }: Player, method: 'play' | 'playMusic' = 'play') {
  const { mock } = vi.spyOn(game.audio, method);
  const nameOf = (sound: unknown) =>
    Object.entries(game.assets).find((entry) => entry[1] === sound);
  return () => mock.calls.map(([sound]) => nameOf(sound)![0]);
}

function countParticles(player: Player) {
  const emitters = player.find('effects').children as ParticleEmitter[];
  return emitters.reduce((sum, { count }) => sum + count, 0);
}

test.each([
  ['ArrowLeft', 'side', true],
  ['ArrowRight', 'side', false],
  ['ArrowUp', 'up', false],
  ['ArrowDown', 'down', false],
])('on %s the explorer faces that way, strides, and then stands', async (code, clip, flipX) => {
  const player = await startAlone();
  const { explorer } = player;
  const heard = listen(player);
  player.hold(code, 9);
  expect([explorer.playing, explorer.flipX, explorer.frameIndex]).toEqual([clip, flipX, 1]);
  player.engine.step(30);
  expect([explorer.playing, explorer.flipX, explorer.frameIndex]).toEqual([clip, flipX, 0]);
  expect(heard()).toEqual(['stepSound']);
});

test.each([true, false])('a hit sounds and splashes once, with shake %s', async (shake) => {
  const player = await startPlaying();
  player.game.profile.data.settings.shake = shake;
  const heard = listen(player);
  const shaken = vi.spyOn(player.engine.camera, 'shake');
  player.explorer.health = 10 * BLOBS.damage;
  player.suffer(10);
  expect(heard()).toEqual(['hitSound']);
  expect(countParticles(player)).toBe(16);
  expect(shaken).toHaveBeenCalledTimes(shake ? 1 : 0);
});

test('a run to the door is heard, and told to a screen reader', async () => {
  const player = await openGame();
  const [effects, music] = [listen(player), listen(player, 'playMusic')];
  const announce = vi.spyOn(player.game.ui, 'announce');
  player.press('Enter');
  player.waitForLevel();
  player.win();
  expect(music()).toEqual(['dungeonMusic']);
  expect(effects().filter((name) => !/step|hit/.test(name))).toEqual([
    'clickSound',
    'pickupSound',
    'winSound',
  ]);
  expect(announce.mock.calls.flat()).toEqual([
    'Get the treasure!',
    'Now run for the door!',
    'You won!',
  ]);
  expect(player.level.door.frame).toBe(player.game.assets.atlas.frame('door-open.png'));
});

test('the clock shows the run so far, and stops with it', async () => {
  const player = await startAlone();
  const clock = player.find<Text>('clock');
  player.engine.step(60);
  expect(clock.text).toBe('1.0 s');
  player.win();
  player.engine.step(60);
  expect(clock.text).toBe(formatTime(player.level.seconds, 1));
});
