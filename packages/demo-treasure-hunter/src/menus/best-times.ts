import { Column, Label, Row } from 'waggle-engine';
import type { Game } from '../game.js';
import type { BestTime } from '../profile.js';
import { COLORS, formatTime } from '../theme.js';
import { MenuButton, centered, openMenu } from './menu.js';

/** Pixels that a name may take before it would push its time out of line. */
const NAME_WIDTH = 200;

export function openBestTimes(game: Game): void {
  const back = new MenuButton(game, 'Back', () => menu.close());
  const menu = openMenu(game, 'Best times', [bestTimesTable(game), back]);
}

/** The row that is `newest` is shown in gold. */
export function bestTimesTable(game: Game, newest?: BestTime): Column {
  const table = new Column({ name: 'best times table', gap: 2, padding: 8 });
  const { bestTimes } = game.profile.data;
  if (bestTimes.length === 0) table.add(centered('Nobody has escaped yet.', COLORS.paleStone));

  bestTimes.forEach((row, index) => {
    const color = row === newest ? COLORS.gold : COLORS.white;
    const name = new Label(`${index + 1}.  ${shorten(game, row.name)}`, { color });
    const time = new Label(formatTime(row.seconds), { color });
    table.add(new Row({ justify: 'space-between', children: [name, time] }));
  });
  return table;
}

/** Ten letters always fit, but ten emoji do not. */
function shorten({ engine, ui }: Game, name: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  let shown = name;
  while (engine.measureText(shown, ui.theme.font) > NAME_WIDTH && characters.pop()) {
    shown = `${characters.join('')}...`;
  }
  return shown;
}
