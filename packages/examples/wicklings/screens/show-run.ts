// What is one screen's own in a run: the camera, the HUD and the menus. It only reads the run, and
// reaches it by orders.

import { Entity, Label, addPause, followAll, notState, type SceneScope } from 'waggle-engine';
import type { Hero } from '../rules/hero.js';
import { MUTED } from '../style.js';
import { Compass } from './compass.js';
import { Curtain } from './curtain.js';
import { Hud } from './hud.js';
import { createResult } from './result.js';
import { createShop } from './shop.js';
import { hintsOf, type Table } from './table.js';
import { addTouchControls, usesFinger } from './touch.js';
import { button, languageButton, pin, soundButton } from './widgets.js';

/** Seconds for which the last blow is seen, before the result. */
const AFTERMATH = { won: 2.5, lost: 1.5 };

export function showRun(scope: SceneScope, table: Table): void {
  addTouchControls(scope, table);
  const overlay = scope.hud.add(notState(new Entity()));
  const displays = [
    overlay.add(new Compass(table, scope.hud)),
    overlay.add(new Curtain(table)),
    scope.hud.add(notState(new Hud(table))),
  ];
  // Online the run goes on under the pause menu, which freezes this scene.
  scope.on('afterstep', () => {
    if (table.isOnline && scope.frozen) for (const display of displays) display.update();
  });
  scope.hud.add(new Menus(table));
  addCamera(scope, table);
  // Side by side, the left view has the one pause menu.
  if (table.seats[0]!.hands !== 'right') addPauseMenu(scope, table);
}

function addCamera(scope: SceneScope, { game, run, seats }: Table): void {
  const { camera } = scope.engine;
  const heroes = (): Entity[] => seats.flatMap(({ index }) => run.heroAt(index) ?? []);
  // With no bounds, so that a hero by the outer wall is not under the HUD or a thumb.
  followAll(camera, heroes, { margin: 70, smoothing: 0.12 });

  const felt = notState({ jolts: run.effects.jolts });
  scope.on('afterstep', () => {
    if (run.effects.jolts > felt.jolts) camera.shake(3, 0.25);
    felt.jolts = run.effects.jolts;
    game.playMusic(run.floor.boss && !run.isOver ? 'lair' : 'cellar');
  });
}

function addPauseMenu(scope: SceneScope, table: Table): void {
  const { game, isOnline } = table;
  const { words, assets } = game;
  const pause = addPause(scope, {
    title: words.get(isOnline ? 'stillPlaying' : 'paused'),
    resume: words.get('resume'),
    onOpen(menu) {
      menu.add(soundButton(game));
      menu.add(languageButton(game));
      menu.add(button(words.get('quit'), game.quit));
      for (const hint of hintsOf(table, usesFinger(game)))
        menu.add(new Label(hint, { color: MUTED }));
    },
  });
  const options = { name: 'pause', image: assets.atlas.frame('pause'), focusable: false };
  scope.hud.add(pin(button(words.get('pause'), pause, options), 1, 0));
}

/** Shows the shop or the result, for as long as the run is in that phase. */
class Menus extends Entity {
  private readonly table: Table;
  private menu: Entity | undefined;
  /** Which phase, and whose hero, the menu is for. */
  private readonly shownFor: { phaseStep?: number; hero?: Hero } = {};

  constructor(table: Table) {
    super();
    this.table = table;
  }

  override update(): void {
    const { table, shownFor } = this;
    const { phase, phaseTime, phaseStep } = table.run;
    // One who joins late has none while the earlier part of the match is being run.
    const hero = table.run.heroAt(table.seats[0]!.index);
    if (shownFor.phaseStep !== phaseStep || shownFor.hero !== hero) {
      this.menu?.destroy();
      this.menu = undefined;
    }
    if (this.menu || !hero || !table.isSettled()) return;
    Object.assign(shownFor, { phaseStep, hero });
    const isResultDue = (phase === 'won' || phase === 'lost') && phaseTime > AFTERMATH[phase];
    if (phase === 'shop') this.menu = this.parent!.add(createShop(table));
    else if (isResultDue) this.menu = this.parent!.add(createResult(table));
  }
}
