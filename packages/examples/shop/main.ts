import {
  Button,
  Column,
  Dropdown,
  Engine,
  Grid,
  Label,
  Panel,
  Strings,
  keepState,
} from 'waggle-engine';
import { Tooltip, UIMenu, UIPlayer, UIPlugin, UIRect, rich } from 'waggle-engine';
import { en, fr, pl } from './words.js';

const PRICES = { bread: 1, rope: 2, torch: 3, map: 5, sword: 12 };

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 380,
  height: 400,
  fit: 'expand',
  background: '#1a1d29',
});
const strings = new Strings(engine, 'en', { en, fr, pl });
const ui = engine.use(UIPlugin);
ui.theme.styles = { coin: { color: '#ffc83d', bold: true } };
ui.scale = 0.8;

function createCounter(number: number): Panel {
  const player = keepState(engine, { coins: 15 });
  const purse = new Label(rich(strings.get('purse', { count: player.coins })));
  const wares = (Object.keys(PRICES) as (keyof typeof PRICES)[]).map((key) => {
    const item = strings.get(key);
    const button = new Button(item);
    button.add(new Tooltip(rich(strings.get('price', { item, count: PRICES[key] }))));
    button.on('click', () => {
      if (player.coins >= PRICES[key]) player.coins -= PRICES[key];
      purse.text = rich(strings.get('purse', { count: player.coins }));
    });
    return button;
  });
  const title = new Label(strings.get('player', { number }), { heading: true });
  return new Panel({ children: [title, purse, new Grid({ columns: 3, children: wares })] });
}

const language = new Dropdown(strings.get('language'), {
  options: ['English', 'Français', 'Polski'],
  index: strings.languages.indexOf(strings.language),
});
language.on('change', () => (strings.language = strings.languages[language.index]!));

const [first, second] = [createCounter(1), createCounter(2)];
first.set(UIMenu);
new UIPlayer(engine, second, {
  keys: { up: ['KeyW'], left: ['KeyA'], down: ['KeyS'], right: ['KeyD'], activate: ['KeyF'] },
  pad: 2,
});

// Side by side where the view is wide enough, and else one above the other.
const counters = new Grid({ children: [first, second], align: 'center' });
engine.hud
  .add(new Column({ children: [new Column({ align: 'center', children: [language] }), counters] }))
  .set(UIRect, {
    anchorMin: { x: 0, y: 0.5 },
    anchorMax: { x: 1, y: 0.5 },
  });
engine.start();
