import { expect, onTestFinished, test } from 'vitest';
import { Engine, findEntityByName } from 'waggle-engine';
import { SPEED, VIEW, setUpGame } from '../src/game.js';

async function startGame() {
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  onTestFinished(() => engine.destroy());
  await setUpGame(engine);
  return { engine, hero: findEntityByName(engine.world, 'hero')! };
}

test('the hero walks at its speed', async () => {
  const { engine, hero } = await startGame();
  const { x } = hero;
  engine.input.setKey('ArrowLeft', true);
  engine.step();
  expect(x - hero.x).toBeCloseTo(SPEED * engine.stepLength);
});

test('the hero stops at the edge of the view', async () => {
  const { engine, hero } = await startGame();
  engine.input.setKey('ArrowDown', true);
  engine.step(Math.ceil(VIEW.height / SPEED / engine.stepLength));
  expect(hero.y + hero.height).toBe(VIEW.height);
});
