import { Column, Grid, Label, Panel, Row, Sprite, Tooltip, rich } from 'waggle-engine';
import { UIMenu, UIPlayer, UIRect, type Button, type Entity } from 'waggle-engine';
import type { Hero } from '../rules/hero.js';
import { canBuy, priceOf, type Upgrade } from '../rules/shop.js';
import { MUTED, SEAT_COLORS } from '../style.js';
import type { Seat, Table } from './table.js';
import { usesFinger } from './touch.js';
import { button } from './widgets.js';

const COUNTER_WIDTH = 120;
/** In a narrower view, a tooltip beside one counter could cover the other. */
const ROOMY_WIDTH = 470;

/** A counter for each player at this screen. It is no dialog, which would shut out the pause. */
export function createShop(table: Table): Entity {
  const { game, run, seats } = table;
  const { words } = game;
  const counters = seats.map((seat) => new Counter(table, seat, run.heroAt(seat.index)!));
  const hint = new Label(words.get('shopHint'), { color: MUTED, align: 'center', maxWidth: 200 });
  const heading = new Label(words.get('shop'), { heading: true });
  const children = [heading, new Grid({ children: counters, columns: seats.length }), hint];
  const shop = new Panel({ children, name: 'shop', align: 'center' });
  return shop.set(UIRect).set(UIMenu, { keepsFocus: true });
}

class Counter extends Column {
  private readonly table: Table;
  private readonly hero: Hero;
  private readonly purse = new Label('');
  private readonly wares = new Map<Upgrade, Button>();
  private readonly ready: Button;
  private shown = '';

  constructor(table: Table, seat: Seat, hero: Hero) {
    super({ name: `counter ${seat.index}`, width: COUNTER_WIDTH, gap: 2 });
    const { engine, words, assets } = table.game;
    const { atlas } = assets;
    this.table = table;
    this.hero = hero;
    const flame = new Sprite(atlas.frame(`flame${seat.index}-0`));
    this.add(new Row({ children: [flame, this.purse], justify: 'center' }));

    const outerSide = seat === table.seats.at(-1) ? 'right' : 'left';
    const isTouch = usesFinger(table.game);
    const side = engine.width >= ROOMY_WIDTH ? outerSide : isTouch ? 'above' : 'below';
    for (const name of hero.offers) {
      const label = rich(words.get('ware', { name: words.get(name), price: priceOf(hero, name) }));
      const options = { name, image: atlas.frame(`icon-${name}`) };
      const ware = this.add(button(label, () => table.order(seat, 'buy', name), options));
      const [effect, level] = [words.get(`${name}-tip`), name === 'mend' ? 0 : hero.levels[name]];
      const tip = level ? words.get('owned', { tip: effect, level }) : effect;
      ware.add(new Tooltip(rich(tip), { side, delay: 0.1, maxWidth: 96 }));
      this.wares.set(name, ware);
    }
    this.ready = this.add(button(words.get('ready'), () => table.order(seat, 'ready')));

    const color = SEAT_COLORS[seat.index]!;
    const keys = { actions: seat.controls, actionNames: { activate: 'dash' }, color } as const;
    if (seat.hands !== 'whole') new UIPlayer(engine, this, keys);
    // A focused ware shows its tooltip, which on a phone would lie over the others.
    (isTouch ? this.ready : this.wares.values().next().value!).focus();
  }

  override update(): void {
    const { hero, table } = this;
    const { words } = table.game;
    const { coins, health, maxHealth, isReady } = hero;
    const isClosing = table.run.heroes.some(({ isReady }) => isReady);
    const seconds = Math.ceil(table.run.patience);
    const news = `${coins} ${isReady} ${isClosing} ${seconds}`;
    if (news === this.shown) return;
    this.shown = news;
    this.purse.text = rich(words.get('purse', { coins, health, maxHealth }));
    if (isClosing) this.ready.label = words.get(isReady ? 'waiting' : 'hurry', { seconds });
    // A ware that cannot be bought stays in reach of the keys, so that its tooltip can be read.
    for (const [name, ware] of this.wares) {
      ware.alpha = canBuy(hero, name) ? 1 : 0.45;
      if (!hero.offers.includes(name)) ware.label = words.get('sold');
    }
  }
}
