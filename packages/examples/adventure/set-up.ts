import { UIPlugin, type Engine, type SaveStore } from 'waggle-engine';
import { loadGameAssets } from './assets.js';
import { Game } from './game.js';
import { title } from './scenes/title.js';
import { THEME } from './style.js';

/** The least that the player sees. A wide or a tall screen shows more. */
export const VIEW = { width: 320, height: 208 };

/** Loads the game and starts it, on a page or under `Engine.headless(VIEW)`. */
export async function setUp(engine: Engine, store?: SaveStore): Promise<Game> {
  const assets = await loadGameAssets();
  const game = new Game(engine, assets, title, store);

  const ui = engine.use(UIPlugin);
  Object.assign(ui.theme, THEME);
  ui.scale = 0.5;

  engine.stage.add(assets.map);
  engine.background = assets.map.backgroundColor ?? engine.background;
  game.showTitle();
  engine.start();
  return game;
}
