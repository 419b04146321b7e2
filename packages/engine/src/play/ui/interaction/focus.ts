import type { Engine, Entity, Query } from '../../../core/index.js';
import { Counterpart } from '../../../text/seams.js';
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
import { Seat } from './seat.js';

/**
 * Which entity has a player's keys, and which modal entity, if any, confines them. The main focus
 * owns all that is in no further player's menu, and its modal confines everyone.
 */
export class Focus {
  current: Entity | null = null;
  /** False after a pointer was used, when a focus ring would only distract. */
  isDrawn = true;
  /** What a further player's focus is confined to. */
  readonly menu: Entity | undefined;
  /** The further player whose widget the page's focus last went to. */
  guest: Focus | undefined;

  readonly #main: Focus;
  readonly #seats: Query<readonly [typeof Seat]>;
  readonly #engine: Engine;
  readonly #events: UIEventQueue;
  readonly #focusables: Query<readonly [typeof Focusable]>;
  readonly #modalQuery: Query<readonly [typeof Modal]>;
  /** Oldest first, each with what had the focus before it. */
  private readonly modals: { entity: Entity; opener: Entity | null }[] = [];
  /** What lost the keyboard's focus by being frozen, as a menu under another scene is. */
  private suspended: Entity[] = [];
  private toReveal: Entity | null = null;

  constructor(engine: Engine, events: UIEventQueue, seat?: { menu: Entity; main: Focus }) {
    this.menu = seat?.menu;
    this.#main = seat?.main ?? this;
    this.#seats = engine.world.query(Seat);
    this.#engine = engine;
    this.#events = events;
    this.#focusables = engine.world.query(Focusable);
    this.#modalQuery = engine.world.query(Modal);
  }

  get modal(): Entity | undefined {
    return this.modals.at(-1)?.entity;
  }

  /** The further players' menus. */
  get seats(): Query<readonly [typeof Seat]> {
    return this.#seats;
  }

  /** True while a dialog or a scene covers a further player's menu. */
  get isCovered(): boolean {
    const { menu } = this;
    return !!menu && (isFrozen(menu) || !(this.#main.modal?.contains(menu) ?? true));
  }

  /** The one that the page's focus follows. There is one keyboard, so a text field comes first. */
  get onPage(): Focus {
    const { guest } = this;
    if (!guest?.current || guest.isCovered) return this;
    return !this.current || isTextField(guest.current) ? guest : this;
  }

  /** The focus of the player whose menu the entity is in. */
  ownerOf(entity: Entity): Focus {
    if (this.#seats.size) {
      for (let at: Entity | null = entity; at; at = at.parent) {
        const seat = at.get(Seat);
        if (seat) return seat.focus;
      }
    }
    return this.#main;
  }

  owns(entity: Entity): boolean {
    return this.ownerOf(entity) === this;
  }

  /** True when the entity can be worked now. */
  allows(entity: Entity): boolean {
    const owner = this.ownerOf(entity);
    return (
      entity.engine === this.#engine &&
      isUsable(entity) &&
      (this.modal?.contains(entity) ?? true) &&
      (owner.modal?.contains(entity) ?? true)
    );
  }

  /** Where a pointer or the page has sent the focus: to the entity, whichever player's it is. */
  pointAt(entity: Entity | null, reveal = true): void {
    const owner = entity ? this.ownerOf(entity) : this;
    const { guest } = this;
    if (guest && guest !== owner && isTextField(guest.current)) guest.moveTo(null);
    this.guest = undefined;
    owner.moveTo(entity, reveal);
    if (owner !== this && isTextField(entity)) this.guest = owner;
  }

  canTake(entity: Entity): boolean {
    return entity.has(Focusable) && this.owns(entity) && this.allows(entity);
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
    if (this.menu && isTextField(entity)) this.#main.guest = this;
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
      if (!row[1].isFocused || row[0] === this.current || !this.owns(row[0])) continue;
      row[1].isFocused = false;
      this.moveTo(row[0]);
    }
    const { current } = this;
    if (current && !(current.get(Focusable)?.isFocused && this.canTake(current))) this.moveTo(null);
    if (this.suspended.length) this.#resume();
    const seats = this.#seats.rows;
    for (let i = 0; i < seats.length && !this.menu; i++) seats[i]![1].focus.update();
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
      const entity = modals[i]?.entity;
      if (!entity || (isLive(entity) && this.owns(entity))) continue;
      const { opener } = modals.splice(i, 1)[0]!;
      if (modals[i]) modals[i]!.opener = opener;
      else this.moveTo(opener);
    }
    for (const [entity] of this.#modalQuery) {
      if (!isLive(entity) || !this.owns(entity)) continue;
      if (modals.some((modal) => modal.entity === entity)) continue;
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

function isTextField(entity: Entity | null): boolean {
  return !!entity?.get(Counterpart)?.isTextField;
}

function keepsFocus(entity: Entity): boolean {
  return !!entity.get(UIMenu)?.keepsFocus;
}
