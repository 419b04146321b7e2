import { ScenesPlugin, type Engine } from 'waggle-engine';
import { loadGameAssets } from './assets.js';
import { Game } from './game.js';
import type { Outside } from './outside.js';
import { replayOnline } from './screens/online.js';
import { title } from './screens/title.js';

/** The least that the player sees. A wide or a tall screen shows more. */
export const VIEW = { width: 270, height: 270 };

/** Loads the game and starts it, on a page or under `Engine.headless(VIEW)`. */
export async function setUp(engine: Engine, outside: Outside): Promise<Game> {
  const showTitle = (room?: string): void =>
    engine.use(ScenesPlugin).switch(title, { data: { game, room } });
  const game: Game = new Game(engine, await loadGameAssets(), outside, () => showTitle());
  if (replayOnline(game)) return game;
  showTitle(outside.address?.room);
  engine.start();
  return game;
}
