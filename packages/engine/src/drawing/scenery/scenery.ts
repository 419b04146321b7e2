import { Entity, type EntityOptions } from '../../core/index.js';
import { FONT_ARRIVED, PerView } from '../offscreen/seams.js';
import { isBehind, placementOf } from '../../core/seams.js';
import { visibleArea } from '../offscreen/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { measureExtent, type Extent } from './extent.js';
import { CELL, Cells } from './cells.js';
import { markStill } from '../../core/state/seams.js';

/** The options of a {@link Scenery}. */
export interface SceneryOptions extends EntityOptions, Partial<Pick<Scenery, 'margin'>> {
  /** False lets its children update. Default true. */
  frozen?: boolean;
}

interface Entry extends Extent {
  readonly child: Entity;
}

/** The entries around one view in draw order, which serve until what it wants leaves `area`. */
class Nearby {
  readonly wanted: Extent = { left: 0, top: 0, right: 0, bottom: 0 };
  area: Extent | undefined;
  entries: Entry[] = [];
  readonly inView: Entity[] = [];
}

/**
 * A container for any number of entities that stay where they are. A frame costs only what is in
 * view, and looks as it would with a plain `Entity`. It is `frozen` by default, so its children do
 * not update. After moving, turning or resizing one that has been drawn, call `refresh`.
 */
export class Scenery extends Entity {
  /** How far a child may draw outside its box, as an outline does, in pixels. Default 32. */
  margin: number;

  readonly #cells = new Cells<Entry>();
  readonly #entries = new Map<Entity, Entry>();
  /** Children are measured when next drawn, so that one can be placed after it is added. */
  readonly #unmeasured = new Set<Entity>();
  readonly #view = { x: 0, y: 0, width: 0, height: 0 };
  readonly #nearby = new PerView(() => new Nearby());

  constructor(options: SceneryOptions = {}) {
    super(options);
    this.frozen = options.frozen ?? true;
    this.margin = checkNotNegative(options.margin ?? 32, 'margin');
  }

  /** Takes note that `entity`, at any depth in here, has a new place or size. Default: all have. */
  refresh(entity: Entity = this): void {
    check(
      entity instanceof Entity && this.contains(entity),
      'The entity',
      'in this Scenery',
      entity,
    );
    if (entity === this) for (const child of this.children) this.childChanged(child);
    else if (entity.parent === this) this.childChanged(entity);
    else this.refresh(entity.parent!);
  }

  override paintChildren(renderer: Renderer): void {
    if (this.#unmeasured.size) this.#measure();
    const view = visibleArea(renderer, this.#view);
    const nearby = this.#nearby.get(renderer);
    const { wanted, inView } = nearby;
    wanted.left = view.x - this.margin;
    wanted.top = view.y - this.margin;
    wanted.right = view.x + view.width + this.margin;
    wanted.bottom = view.y + view.height + this.margin;

    const entries = this.#entriesOf(nearby);
    if (!this.#areInOrder(entries)) entries.sort(this.#compare);
    let count = 0;
    for (let i = 0; i < entries.length; i++) {
      if (overlaps(entries[i]!, wanted)) inView[count++] = entries[i]!.child;
    }
    inView.length = count;
    renderer.drawEntities(inView);
  }

  /** @internal */
  [FONT_ARRIVED](): void {
    this.refresh();
  }

  protected override childChanged(child: Entity): void {
    const entry = this.#entries.get(child);
    if (entry) {
      this.#cells.delete(entry);
      this.#entries.delete(child);
      this.#nearby.clear();
    }
    if (child.parent === this) this.#unmeasured.add(child);
    else this.#unmeasured.delete(child);
    this.#markChanged();
  }

  /** Text has its true size only in an engine. */
  protected override engineChanged(): void {
    if (this.engine) this.refresh();
    else this.#markChanged();
  }

  /** Captures share one copy of its children until the next change. */
  #markChanged(): void {
    const { childList } = placementOf(this);
    if (childList) markStill(childList, { restored: this.#measureAnew });
  }

  readonly #measureAnew = (): void => {
    for (const child of [...this.#entries.keys(), ...this.#unmeasured]) this.childChanged(child);
    this.refresh();
  };

  #measure(): void {
    for (const child of this.#unmeasured) {
      const { left, top, right, bottom } = measureExtent(child);
      const entry = { left, top, right, bottom, child };
      this.#entries.set(child, entry);
      this.#cells.add(entry);
    }
    this.#unmeasured.clear();
    this.#nearby.clear();
  }

  #entriesOf(nearby: Nearby): Entry[] {
    const { wanted } = nearby;
    if (nearby.area && fitsClosely(wanted, nearby.area)) return nearby.entries;
    const slack = CELL / 2;
    const area = {
      left: wanted.left - slack,
      top: wanted.top - slack,
      right: wanted.right + slack,
      bottom: wanted.bottom + slack,
    };
    nearby.area = area;
    return (nearby.entries = this.#cells.near(area).filter((entry) => overlaps(entry, area)));
  }

  /** Sorting allocates, and is seldom needed. */
  #areInOrder(entries: readonly Entry[]): boolean {
    for (let i = 1; i < entries.length; i++) {
      if (this.#compare(entries[i - 1]!, entries[i]!) > 0) return false;
    }
    return true;
  }

  /** The order of `Entity.drawOrder`, which would have to look at every child. */
  readonly #compare = ({ child: first }: Entry, { child: second }: Entry): number =>
    isBehind(first, second, this.sortByBottom) ? -1 : 1;
}

function overlaps(a: Extent, b: Extent): boolean {
  return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}

/** True when `inner` is inside `outer`, and has not shrunk to a small part of it by a zoom. */
function fitsClosely(inner: Extent, outer: Extent): boolean {
  return (
    inner.left >= outer.left &&
    inner.top >= outer.top &&
    inner.right <= outer.right &&
    inner.bottom <= outer.bottom &&
    outer.right - outer.left < inner.right - inner.left + CELL * 2
  );
}
