import { Column, Entity, ProgressBar, Row, Sprite } from 'waggle-engine';
import type { BitmapText, Frame, Phrase, Renderer } from 'waggle-engine';
import { hourglassesLeft } from '../rules/hourglass.js';
import { GOLD, MUTED, RED } from '../style.js';
import { canRewind, floorOf, type Table } from './table.js';
import { caption, pin } from './widgets.js';

/** The top left corner: hearts, coins, hourglasses, and what to do next. */
export class Hud extends Column {
  private readonly table: Table;
  private readonly hearts: Tally[];
  private readonly hourglasses: Tally;
  private readonly coins: BitmapText;
  private readonly floor: BitmapText;
  private readonly task: BitmapText;
  private readonly boss: ProgressBar;

  constructor(table: Table) {
    super({ align: 'start', gap: 1 });
    const { game } = (this.table = table);
    const { atlas } = game.assets;
    this.hearts = [0, 1].map((seat) => {
      const hearts = new Tally(atlas.frame('heart'), atlas.frame('heart-lost'));
      this.add(new Row({ children: [new Sprite(atlas.frame(`flame${seat}-0`)), hearts], gap: 2 }));
      return hearts;
    });
    this.coins = caption(game, '', { color: GOLD });
    this.hourglasses = new Tally(atlas.frame('hourglass'));
    this.floor = caption(game, '', { color: MUTED });
    const purse = [new Sprite(atlas.frame('coin')), this.coins, this.hourglasses, this.floor];
    this.add(new Row({ children: purse, gap: 3 }));
    this.task = this.add(caption(game, '', { name: 'task' }));
    this.boss = this.add(new ProgressBar(game.words.get('boss'), { height: 7, color: RED }));
    pin(this, 0, 0);
  }

  override update(): void {
    const { table } = this;
    const { run, seats } = table;
    const { boss } = run.floor;
    this.visible = run.phase === 'fight' || run.phase === 'lost';
    this.hearts.forEach((hearts, seat) => {
      const hero = run.heroAt(seat);
      hearts.parent!.visible = !!hero;
      if (hero) hearts.show(hero.health, hero.maxHealth);
    });
    this.coins.text = seats.map(({ index }) => run.heroAt(index)?.coins ?? 0).join(' · ');
    this.hourglasses.show(canRewind(table) ? hourglassesLeft(run) : 0);
    this.floor.text = floorOf(table);
    this.task.text = run.isOver ? '' : this.#nextTask();
    this.boss.visible = !!boss;
    if (boss) this.boss.value = Math.max(0, boss.health / boss.maxHealth);
  }

  #nextTask(): Phrase {
    const { run, seats, game } = this.table;
    const { braziers, boss } = run.floor;
    const { words } = game;
    if (run.heroes.some(({ health }) => !health)) {
      const canHelp = seats.some(({ index }) => run.heroAt(index)?.health);
      return words.get(canHelp ? 'relight' : 'snuffed');
    }
    if (boss) return words.get('boss');
    const lit = braziers.filter(({ isOpen }) => !isOpen).length;
    if (lit === braziers.length) return words.get('takeStairs');
    return words.get('lightBraziers', { lit, braziers: braziers.length });
  }
}

/** A row of one picture, and then of another for what is missing. */
class Tally extends Entity {
  private readonly full: Frame;
  private readonly empty: Frame;
  private count = 0;
  private readonly box = { x: 0, y: 0, width: 0, height: 0 };

  constructor(full: Frame, empty = full) {
    super({ height: full.height });
    this.full = full;
    this.empty = empty;
  }

  show(count: number, most = count): void {
    this.count = count;
    this.width = most * this.full.width;
  }

  override paint(renderer: Renderer): void {
    const { box } = this;
    const width = (box.width = this.full.width);
    box.height = this.height;
    for (box.x = 0; box.x < this.width; box.x += width)
      renderer.drawFrame(box.x < this.count * width ? this.full : this.empty, box);
  }
}
