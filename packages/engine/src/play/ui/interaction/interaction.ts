import type { Component, Engine, Entity, Query } from '../../../core/index.js';
import { InputClaims, coverTouchControls } from '../../../core/input/seams.js';
import type { InputChange } from '../../../core/input/index.js';
import { Behavior } from '../behavior.js';
import { Counterpart } from '../../../text/seams.js';
import { DragState, Draggable, Focusable, Interactable, UIInteraction } from '../components.js';
import type { UIEventQueue } from '../events.js';
import { commandIn, type Command } from './commands.js';
import { Focus } from './focus.js';
import { Keys } from './keys.js';
import { Pointers } from './pointers.js';
import { Seat } from './seat.js';

/** Takes a step's input, change by change, to the pointers, the keys and the focus. */
export class Interaction {
  readonly focus: Focus;
  readonly pointers: Pointers;
  readonly keys: Keys;
  /** The view pixels to a CSS pixel on a touch screen, or 0 on any other. */
  touchScale = 0;
  /** Takes over the keys once there is a further player. */
  routeKey: ((code: string, down: boolean) => void) | undefined;
  readonly #engine: Engine;
  readonly #dragged: Query<readonly [typeof DragState]>;
  readonly #counterparts: Query<readonly [typeof Counterpart]>;
  readonly #implications: (() => void)[];
  readonly #taken: WeakSet<InputChange>;
  private lastId = 0;

  constructor(engine: Engine, events: UIEventQueue) {
    const { world } = engine;
    this.#engine = engine;
    this.focus = new Focus(engine, events);
    this.pointers = new Pointers(engine, events, this.focus);
    this.keys = new Keys(engine, events, this.focus);
    const claims = engine.resource(InputClaims);
    claims.isOnMenu = (point) => this.pointers.isTakenAt(point);
    this.#taken = claims.taken;
    this.#dragged = world.query(DragState);
    this.#counterparts = world.query(Counterpart);
    const imply = (cause: Component, effect: Component): (() => void) =>
      whenChanged(world.query(cause), (entity) => entity.has(effect) || entity.set(effect));
    this.#implications = [
      imply(Draggable, Interactable),
      imply(Interactable, UIInteraction),
      imply(Focusable, Counterpart),
      whenChanged(this.#counterparts, (entity) => this.number(entity)),
    ];
  }

  /** Gives a counterpart its id. Only game code and steps lead here, so a replay gets the same. */
  number(entity: Entity): void {
    const counterpart = entity.get(Counterpart);
    if (counterpart) counterpart.id ||= ++this.lastId;
  }

  /** Adds the components that others call for, and checks the focus. */
  catchUp(): void {
    for (let i = 0; i < this.#implications.length; i++) this.#implications[i]!();
    this.focus.update();
    coverTouchControls(this.#engine, !!this.focus.modal);
  }

  /** Clears what lasts for one step. */
  begin(): void {
    this.pointers.clearEdges();
    if (!this.#dragged.size) return;
    for (const [entity, { isDragging, deltaWorld }] of this.#dragged) {
      deltaWorld.x = deltaWorld.y = 0;
      if (!isDragging) entity.unset(DragState);
    }
  }

  takeInput(): void {
    const { frame } = this.#engine.input;
    for (let i = 0; i < frame.length; i++) {
      const change = frame[i]!;
      if (this.#taken.has(change)) continue;
      if (change.type === 'pointer') this.pointers.apply(change);
      else if (change.type === 'wheel') this.pointers.wheel(change.x, change.y);
      else if (change.type === 'key') this.#takeKey(change.code, change.down);
      else this.#obey(commandIn(change));
      this.focus.update();
    }
    this.keys.repeat();
    const seats = this.focus.seats.rows;
    for (let i = 0; i < seats.length; i++) seats[i]![1].keys.repeat();
    this.pointers.update();
  }

  /** Once all is laid out. */
  end(): void {
    this.focus.reveal();
    this.keys.watchScreen();
    const seats = this.focus.seats.rows;
    for (let i = 0; i < seats.length; i++) {
      seats[i]![1].focus.reveal();
      seats[i]![1].keys.watchScreen();
    }
  }

  #takeKey(code: string, down: boolean): void {
    const commands = this.#engine.input.frame.map(commandIn);
    if (code === 'Tab' && commands.some((command) => command?.action === 'tab')) return;
    if (down && commands.some((command) => command?.action === 'repeat' && command.code === code))
      this.keys.ignoreRepeat(code);
    else if (this.routeKey) this.routeKey(code, down);
    else this.keys.apply(code, down);
  }

  #obey(command: Command | undefined): void {
    const { focus } = this;
    switch (command?.action) {
      case 'tab':
        focus.isDrawn = true;
        if (focus.current || focus.tabOrder().length) this.#engine.input.consumeKey('Tab');
        break;
      case 'key': {
        const { onPage } = focus;
        const keys = onPage.menu?.get(Seat)?.keys ?? this.keys;
        // Escape is the keyboard's way out of a text field and back to the game.
        if (!keys.use(command.code) && command.code === 'Escape') onPage.moveTo(null);
        break;
      }
      case 'again':
        this.pointers.isSecondPress = true;
        break;
      case 'handOver':
        this.keys.handOver();
        for (const [, seat] of focus.seats) seat.keys.handOver();
        break;
      case 'touchScale':
        this.touchScale = Number(command.scale) || 0;
        break;
      case 'type':
        focus.onPage.current?.get(Behavior)?.type?.(String(command.text));
        break;
      case 'focus': {
        const entity = this.#find(command.id) ?? null;
        focus.pointAt(entity);
        if (!entity || focus.owns(entity)) break;
        // A screen reader has gone into another player's menu, and the page must stay there.
        focus.moveTo(null);
        focus.guest = focus.ownerOf(entity);
        break;
      }
      case 'click': {
        const entity = this.#find(command.id);
        if (entity) this.keys.click(entity);
        break;
      }
      case 'value':
        this.#find(command.id)?.get(Behavior)?.receive?.(command.value);
    }
  }

  #find(id: number): Entity | undefined {
    const entity = this.#counterparts.rows.find((row) => row[1].id === id)?.[0];
    return entity && this.focus.allows(entity) ? entity : undefined;
  }
}

/** Returns a function that visits the query's entities, unless they are the same as last time. */
function whenChanged(
  query: Query<readonly [Component]>,
  visit: (entity: Entity) => void,
): () => void {
  let seen: unknown;
  return () => {
    if (query.rows === seen) return;
    seen = query.rows;
    for (const [entity] of query.rows) visit(entity);
  };
}
