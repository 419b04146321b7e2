// These ask the map where things are, so they hold when you change the level or the hero's numbers.

import { expect, onTestFinished, test } from 'vitest';
import { Engine, Tester, type Entity } from 'waggle-engine';
import { VIEW, setUp } from '../src/game.js';
import type { Hero } from '../src/hero.js';
import { Beetle } from '../src/things/beetle.js';
import { Coin } from '../src/things/coin.js';
import { Flag } from '../src/things/flag.js';
import { Hive } from '../src/things/hive.js';

function descendants(entity: Entity): Entity[] {
  return entity.children.flatMap((child) => [child, ...descendants(child)]);
}

async function startGame() {
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  onTestFinished(() => engine.destroy());
  await setUp(engine);
  const player = new Tester(engine);
  const hero = player.find<Hero>('hero');
  engine.step();
  player.stepUntil(() => hero.isGrounded);

  /** Puts the hero on the first thing of a kind, and returns that thing. */
  function visit(kind: new (...args: never[]) => Entity) {
    const thing = descendants(engine.stage).find((entity) => entity instanceof kind)!;
    hero.teleport(thing.centerX - hero.width / 2, thing.y + thing.height - hero.height);
    engine.step(2);
    return thing;
  }

  return { engine, player, hero, visit };
}

test.each([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
])('on %s the hero runs and faces that way', async (key, direction) => {
  const { player, hero } = await startGame();
  const { x } = hero;
  player.hold(key, 5);
  expect([Math.sign(hero.x - x), hero.facing]).toEqual([direction, direction]);
});

test('a held button jumps higher than a tap, and the hero comes down again', async () => {
  const { engine, player, hero } = await startGame();
  const ground = hero.y;
  const jump = (stepsHeld: number) => {
    let [steps, height] = [0, 0];
    player.stepUntil(() => {
      engine.input.setKey('Space', steps++ < stepsHeld);
      height = Math.max(height, ground - hero.y);
      return height > 0 && hero.isGrounded;
    });
    return height;
  };
  const tap = jump(1);
  expect(jump(Infinity)).toBeGreaterThan(tap);
});

test('a coin counts once, and goes', async () => {
  const { player, hero, visit } = await startGame();
  const coin = visit(Coin);
  player.stepUntil(() => coin.destroyed);
  expect(hero.coins).toBe(1);
});

test('a beetle sends the hero back to the last flag', async () => {
  const { player, hero, visit } = await startGame();
  const flag = visit(Flag);
  visit(Beetle);
  expect(hero.state).toBe('hurt');
  player.stepUntil(() => hero.state === 'playing');
  expect(hero.centerX).toBeCloseTo(flag.centerX);
});

test('the hive ends the run, and a jump starts another', async () => {
  const { engine, player, hero, visit } = await startGame();
  visit(Hive);
  expect(hero.state).toBe('won');
  engine.step(120);
  player.press('Space');
  player.stepUntil(() => hero.destroyed);
  expect(player.find<Hero>('hero')).toMatchObject({ state: 'playing', coins: 0 });
});
