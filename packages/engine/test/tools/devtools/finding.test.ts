import { expect, test } from 'vitest';
import { CollisionWorld, Engine, Entity } from '../../../src/index.js';
import { collisionWorldsOf } from '../../../src/tools/debug/seams.js';
import { wholeOf } from '../../../src/tools/devtools/pick.js';
import { messageOf } from '../../../src/tools/devtools/words.js';

const box = (size: number, name?: string) => new Entity({ name, width: size, height: size });

test('Pick takes a hero for its sprite, and not a map for one of its coins', () => {
  const map = Engine.headless().stage.add(box(500, 'map'));
  const hero = map.add(box(12, 'hero'));
  const sword = hero.add(box(16, 'sword'));
  const coin = map.add(box(8));
  expect(wholeOf(hero.add(box(16)).add(box(16)))).toBe(hero);
  expect(wholeOf(sword)).toBe(sword);
  expect(wholeOf(coin)).toBe(coin);
});

test('Boxes finds a collision world that the game has not named', () => {
  const engine = Engine.headless();
  const world = new CollisionWorld();
  world.add(engine.stage.add(box(8)));
  expect(collisionWorldsOf(engine).has(world)).toBe(true);
});

test('an error is told with its first cause', () => {
  const cause = new Error('Wrapped', { cause: new Error('No hero') });
  expect(messageOf(new Error('No level', { cause }))).toBe(
    'No level\nCause: Wrapped\nCause: No hero',
  );
  expect(messageOf(new Error('No level: No hero', { cause }))).toBe('No level: No hero');
});
