import { Column, Entity, RectangleShape, type BitmapText } from 'waggle-engine';
import { DESCENT_TIME } from '../rules/run.js';
import { GOLD, INK, SEAT_COLORS, WAX } from '../style.js';
import { floorOf, hintsOf, type Table } from './table.js';
import { isTouched } from './touch.js';
import { caption, pin } from './widgets.js';

/** Seconds for which a floor's name is shown, and on the first floor, the keys. */
const SHOWN = { name: 3, keys: 9 };

/** What lies over the whole view: the dark between floors, a rewind's tint, and each floor's name. */
export class Curtain extends Entity {
  private readonly table: Table;
  private readonly shade = this.add(new RectangleShape());
  private readonly number: BitmapText;
  private readonly heading: BitmapText;
  private readonly banner: Entity;
  private readonly hints: Entity;

  constructor(table: Table) {
    super();
    const { game } = (this.table = table);
    this.number = caption(game, '');
    this.heading = caption(game, '', { pixelSize: 2, color: GOLD });
    const children = [this.number, this.heading];
    this.banner = this.add(pin(new Column({ children, align: 'center', gap: 0 }), 0.5, 0.24));
    this.hints = this.add(
      pin(new Column({ children: createHints(table), align: 'center', gap: 1 }), 0.5, 0.68),
    );
  }

  override update(): void {
    const { run, game } = this.table;
    const { phase, phaseTime, floor, floorIndex } = run;
    const { shade, engine } = this;
    this.width = shade.width = engine!.width;
    this.height = shade.height = engine!.height;
    const isRewinding = run.hourglass.stepsLeft > 0;
    const descent = phase === 'shop' ? 1 : phase === 'descend' ? phaseTime / DESCENT_TIME : 0;
    shade.fill = isRewinding ? '#6a4bd8' : INK;
    shade.alpha = isRewinding ? 0.3 : Math.max(descent * 0.75, 1 - floor.age * 2);

    this.number.text = floorOf(this.table);
    this.heading.text = game.words.get(floor.level.name);
    this.banner.visible = phase === 'fight' && floor.age < SHOWN.name;
    this.hints.visible = phase === 'fight' && !floorIndex && floor.age < SHOWN.keys;
  }
}

function createHints(table: Table): Entity[] {
  const { game, seats, isOnline } = table;
  const { words } = game;
  const lines = hintsOf(table, isTouched(game.engine));
  const colors = seats.map(({ index }) => SEAT_COLORS[index]!);
  const hints = lines.map((line, index) => caption(game, line, { color: colors[index] ?? WAX }));
  if (!isOnline) return hints;
  const you = words.get(seats[0]!.index ? 'youAreBlue' : 'youAreGold');
  return [caption(game, you, { color: colors[0]! }), ...hints];
}
