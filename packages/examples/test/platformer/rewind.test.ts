import { expect, test, vi } from 'vitest';
import { AudioPlugin, Tester, playRecording, record, Engine } from 'waggle-engine';
import { setUp } from '../../platformer/set-up.js';
import { startGame } from './player.js';

test('each step with R held undoes one, and play goes on from there', async () => {
  const { engine, hero, key } = await startGame();
  key('ArrowRight');
  const path = Array.from({ length: 40 }, () => (engine.step(), hero.x));
  key('ArrowRight', false);
  key('KeyR');
  const back = Array.from({ length: 20 }, () => (engine.step(), hero.x));
  expect(back).toEqual(path.slice(19, 39).reverse());

  key('KeyR', false);
  engine.step(30);
  expect(hero.velocity.x, 'the key that was held then does not stick').toBe(0);
  expect(hero.x).toBeGreaterThan(path[19]!);
});

test('it goes back five seconds, and there time stands still', async () => {
  const { engine, key } = await startGame();
  engine.step(499);
  key('KeyR');
  engine.step(400);
  expect(engine.time.step).toBe(200);
});

test('a death is undone, in silence', async () => {
  const { engine, hero, key, runTo } = await startGame();
  runTo(6);
  const { x } = hero;
  hero.hurt();
  engine.step(100);
  expect(hero.x).toBeLessThan(x);

  const play = vi.spyOn(engine.use(AudioPlugin), 'play');
  key('KeyR');
  key('Space');
  engine.step(50);
  expect(hero.state).toBe('hurt');
  engine.step(50);
  expect([hero.state, hero.x, hero.children[0]!.alpha]).toEqual(['playing', x, 1]);
  expect(play).not.toHaveBeenCalled();
});

test('a run with a rewind in it replays', async ({ onTestFinished }) => {
  await startGame();
  const [first, second] = [Engine.headless(), Engine.headless()];
  onTestFinished(() => [first, second].forEach((engine) => engine.destroy()));
  const recorder = record(first, { checksumInterval: 1 });
  await setUp(first);
  const tester = new Tester(first);
  for (const code of ['ArrowRight', 'KeyR', 'Space', 'ArrowRight']) tester.hold(code, 30);
  await playRecording(second, recorder.recording, setUp);
  expect(second.time.step).toBe(first.time.step);
});

test('the pause menu holds the game and mutes it', async () => {
  const { engine, hero, key } = await startGame();
  const tester = new Tester(engine);
  tester.press('Escape');
  const { x } = hero;
  tester.hold('ArrowRight', 20);
  tester.click('Sound');
  expect([hero.x, engine.use(AudioPlugin).muted]).toEqual([x, true]);

  tester.click('Resume');
  key('ArrowRight');
  engine.step(20);
  expect(hero.x).toBeGreaterThan(x);
});
