import { AudioPlugin, type Engine } from 'waggle-engine';
import { loadGameAssets } from './assets.js';
import { createControls } from './controls.js';
import { createLevel } from './level.js';

/** One period of the tune, from a file that runs a little longer, so that no MP3 padding is in it. */
const MUSIC_LOOP = { loopStart: 0.1, loopEnd: 0.1 + 14.08 };

/** The least that the player sees. A wide or a tall screen shows more. */
export const VIEW = { width: 240, height: 208 };

/** Loads the game and starts it, on a page or under `Engine.headless(VIEW)`. */
export async function setUp(engine: Engine): Promise<void> {
  const assets = await loadGameAssets();
  const { map, sounds } = assets;

  engine.stage.add(map);
  engine.background = map.backgroundColor ?? engine.background;
  engine.use(AudioPlugin).playMusic(sounds.music, { ...MUSIC_LOOP, volume: 0.5, fade: 1 });
  engine.start(createLevel(assets, createControls(engine)));
}
