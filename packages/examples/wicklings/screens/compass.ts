import { Entity, Sprite, UIRect, angleTo, magnitude, type Point } from 'waggle-engine';
import type { Table } from './table.js';

/** Pixels between an arrow and the view's edge, or a part of the HUD. */
const MARGIN = 18;

/** At the view's edge, an arrow and a picture for each goal or partner that is out of sight. */
export class Compass extends Entity {
  private readonly table: Table;
  private readonly hud: Entity;
  private used = 0;

  /** The arrows keep clear of what is pinned in `hud`. */
  constructor(table: Table, hud: Entity) {
    super({ name: 'compass' });
    this.table = table;
    this.hud = hud;
  }

  override update(): void {
    const { floor, heroes, phase } = this.table.run;
    this.visible = phase === 'fight';
    this.used = 0;
    for (const goal of floor.goals)
      this.#pointAt(goal, goal === floor.stairs ? 'icon-stairs' : 'brazier');
    for (const hero of heroes) this.#pointAt(hero, hero.health ? `candle${hero.seat}-0` : 'stub');
    if (floor.boss?.engine) this.#pointAt(floor.boss.center, 'boss-head');
    this.children.forEach((mark, index) => (mark.visible = index < this.used));
  }

  #pointAt(target: Point, picture: string): void {
    const { width, height, camera } = this.engine!;
    const { atlas } = this.table.game.assets;
    const middle = { x: width / 2, y: height / 2 };
    const seen = camera.toView(target);
    const [across, down] = [seen.x - middle.x, seen.y - middle.y];
    if (Math.abs(across) < middle.x && Math.abs(down) < middle.y) return;

    const mark = this.children[this.used++] ?? this.#addMark();
    const [needle, , icon] = mark.children as [Entity, Sprite, Sprite];
    // On an oval, which keeps clear of the thumbs in the corners.
    let share = 1 / magnitude({ x: across / (middle.x - MARGIN), y: down / (middle.y - MARGIN) });
    for (const part of this.hud.children) {
      if (part.has(UIRect) && part.width) share = Math.min(share, shareUpTo(part, middle, seen));
    }
    mark.teleport(middle.x + across * share, middle.y + down * share);
    needle.rotation = angleTo(middle, seen);
    icon.frame = atlas.frame(picture);
    icon.centerX = icon.centerY = 0;
  }

  #addMark(): Entity {
    const { atlas } = this.table.game.assets;
    const mark = this.add(new Entity({ scaleX: 0.75, scaleY: 0.75 }));
    mark.add(new Entity()).add(new Sprite(atlas.frame('arrow'), { x: 11, y: -4.5 }));
    mark.add(new Sprite(atlas.frame('badge'), { x: -11.5, y: -11.5 }));
    mark.add(new Sprite(atlas.frame('brazier')));
    return mark;
  }
}

/** How much of the way from `from` to `to` can be gone before it comes near `box`. */
function shareUpTo(box: Entity, from: Point, to: Point): number {
  const span = (axis: 'x' | 'y', size: number): number[] =>
    [box[axis] - MARGIN, box[axis] + size + MARGIN]
      .map((edge) => (edge - from[axis]) / (to[axis] - from[axis]))
      .sort((a, b) => a - b);
  const [across, down] = [span('x', box.width), span('y', box.height)];
  const [entry, exit] = [Math.max(across[0]!, down[0]!), Math.min(across[1]!, down[1]!)];
  return entry > 0 && entry < exit ? entry : Infinity;
}
