import { AudioPlugin, GamepadPlugin, ScenesPlugin, UIPlugin, keepState } from 'waggle-engine';
import type { Engine, Gamepads, Joystick, Mixer, SaveStore, SceneStack, UI } from 'waggle-engine';
import type { GameAssets } from './assets.js';
import { createControls, type Controls } from './controls.js';
import { watchDevice, type Device } from './device.js';
import { followWindow } from './layout.js';
import { applySettings } from './menus/settings.js';
import { Profile } from './profile.js';
import { loadWithBar, type AskToRetry } from './screens/loading.js';
import { playScreen } from './screens/play.js';
import { titleScreen } from './screens/title.js';
import { COLORS, THEME } from './theme.js';

const FADE = { fade: 0.4, fadeColor: COLORS.night };

/** What every part of the game shares. */
export interface Game {
  engine: Engine;
  assets: GameAssets;
  profile: Profile;
  device: Readonly<Device>;
  controls: Controls;
  joystick: Joystick;
  pads: Gamepads;
  audio: Mixer;
  scenes: SceneStack;
  ui: UI;
  showTitle(): void;
  /** Begins a new run. */
  play(): void;
}

/**
 * Loads the game and shows its title. It touches no DOM, so the same code runs on a page, in a test
 * under `Engine.headless` and in a replay. Saves go to `store`, or else to `localStorage`.
 */
export async function setUpGame(
  engine: Engine,
  store?: SaveStore,
  askToRetry?: AskToRetry,
): Promise<Game> {
  engine.background = COLORS.night;
  const game: Game = {
    engine,
    assets: await loadWithBar(engine, askToRetry),
    profile: new Profile(engine, store),
    device: watchDevice(engine),
    controls: createControls(engine),
    joystick: engine.enableJoystick({ scale: 1.25 }),
    pads: engine.use(GamepadPlugin),
    audio: engine.use(AudioPlugin),
    scenes: engine.use(ScenesPlugin),
    ui: engine.use(UIPlugin),
    showTitle: () => game.scenes.switch(titleScreen(game), FADE),
    play: () => game.scenes.switch(playScreen(game), FADE),
  };
  // A rewind finds only what is in fields, and most screens hold the game in closures.
  keepState(engine, game);
  Object.assign(game.ui.theme, THEME);
  followWindow(game);
  applySettings(game);
  engine.start(titleScreen(game));
  return game;
}
