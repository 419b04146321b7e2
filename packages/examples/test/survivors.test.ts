import { expect, onTestFinished, test } from 'vitest';
import { Engine, Tester, distance, findEntityByName, playRecording, record } from 'waggle-engine';
import { VIEW, setUpGame } from '../survivors/game.js';
import { NIGHT_LENGTH, type Night } from '../survivors/night.js';

function createEngine() {
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  onTestFinished(() => engine.destroy());
  return engine;
}

async function startGame(engine = createEngine()) {
  await setUpGame(engine);
  const tester = new Tester(engine);
  const has = (name: string) => Boolean(findEntityByName(engine.world, name));
  engine.step();
  tester.click('Play');
  tester.stepUntil(() => has('night'));
  engine.step(20);
  return { engine, tester, has, night: tester.find<Night>('night') };
}

test('a flight into the moths earns an upgrade, and that replays', async () => {
  const engine = createEngine();
  const recorder = record(engine);
  const { tester, has, night } = await startGame(engine);
  engine.input.setKey('KeyD', true);
  tester.stepUntil(() => has('Level 2'), { maxSteps: 1200 });
  tester.click('One more spark');
  engine.step(30);
  expect(night.level).toBe(2);
  expect(night.firefly.weapons[1]!.children).toHaveLength(3);
  expect(night.kills).toBeGreaterThan(100);
  expect(night.horde.children).toHaveLength(5000);

  const again = createEngine();
  await playRecording(again, recorder.recording, () => setUpGame(again));
  expect(new Tester(again).find<Night>('night').kills).toBe(night.kills);
}, 180_000);

test('a pad flies and pauses, and the pause holds the night', async () => {
  const { engine, tester, night } = await startGame();
  tester.hold(['PadLeft'], 60);
  expect(night.firefly.x).toBeCloseTo(-95);
  tester.press('PadStart');
  const { elapsed } = night;
  engine.step(10);
  expect(night.elapsed).toBe(elapsed);
  tester.press('Escape');
  engine.step(10);
  expect(night.elapsed).toBeGreaterThan(elapsed);
});

test('the crowd closes in without collapsing', async () => {
  const { night } = await startGame();
  // The horde alone, so that no moth is burned.
  for (let step = 0; step < 900; step++) night.horde.update(1 / 30);
  const near = night.horde.moths.filter((moth) => distance(moth.center, night.firefly) < 100);
  expect(near.length).toBeGreaterThan(150);
  expect(near.length).toBeLessThan(400);
});

test('bites end the night, and so does dawn', async () => {
  const { engine, tester, has, night } = await startGame();
  for (const moth of night.horde.moths.slice(0, 50)) moth.teleport(-7, -7);
  engine.step(3);
  expect(has('The moths got you')).toBe(true);

  tester.click('Again');
  tester.stepUntil(() => night.destroyed);
  tester.find<Night>('night').elapsed = NIGHT_LENGTH - 1;
  tester.stepUntil(() => has('Dawn at last'), { maxSteps: 70 });
});
