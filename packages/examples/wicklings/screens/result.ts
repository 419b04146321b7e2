import { Dialog, Grid, Label, rich, type Entity } from 'waggle-engine';
import { floorOf, type Table } from './table.js';
import { button, shareLink } from './widgets.js';

export function createResult(table: Table): Entity {
  const { game, run, seats } = table;
  const { words } = game;
  const { score, seed, kills } = run;
  const lines = [
    rich(words.get(game.keepScore(score) ? 'record' : 'score', { score })),
    floorOf(table),
    words.get('kills', { count: kills, time: toClock(run.seconds) }),
    words.get('seed', { seed }),
  ];
  const [link, share] = shareLink(game, words.get('share'), { seed });
  const choices = [
    button(words.get('again'), () => table.order(seats[0]!, 'again')),
    button(words.get('newDungeon'), () => table.order(seats[0]!, 'new')),
    ...(share ? [share] : []),
    button(words.get('quit'), game.quit),
  ];
  const children = [
    ...lines.map((line) => new Label(line, { align: 'center' })),
    new Grid({ columns: 2, children: choices }),
    ...(link ? [link] : []),
  ];
  const title = words.get(run.phase === 'won' ? 'won' : 'lost');
  return new Dialog(title, { children, dismissible: false, align: 'center', textAlign: 'center' });
}

function toClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
