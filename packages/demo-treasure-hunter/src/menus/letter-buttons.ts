// A keyboard for a player who has only a gamepad.

import { Column, Row, ScrollView, type TextInput } from 'waggle-engine';
import type { Game } from '../game.js';
import { fingerSize } from '../layout.js';
import { MenuButton } from './menu.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ<'];
/** What the menu's frame and a scroll bar leave for a row. */
const ROW_WIDTH = 326;
/** The height that the letters share with the field above them and the button below. */
const SHARED_HEIGHT = 310;
const MIN_SIZE = 34;
const GAP = 2;
/** Keeps the focus ring of an outer button in view. */
const PADDING = 5;

/** On a small screen the buttons grow to suit a finger, and then they scroll. */
export function letterButtons(game: Game, field: TextInput): ScrollView {
  const size = Math.max(MIN_SIZE, fingerSize(game.device));
  const perRow = Math.floor((ROW_WIDTH + GAP) / (size + GAP));
  const width = Math.floor((ROW_WIDTH + GAP) / perRow) - GAP;
  const buttons = LETTERS.map(
    (letter) => new MenuButton(game, letter, () => spell(field, letter), { width, height: size }),
  );

  const rows: Row[] = [];
  while (buttons.length) rows.push(new Row({ gap: GAP, children: buttons.splice(0, perRow) }));
  const fullHeight = rows.length * (size + GAP) - GAP + PADDING * 2;
  return new ScrollView({
    label: 'Letters',
    height: Math.min(fullHeight, SHARED_HEIGHT - game.ui.theme.controlHeight * 2),
    children: [new Column({ gap: GAP, padding: PADDING, children: rows })],
  });
}

function spell(field: TextInput, letter: string): void {
  // A name that is still selected is replaced, as it is by typing.
  const kept = field.value.slice(0, field.selectionStart);
  field.value = letter === '<' ? [...kept].slice(0, -1).join('') : kept + letter;
}
