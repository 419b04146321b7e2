import { Column, Row, TextInput } from 'waggle-engine';
import type { Game } from '../game.js';
import type { BestTime } from '../profile.js';
import { formatTime } from '../theme.js';
import { MenuButton, centered, openMenu } from './menu.js';

const MAX_NAME_LENGTH = 10;
const LETTER_ROWS = ['ABCDEFGHI', 'JKLMNOPQR', 'STUVWXYZ<'];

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

/** A keyboard for a player who has only a gamepad. */
function letterButtons(game: Game, field: TextInput): Column {
  const press = (letter: string): void => {
    // A name that is still selected is replaced, as it is by typing.
    const kept = field.value.slice(0, field.selectionStart);
    field.value = letter === '<' ? [...kept].slice(0, -1).join('') : kept + letter;
  };
  const toButton = (letter: string): MenuButton =>
    new MenuButton(game, letter, () => press(letter), { width: 34, height: 36 });
  const toRow = (letters: string): Row =>
    new Row({ justify: 'space-between', gap: 0, children: [...letters].map(toButton) });

  return new Column({ gap: 4, children: LETTER_ROWS.map(toRow) });
}
