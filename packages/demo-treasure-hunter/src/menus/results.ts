import type { Entity } from 'waggle-engine';
import type { Game } from '../game.js';
import type { BestTime } from '../profile.js';
import { COLORS, formatTime } from '../theme.js';
import { bestTimesTable } from './best-times.js';
import { MenuButton, centered, openMenu, saveWarning } from './menu.js';
import { openNameEntry } from './name-entry.js';

/** `row` is the win's place among the best times, if it has one. */
export function openWinMenu(game: Game, seconds: number, row?: BestTime): void {
  if (row) openNameEntry(game, row, (signed) => openTimes(game, seconds, signed));
  else openTimes(game, seconds);
}

export function openLossMenu(game: Game): void {
  openResults(game, 'You lost!', [centered('The blobs got you.', COLORS.slime)]);
}

function openTimes(game: Game, seconds: number, newest?: BestTime): void {
  openResults(game, 'You won!', [
    centered(`Your time: ${formatTime(seconds)}`),
    bestTimesTable(game, newest),
    saveWarning(game),
  ]);
}

function openResults(game: Game, title: string, rows: Entity[]): void {
  const again = new MenuButton(game, 'Play again', game.play);
  const quit = new MenuButton(game, 'Quit to title', game.showTitle);
  openMenu(game, title, [...rows, again, quit], { dismissible: false });
}
