import type { Engine, Entity, Query } from '../../../core/index.js';
import { Behavior, Modal } from '../behavior.js';
import { Focusable, UIMenu } from '../components.js';
import type { UIEventQueue } from '../events.js';
import {
  enclosing,
  inDrawOrder,
  inTreeOrder,
  isFrozen,
  isLive,
  isUsable,
  lineage,
} from '../tree.js';

/** Which entity has the keyboard, and which modal entity, if any, confines all input. */
export class Focus {
  current: Entity | null = null;
  /** False after a pointer was used, when a focus ring would only distract. */
  isDrawn = true;

  readonly #engine: Engine;
  readonly #events: UIEventQueue;
  readonly #focusables: Query<readonly [typeof Focusable]>;
  readonly #modalQuery: Query<readonly [typeof Modal]>;
  /** Oldest first, each with what had the focus before it. */
  private readonly modals: { entity: Entity; opener: Entity | null }[] = [];
  /** What lost the keyboard's focus by being frozen, as a menu under another scene is. */
  private suspended: Entity[] = [];
  private toReveal: Entity | null = null;

  constructor(engine: Engine, events: UIEventQueue) {
    this.#engine = engine;
    this.#events = events;
    this.#focusables = engine.world.query(Focusable);
    this.#modalQuery = engine.world.query(Modal);
  }

  get modal(): Entity | undefined {
    return this.modals.at(-1)?.entity;
  }

  /** True when the player can work the entity now. */
  allows(entity: Entity): boolean {
    return (
      entity.engine === this.#engine && isUsable(entity) && (this.modal?.contains(entity) ?? true)
    );
  }

  canTake(entity: Entity): boolean {
    return entity.has(Focusable) && this.allows(entity);
  }

  isTabStop(entity: Entity): boolean {
    return this.canTake(entity) && entity.get(Focusable)!.tabIndex >= 0;
  }

  tabOrder(): Entity[] {
    return this.#sorted(this.#all().filter((entity) => this.isTabStop(entity)));
  }

  /** Where Tab goes from `from`. Past either end it is null, except in a modal, which wraps. */
  nextStop(from: Entity | null, backward: boolean): Entity | null {
    const order = this.#sorted(this.#all().filter((at) => at === from || this.isTabStop(at)));
    if (backward) order.reverse();
    return order[order.indexOf(from!) + 1] ?? (this.modal ? (order[0] ?? null) : null);
  }

  /** Where the focus is after a press that has met nothing focusable. */
  findRest(): Entity | null {
    if (this.modal || lineage(this.current).some(keepsFocus)) return this.current;
    return this.firstStopIn(keepsFocus);
  }

  /** The first stop inside an entity that passes `isMenu`, which only a `UIMenu` may do. */
  firstStopIn(isMenu: (entity: Entity) => boolean): Entity | null {
    if (!this.#engine.world.query(UIMenu).size) return null;
    return this.tabOrder().find((stop) => lineage(stop).some(isMenu)) ?? null;
  }

  /** Does nothing if the entity cannot take the focus. */
  moveTo(entity: Entity | null, reveal = true): void {
    const before = this.current;
    if (entity === before || (entity && !this.canTake(entity))) return;
    this.current = entity;
    this.toReveal = reveal ? entity : null;
    if (before?.has(Focusable)) before.get(Focusable)!.isFocused = false;
    if (entity) entity.get(Focusable)!.isFocused = true;
    this.#events.together(() => {
      if (before) this.#events.emit(before, 'blur', {});
      if (entity) this.#events.emit(entity, 'focus', {});
    });
  }

  /** Catches up with what the game has opened, closed, hidden, disabled or asked for. */
  update(): void {
    if (this.current && this.isDrawn && isFrozen(this.current)) {
      this.suspended.push(this.current);
      this.moveTo(null);
    }
    this.#trackModals();
    const { rows } = this.#focusables;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      if (!row[1].isFocused || row[0] === this.current) continue;
      row[1].isFocused = false;
      this.moveTo(row[0]);
    }
    const { current } = this;
    if (current && !(current.get(Focusable)?.isFocused && this.allows(current))) this.moveTo(null);
    if (this.suspended.length) this.#resume();
  }

  /** Scrolls a newly focused entity into view. It has to be laid out first. */
  reveal(): void {
    const entity = this.toReveal;
    if (!entity) return;
    this.toReveal = null;
    for (const ancestor of enclosing(entity).slice(1)) ancestor.get(Behavior)?.reveal?.(entity);
  }

  /** Without this, a gamepad would have nothing to move from in a menu that it came back to. */
  #resume(): void {
    const thawed = this.suspended.findLast((entity) => !isFrozen(entity));
    if (!thawed) return;
    this.suspended = this.suspended.filter((entity) => entity !== thawed);
    if (!this.current) this.moveTo(thawed);
  }

  #trackModals(): void {
    const modals = this.modals;
    if (!modals.length && !this.#modalQuery.size) return;
    for (let i = modals.length; i--;) {
      if (!modals[i] || isLive(modals[i]!.entity)) continue;
      const { opener } = modals.splice(i, 1)[0]!;
      if (modals[i]) modals[i]!.opener = opener;
      else this.moveTo(opener);
    }
    for (const [entity] of this.#modalQuery) {
      if (!isLive(entity) || modals.some((modal) => modal.entity === entity)) continue;
      // One that opened behind another waits its turn.
      if (this.modal && inDrawOrder([this.modal, entity])[0] === entity) continue;
      modals.push({ entity, opener: this.current });
      const order = this.tabOrder();
      this.moveTo(order.find((stop) => stop.get(Focusable)!.isFocused) ?? order[0] ?? entity);
    }
  }

  #all(): Entity[] {
    return this.#focusables.rows.map(([entity]) => entity);
  }

  #sorted(entities: Entity[]): Entity[] {
    const rank = (entity: Entity): number => Math.max(0, entity.get(Focusable)!.tabIndex);
    return inTreeOrder(entities).sort((a, b) => rank(a) - rank(b));
  }
}

function keepsFocus(entity: Entity): boolean {
  return !!entity.get(UIMenu)?.keepsFocus;
}
