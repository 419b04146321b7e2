import { expect, test } from 'vitest';
import { MemoryStore, rich, type RichText, type Viewport } from 'waggle-engine';
import type { Enemy } from '../../adventure/enemies/enemy.js';
import { ENGLISH } from '../../adventure/words/english.js';
import { JAPANESE } from '../../adventure/words/japanese.js';
import { TILE } from './controls.js';
import { openGame, savedAt } from './player.js';

async function playFrom(store: MemoryStore) {
  const player = await openGame(store);
  player.begin();
  return player;
}

test('the owl speaks the chosen language, and hands over the torch', async () => {
  const { tester, game, find, begin } = await openGame();
  tester.click('日本語');
  tester.click('New game');
  begin();
  tester.hold('ArrowRight', 90);
  expect(tester.find<RichText>('speech').text).toContain('かがり火が消えて');
  while (find('speech')) tester.press('Space');
  expect(game.progress.count('torch')).toBe(1);
  tester.press('KeyX');
  expect(find('spark')).toBeDefined();
});

test('Enter starts the game after a click beside the menu', async () => {
  const { tester, find } = await openGame();
  tester.click({ x: 10, y: 190 });
  tester.press('Enter');
  tester.stepUntil(() => find('hero'), { maxSteps: 120 });
  expect(find('New game')).toBeFalsy();
});

test('both languages have the same pages, with the same colored words and values', () => {
  const pages = ({ talks, news }: typeof ENGLISH) => [
    ...Object.values(talks).flat(),
    ...Object.values(news),
  ];
  const marks = (page: string) => {
    rich(page, { throwKey: 'X', throwPad: 'X', embers: 1 });
    return new Set(page.match(/\[\w+\]|\{\w+\}/g));
  };
  expect(pages(JAPANESE).map(marks)).toEqual(pages(ENGLISH).map(marks));
});

test('a bat does not see through rock, and chases once it sees', async () => {
  const { engine, game, tester, place, hero } = await playFrom(savedAt('fire-deep'));
  const { id } = game.assets.map.findObjects({ class: 'bat' }).find(({ x }) => x === 144 * TILE)!;
  const bat = tester.find<Enemy>(`bat-${id}`);
  place(144, 31.5);
  expect(Math.abs(hero().centerY - bat.centerY)).toBeLessThan(125);
  expect(bat.isChasing).toBe(false);

  place(150, 27);
  engine.step(45);
  expect(bat.isChasing).toBe(true);
  expect(bat.centerX).toBeGreaterThan(145 * TILE);
});

test('thorns take a heart and stop time for a moment, and a berry from the bag heals', async () => {
  const { engine, game, tester, place, hero } = await playFrom(savedAt('fire-mouth', ['berry-1']));
  place(75, 19);
  engine.step();
  expect(hero().hearts).toBe(4);
  expect(engine.time.dt).toBe(0);
  tester.stepUntil(() => engine.time.dt > 0, { maxSteps: 10 });

  tester.click('bag-button');
  engine.step(2);
  tester.click('bag-berry');
  expect(hero().hearts).toBe(5);
  expect(game.progress.count('berry')).toBe(0);
});

test('the gate opens only for the key, and the beacon burns only with three embers', async () => {
  const { game, tester, place, hero } = await playFrom(
    savedAt('fire-deep', ['ember-hill', 'ember-cave']),
  );
  place(158, 36);
  tester.hold('ArrowRight', 90);
  expect(hero().centerX).toBeLessThan(160 * TILE);
  game.progress.find('key');
  tester.hold('ArrowRight', 90);
  expect(hero().centerX).toBeGreaterThan(161 * TILE);

  place(217, 10);
  expect(tester.find<RichText>('news').text).toContain('You have 2');
  expect(game.progress.hasFound('beacon')).toBe(false);
});

test('after fainting, and in a new visit, the hero wakes at the last campfire with all it found', async () => {
  const store = savedAt('start');
  const first = await playFrom(store);
  first.place(70.5, 8);
  first.place(88.5, 19);
  const fainting = first.hero();
  fainting.hearts = 1;
  first.place(75, 19);
  first.tester.stepUntil(() => fainting.destroyed);

  for (const { game, hero, find, tester } of [first, await playFrom(store)]) {
    expect(hero().centerX).toBe(88.5 * TILE);
    expect(hero().hearts).toBe(5);
    expect(game.progress.count('ember')).toBe(1);
    expect(find('ember-hill')).toBeUndefined();
    const { camera } = tester.find<Viewport>('minimap');
    expect(camera.x + camera.width / 2).toBeCloseTo(hero().centerX, 0);
  }
});

test('a damaged save gives a new game, which saves again', async () => {
  const store = new MemoryStore({ 'three-embers': '{"version":1,"data":{"found":7}}' });
  const { place } = await playFrom(store);
  place(70.5, 8);
  expect(store.getItem('three-embers')).toContain('ember-hill');
});

test('a rebound key works, is kept, and is named by the owl', async () => {
  const store = new MemoryStore();
  const first = await openGame(store);
  first.tester.click('Controls');
  first.engine.step(2);
  first.tester.click('Throw: X / X');
  first.tester.press('KeyK');

  const { tester, find } = await playFrom(store);
  tester.hold('ArrowRight', 90);
  let heard = '';
  while (find('speech')) {
    heard += tester.find<RichText>('speech').text;
    tester.press('Enter');
  }
  expect(heard).toContain('Throw sparks with K');
  tester.press('KeyX');
  expect(find('spark')).toBeUndefined();
  tester.press('KeyK');
  expect(find('spark')).toBeDefined();
});

test('a pad alone starts, runs, jumps, throws and pauses', async () => {
  const { engine, tester, scenes, find, hero } = await openGame(savedAt('start'));
  tester.press('PadSouth');
  tester.stepUntil(() => !!find('hero') && !scenes.changing);
  const { x, y } = hero();
  tester.hold(['PadRight', 'PadSouth', 'PadWest'], 15);
  expect(hero().x).toBeGreaterThan(x + 10);
  expect(hero().y).toBeLessThan(y - 40);
  expect(find('spark')).toBeDefined();

  for (const isPaused of [true, false]) {
    tester.press('PadStart');
    engine.step(2);
    expect(!!find('Paused')).toBe(isPaused);
  }
});

test('fingers alone start, run, jump and throw, also on a second visit to the level', async () => {
  const { engine, tester, scenes, find, hero } = await openGame(savedAt('start'));
  const tap = (target: Parameters<typeof tester.click>[0]) => {
    tester.click(target, { kind: 'touch' });
    tester.stepUntil(() => !scenes.changing);
  };
  for (let visit = 0; visit < 2; visit++) {
    tap('Continue');
    const { x, y } = hero();
    tap({ x: engine.width - 84, y: engine.height - 30 });
    expect(find('spark')).toBeDefined();
    tap({ x: engine.width - 35, y: engine.height - 45 });
    expect(hero().y).toBeLessThan(y);
    tester.drag(
      { x: 45, y: engine.height - 45 },
      { x: 80, y: engine.height - 45 },
      { kind: 'touch' },
    );
    expect(hero().x).toBeGreaterThan(x);
    tap('pause-button');
    tap('To the title');
  }
});

test('a new game erases a journey only after asking', async () => {
  const { game, tester } = await openGame(savedAt('fire-deep'));
  tester.click('New game');
  expect(game.progress.campfire).toBe('fire-deep');
  tester.click('Erase');
  expect(game.progress.campfire).toBe('start');
});

test('a stick that leans as it is pushed up talks to a friend again', async () => {
  const { engine, game, tester, place, find } = await playFrom(savedAt('start'));
  const owl = game.assets.map.object('owl');
  place(owl.x / TILE, owl.y / TILE);
  expect(find('speech')).toBeFalsy();
  const stick = { x: 45, y: engine.height - 45 };
  tester.drag(stick, { x: stick.x + 16, y: stick.y - 35 }, { kind: 'touch' });
  expect(find('speech')).toBeTruthy();
});

test.each([
  [false, 'is saved'],
  [true, 'could not save'],
])('with a full store (%s), a campfire says "%s"', async (isFull, words) => {
  const store = savedAt('start');
  const { engine, game, tester, place } = await playFrom(store);
  if (isFull) {
    store.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }
  const fire = game.assets.map.object('fire-mouth');
  place(fire.x / TILE, fire.y / TILE);
  engine.step();
  expect(tester.find<RichText>('news').text).toContain(words);
});

test("the moth's bar shows its health", async () => {
  const { engine, tester, find } = await playFrom(savedAt('start'));
  const { width } = find('moth-health')!;
  tester.find<Enemy>('moth').health /= 2;
  engine.step();
  expect(find('moth-health')!.width).toBe(width / 2);
});
