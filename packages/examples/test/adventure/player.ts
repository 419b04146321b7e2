import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { Engine, MemoryStore, ScenesPlugin, Tester, findEntityByName, record } from 'waggle-engine';
import type { Entity } from 'waggle-engine';
import type { Hero } from '../../adventure/level/hero.js';
import { VIEW, setUp } from '../../adventure/set-up.js';

export const TILE = 16;

export function findFiles() {
  vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL('../../public/adventure', import.meta.url)));
}

export function createEngine() {
  findFiles();
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  onTestFinished(() => engine.destroy());
  return engine;
}

/** A store that holds a journey under way. */
export function savedAt(campfire: string, found: string[] = [], spent: string[] = []) {
  const data = { campfire, found: ['owl', 'torch', 'frog', 'snail', ...found], spent };
  return new MemoryStore({ 'three-embers': JSON.stringify({ version: 1, data }) });
}

/** Opens the game in Node at its title, and returns ways to play it. Places are given in tiles. */
export async function openGame(store = new MemoryStore(), { isRecorded = false } = {}) {
  const engine = createEngine();
  const recorder = isRecorded ? record(engine) : undefined;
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

  return { engine, game, tester, scenes, recorder, find, hero, begin, place };
}

export type Player = Awaited<ReturnType<typeof openGame>>;
