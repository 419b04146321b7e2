// Plays the whole game by the keyboard alone. It looks at the game as a player would, and changes nothing.

import { Engine, MemoryStore, record } from 'waggle-engine';
import { Enemy } from '../../adventure/enemies/enemy.js';
import { VIEW } from '../../adventure/set-up.js';
import { TILE, takeControls, type Player } from './controls.js';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'KeyX'];

export async function recordWin() {
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  const recorder = record(engine);
  const player = await takeControls(engine, new MemoryStore());
  playToTheEnd(player);
  if (!player.game.progress.hasFound('beacon'))
    throw new Error('The route has not lit the beacon.');
  return recorder.recording;
}

function playToTheEnd({ engine, game, tester, find, hero: findHero, begin }: Player) {
  begin();
  const hero = findHero();
  const stage = hero.parent!;
  const toward = (x: number) => (x < hero.centerX ? 'ArrowLeft' : 'ArrowRight');

  /** One step with just these keys down. Then it listens to whoever speaks. */
  function step(...keys: string[]) {
    for (const key of KEYS) engine.input.setKey(key, keys.includes(key));
    engine.step();
    if (hero.state === 'fainted')
      throw new Error(`The hero fainted at column ${hero.centerX / TILE}.`);
    while (find('speech')) {
      engine.step(150);
      tester.press('Enter');
    }
  }

  function until(isDone: () => unknown, keys: () => string[]) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 4000)
        throw new Error(`At ${hero.centerX / TILE}, ${hero.y / TILE}, never: ${isDone}`);
      step(...keys());
    }
  }

  function nearestThreat() {
    const gap = (enemy: Enemy) => Math.abs(enemy.centerX - hero.centerX);
    return stage.children
      .flatMap((child) => [child, ...child.children])
      .filter((child) => child instanceof Enemy)
      .filter((enemy) => enemy.isChasing && Math.abs(enemy.centerY - hero.centerY) < 70)
      .filter((enemy) => gap(enemy) < (enemy.name === 'moth' ? 110 : 80))
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  function fight(enemy: Enemy) {
    if (hero.hearts <= 2 && game.progress.count('berry') > 0) {
      tester.press('KeyC');
      engine.step(2);
      tester.click('bag-berry');
    }
    const isFacing = (enemy.centerX - hero.centerX) * hero.facing >= 0;
    if (!isFacing) return [toward(enemy.centerX)];
    return enemy.y + enemy.height < hero.y - 14 ? ['KeyX', 'ArrowUp'] : ['KeyX'];
  }

  const isAt = (column: number) => Math.abs(hero.centerX - column * TILE) < 2;

  function walkTo(column: number) {
    until(
      () => isAt(column) && hero.isGrounded,
      () => {
        const threat = nearestThreat();
        return threat ? fight(threat) : isAt(column) ? [] : [toward(column * TILE)];
      },
    );
  }

  function leap(from: number, to: number) {
    walkTo(from);
    step('Space', toward(to * TILE));
    until(
      () => hero.isGrounded,
      () => (isAt(to) ? ['Space'] : ['Space', toward(to * TILE)]),
    );
    step();
  }

  function climb(column: number, row: number) {
    walkTo(column + 0.5);
    const key = row * TILE < hero.y ? 'ArrowUp' : 'ArrowDown';
    until(
      () => hero.isGrounded && Math.abs(hero.y + hero.height - row * TILE) < 1,
      () =>
        Math.abs(hero.centerX - (column + 0.5) * TILE) > 6
          ? [toward((column + 0.5) * TILE)]
          : [key],
    );
  }

  // Over the hills, and up the lookout.
  climb(51, 17);
  climb(57, 10);
  leap(59.7, 63);
  leap(65.2, 68.5);
  walkTo(70.5);
  until(
    () => hero.y > 14 * TILE && hero.isGrounded,
    () => ['ArrowDown'],
  );
  leap(72.8, 76.5);
  leap(77.2, 80.5);

  // Down into the cave, and along the gallery for the key.
  climb(110, 35);
  leap(133.8, 137.5);
  leap(138.2, 141.6);
  climb(151, 27);
  walkTo(122.5);
  climb(151, 36);

  // Through the gate, past the moth, and up to the summit.
  walkTo(175);
  until(
    () => !find('moth'),
    () => (nearestThreat() ? fight(nearestThreat()!) : []),
  );
  walkTo(175);
  climb(195, 22);
  climb(201, 12);
  walkTo(215);
  until(
    () => find('the-end'),
    () => ['ArrowRight'],
  );
}
