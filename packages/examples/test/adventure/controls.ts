import { ScenesPlugin, Tester, findEntityByName } from 'waggle-engine';
import type { Engine, Entity, SaveStore } from 'waggle-engine';
import type { Hero } from '../../adventure/level/hero.js';
import { setUp } from '../../adventure/set-up.js';

export const TILE = 16;

/** Opens the game at its title, and returns ways to play it. Places are given in tiles. */
export async function takeControls(engine: Engine, store: SaveStore) {
  const game = await setUp(engine, store);
  const tester = new Tester(engine);
  const scenes = engine.use(ScenesPlugin);
  engine.step(3);

  const find = (name: string) => findEntityByName(engine.world, name) as Entity | undefined;
  const hero = () => tester.find<Hero>('hero');

  /** Presses the title's first button. */
  function begin() {
    tester.press('Enter');
    tester.stepUntil(() => !!find('hero') && !scenes.changing);
  }

  /** Puts the hero's feet at a place, for a test of one rule. */
  function place(column: number, row: number) {
    hero().teleport(column * TILE - hero().width / 2, row * TILE - hero().height);
    engine.step();
  }

  return { engine, game, tester, scenes, find, hero, begin, place };
}

export type Player = Awaited<ReturnType<typeof takeControls>>;
