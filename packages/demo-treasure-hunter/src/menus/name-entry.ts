import { TextInput } from 'waggle-engine';
import type { Game } from '../game.js';
import type { BestTime } from '../profile.js';
import { formatTime } from '../theme.js';
import { letterButtons } from './letter-buttons.js';
import { MenuButton, centered, openMenu } from './menu.js';

const MAX_NAME_LENGTH = 10;

/** Asks who has set a best time, and then calls `onDone` with its signed row. */
export function openNameEntry(
  game: Game,
  row: BestTime,
  onDone: (signed?: BestTime) => void,
): void {
  const lastName = game.profile.data.name;
  const field = new TextInput('Your name', { value: lastName, maxLength: MAX_NAME_LENGTH });
  // Selected, so that typing replaces the last name, and Enter keeps it.
  field.select();
  field.on('submit', () => menu.close());

  const rows = [
    centered(`${formatTime(row.seconds)} is one of the best times.\nWhat is your name?`),
    field,
    ...(game.pads.isConnected() ? [letterButtons(game, field)] : []),
    new MenuButton(game, 'Save', () => menu.close()),
  ];
  const menu = openMenu(game, 'You won!', rows, {
    onClose: () => onDone(game.profile.sign(row, field.value)),
  });
}
