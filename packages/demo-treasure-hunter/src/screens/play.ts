import { sequence, type SceneDefinition, type SequenceItem } from 'waggle-engine';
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

  /** The joystick and the pause button are there only during play, so they never cover a menu. */
  function setPlaying(playing: boolean): void {
    game.joystick.enabled = hud.pauseButton.visible = playing;
  }

  function pause(): void {
    if (!hud.pauseButton.visible || level.outcome) return;
    setPlaying(false);
    game.scenes.push(pauseScreen(game));
  }

  /** From top to bottom: a function is called, `until` waits for something, and `do` picks what follows. */
  const story: SequenceItem[] = [
    () => hud.showHint('Get the treasure!'),
    { until: () => level.treasure.isCarried || level.outcome },
    () => level.outcome || hud.showHint('Now run for the door!'),
    { until: () => level.outcome },
    { do: endRun },
  ];

  /** Shows the outcome now, and returns the rest of the story. */
  function endRun(): SequenceItem[] {
    setPlaying(false);
    game.audio.stopMusic({ fade: 0.2 });
    const hasWon = level.outcome === 'won';
    // Saved at once, in case the player does not wait for the menu.
    const row = hasWon ? game.profile.addTime(level.seconds) : undefined;
    if (hasWon) hud.showBanner('You won!', COLORS.gold);
    else hud.showBanner('You lost!', COLORS.red);

    const openMenu = (): void =>
      hasWon ? openWinMenu(game, level.seconds, row) : openLossMenu(game);
    return [MENU_DELAY, () => hud.clearMessage(), openMenu];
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
      sequence(hud, story);
    },

    update() {
      // The joystick belongs to the page, so a rewind does not put it back.
      game.joystick.enabled = hud.pauseButton.visible;
      if (game.controls.wasPressed('pause')) pause();
    },

    uncover() {
      setPlaying(!level.outcome);
    },
  };
}
