import { cutscene, type SceneDefinition, type Script } from 'waggle-engine';
import { Level } from '../dungeon/level.js';
import type { Game } from '../game.js';
import { watchLayout } from '../layout.js';
import { openLossMenu, openWinMenu } from '../menus/results.js';
import { DUNGEON_LOOP } from '../music.js';
import { COLORS } from '../theme.js';
import { Hud } from './hud.js';
import { pauseScreen } from './pause.js';

/** Seconds from the end of a run to its menu: time to see it, and to let go of the keys. */
const MENU_DELAY = 1.5;

/** One run: the level, its HUD, and the way to the menus. */
export function playScreen(game: Game): SceneDefinition {
  const level = new Level(game);
  const hud = new Hud(game, level);
  let isPlaying = false;

  /** The joystick and the pause button are there only during play, so they never cover a menu. */
  function setPlaying(playing: boolean): void {
    isPlaying = game.joystick.enabled = hud.pauseButton.visible = playing;
  }

  function pause(): void {
    if (!isPlaying || level.outcome) return;
    setPlaying(false);
    game.scenes.push(pauseScreen(game));
  }

  /** Each `yield` waits: until something is true, or for some seconds. */
  function* story(): Script {
    hud.showHint('Get the treasure!');
    yield () => level.treasure.isCarried || level.outcome;
    if (!level.outcome) hud.showHint('Now run for the door!');
    yield () => level.outcome;

    setPlaying(false);
    game.audio.stopMusic({ fade: 0.2 });
    const hasWon = level.outcome === 'won';
    // Saved at once, in case the player does not wait for the menu.
    const row = hasWon ? game.profile.addTime(level.seconds) : undefined;
    if (hasWon) hud.showBanner('You won!', COLORS.gold);
    else hud.showBanner('You lost!', COLORS.red);
    yield MENU_DELAY;

    hud.clearMessage();
    if (hasWon) openWinMenu(game, level.seconds, row);
    else openLossMenu(game);
  }

  return {
    enter(scope) {
      scope.stage.add(level);
      scope.hud.add(hud);
      watchLayout(game, scope.signal, (layout) => hud.place(layout));
      hud.pauseButton.on('click', pause);
      // Nobody should lose while they are in another window.
      scope.on('blur', pause);
      scope.on('hide', pause);
      game.audio.playMusic(game.assets.dungeonMusic, { ...DUNGEON_LOOP, fade: 0.4 });
      setPlaying(true);
      cutscene(hud, story);
    },

    update() {
      if (game.controls.wasPressed('pause')) pause();
    },

    uncover() {
      setPlaying(!level.outcome);
    },
  };
}
