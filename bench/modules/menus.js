// Grids, tooltips, markup, a second player and a change of language, at a usual size and ten times it.
import { Button, Column, Engine, Grid, Label, Strings, Tooltip, UIMenu } from 'waggle-engine';
import { UIPlayer, rich } from 'waggle-engine';

const ROUNDS = 150;
const SIZE = 40;

const newEngine = () => Engine.headless({ width: 800, height: 800, seed: 1 });
const many = (count, create) => Array.from({ length: count }, (_, i) => create(i));
const buttons = (count) => many(count, (i) => new Button(`Item ${i}`));

function idle(menu) {
  const engine = newEngine();
  engine.hud.add(menu);
  return () => engine.step();
}

function tooltips(count) {
  const engine = newEngine();
  const children = buttons(count);
  const [first] = children.map((button) => button.add(new Tooltip('It does a thing')));
  engine.hud.add(new Grid({ columns: 8, children }));
  const mouse = { id: 1, kind: 'mouse', x: 5, y: 5, button: 0 };
  engine.input.queue({ type: 'pointer', action: 'move', ...mouse });
  engine.step(60);
  if (!first.isShown) throw new Error('A tooltip should be shown.');
  return () => engine.step();
}

function twoPlayers(count) {
  const engine = newEngine();
  const [first, second] = many(2, () =>
    engine.hud.add(new Grid({ columns: 8, wrapsFocus: true, children: buttons(count) })),
  );
  first.set(UIMenu);
  new UIPlayer(engine, second, { keys: { down: ['KeyS'] } });
  return () => {
    for (const down of [true, false])
      for (const code of ['ArrowDown', 'KeyS']) engine.input.setKey(code, down);
    engine.step();
  };
}

function language(count) {
  const engine = newEngine();
  const strings = new Strings(engine, 'en', {
    en: { coins: { one: '{count} coin', other: '{count} coins' } },
    fr: { coins: { one: '{count} pièce', other: '{count} pièces' } },
  });
  const children = many(count, (i) => new Label(strings.get('coins', { count: i })));
  engine.hud.add(new Column({ children }));
  return () => {
    strings.language = strings.language === 'en' ? 'fr' : 'en';
    engine.step();
  };
}

const CASES = {
  'an idle grid of buttons': (count) => idle(new Grid({ columns: 8, children: buttons(count) })),
  'buttons with tooltips, one shown': tooltips,
  'idle buttons with markup': (count) =>
    idle(new Column({ children: many(count, (i) => new Button(rich`[b]Item[/b] ${i}`)) })),
  'two players who each move through a grid': twoPlayers,
  'a change of language for labels': language,
};

/** Microseconds for one call, over a few of them. */
function time(run) {
  const start = performance.now();
  for (let i = 0; i < 3; i++) run();
  return ((performance.now() - start) / 3) * 1000;
}

export default async function menus() {
  return Object.entries(CASES).map(([name, create]) => {
    const runs = [create(SIZE), create(SIZE * 10)];
    // The least of many short runs leaves out what else the machine is doing.
    const least = runs.map(() => Infinity);
    for (let round = 0; round < ROUNDS; round++)
      runs.forEach((run, i) => (least[i] = Math.min(least[i], time(run))));
    const [small, large] = least;
    return {
      name: `Menus: ${name}, ${SIZE * 10} over ${SIZE}`,
      ratio: large / small,
      target: 12,
      detail: `${large.toFixed(0)} µs against ${small.toFixed(0)} µs`,
    };
  });
}
