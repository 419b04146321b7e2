import { expect, test } from 'vitest';
import { MemoryStore } from 'waggle-engine';
import { formatTime } from '../src/theme.js';
import { openGame, startPlaying } from './play.js';

const KEY = 'treasure-hunter';

test('settings, the name and best times are there on the next visit', async () => {
  const store = new MemoryStore();
  const first = await startPlaying({ store });
  first.tap('Pause', 'Settings', 'Effects', 'Back', 'Resume');
  first.win();
  first.waitForMenu();
  first.game.ui.type('  Ada ');
  first.press('Enter');

  const { profile, audio } = (await openGame({ store })).game;
  expect([audio.musicVolume, audio.effectsVolume]).toEqual([0.6, 0.5]);
  expect(profile.data.name).toBe('Ada');
  expect(profile.data.bestTimes).toEqual([{ name: 'Ada', seconds: first.level.seconds }]);
});

test('the five fastest are kept, the earlier of a tie first', async () => {
  const { profile } = (await openGame()).game;
  [9, 4, 7, 4, 8, 5].forEach((seconds, i) => profile.sign(profile.addTime(seconds)!, `${i}`));
  expect(profile.addTime(8)).toBeUndefined();
  expect(profile.data.bestTimes.map(({ name }) => name).join('')).toBe('13524');
});

test("a blank name is not the last player's", async () => {
  const { profile } = (await openGame()).game;
  profile.sign(profile.addTime(4)!, 'Ada');
  profile.sign(profile.addTime(5)!, '   ');
  expect(profile.data.bestTimes.map(({ name }) => name)).toEqual(['Ada', 'Explorer']);
});

test('a reload during "You won!" keeps the time, under no name', async () => {
  const store = new MemoryStore();
  const player = await startPlaying({ store });
  player.game.profile.sign(player.game.profile.addTime(0.01)!, 'Ada');
  player.win();
  expect([player.banner, player.menu]).toEqual(['You won!', undefined]);
  const { bestTimes } = (await openGame({ store })).game.profile.data;
  expect(bestTimes[1]).toEqual({ name: 'Explorer', seconds: player.level.seconds });
});

test('a win in one tab and a setting in another are both kept', async () => {
  const store = new MemoryStore();
  const [winner, other] = [await startPlaying({ store }), await openGame({ store })];
  winner.win();
  winner.waitForMenu();
  other.tap('Settings', 'Music');
  winner.type('Ada');
  winner.press('Enter');
  other.tap('Effects');
  expect((await openGame({ store })).game.profile.data).toMatchObject({
    settings: { musicVolume: 0.5, effectsVolume: 0.5 },
    bestTimes: [{ name: 'Ada' }],
  });
});

test('a win that is too slow for the list asks for no name', async () => {
  const player = await startPlaying();
  for (let i = 0; i < 5; i++) player.game.profile.addTime(0.01);
  player.win();
  player.waitForMenu();
  expect([player.menu?.name, player.focused]).toEqual(['You won!', 'Play again']);
});

test('with storage blocked, a win is listed and the player is told', async () => {
  const refuse = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  const player = await startPlaying({
    store: { getItem: refuse, setItem: refuse, removeItem: refuse },
  });
  player.win();
  player.waitForMenu();
  player.press('Enter');
  expect(player.menuText.slice(2)).toEqual([
    '1.  Explorer',
    formatTime(player.level.seconds),
    'This browser cannot save.',
  ]);
});

test.each([
  ['cut short', (text: string) => text.slice(0, 30)],
  ['a volume out of range', (text: string) => text.replace('0.6', '-3')],
  ['a time that is no number', (text: string) => text.replace('12.5', '"fast"')],
  ['no settings', (text: string) => text.replace('"settings"', '"other"')],
])('a damaged save (%s) gives a fresh game, and is backed up', async (_name, damage) => {
  const store = new MemoryStore();
  (await openGame({ store })).game.profile.addTime(12.5);
  const damaged = damage(store.getItem(KEY)!);
  store.setItem(KEY, damaged);

  const { profile } = (await openGame({ store })).game;
  expect(profile.data.bestTimes).toEqual([]);
  profile.addTime(4);
  expect([profile.saveFailed, store.getItem(`${KEY}.backup`)]).toEqual([false, damaged]);
});

test.each([
  ['\u200b\u200b', 'Explorer'],
  ['\u2060 \u3164\u2800', 'Explorer'],
  ['👩\u200d🚀', '👩\u200d🚀'],
])('the name %j is listed as %j', async (name, listed) => {
  const { profile } = (await openGame()).game;
  expect(profile.sign(profile.addTime(5)!, name)!.name).toBe(listed);
});
