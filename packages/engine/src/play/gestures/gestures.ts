// Reads taps, swipes and pinches from each step's input, and counts time in steps, so they replay.

import type { Engine, Plugin, SceneScope } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { distance, type Point } from '../../core/geometry/index.js';
import type { Pointer, PointerChange } from '../../core/input/index.js';
import { listenToTrackpad, trackpadMoveIn, type TrackpadMove } from './trackpad.js';

/** A quick stroke of one pointer. */
export interface Swipe {
  /** The way that it mostly went. */
  direction: 'left' | 'right' | 'up' | 'down';
  /** Where it began, in view coordinates. */
  from: Point;
  /** Where it lifted, in view coordinates. */
  to: Point;
}

/** A pointer that is down. */
interface Contact extends Point {
  readonly id: number;
  readonly start: Point;
  readonly startTime: number;
  /** What it can still become. It is 'spent' after a long press, beside another finger or in a new scene. */
  state: 'still' | 'moved' | 'spent';
}

/** Seconds: from one tap's end to the next one's start, and the longest that a swipe takes. */
const DOUBLE_TAP_TIME = 0.3;
const SWIPE_TIME = 0.5;
/** Shares of the view's shorter side, so that they feel alike in a view of any resolution. */
const TAP_WOBBLE = 0.03;
const DOUBLE_TAP_DISTANCE = 0.1;
const SWIPE_DISTANCE = 0.08;

/** What fingers, a pen or the mouse did in this step. Points are in view coordinates. */
export class Gestures {
  /** Seconds for which a press must keep still to be a long one. Default 0.5. */
  longPressTime = 0.5;
  /** Where a short, still press lifted, or null. Both halves of a double tap are taps too. */
  tap: Readonly<Point> | null = null;
  /** Where a second tap lifted, soon after the first and near it, or null. */
  doubleTap: Readonly<Point> | null = null;
  /** Where a press has just lasted `longPressTime`, or null. It gives no tap when it lifts. */
  longPress: Readonly<Point> | null = null;
  /** The swipe that ended, or null. */
  swipe: Readonly<Swipe> | null = null;
  /** How many times farther apart two fingers are than in the last step: 1 when at rest. */
  pinch = 1;

  /** @internal */
  readonly '#pan' = { x: 0, y: 0 };
  /** @internal */
  readonly '#center' = { x: 0, y: 0 };
  /** @internal Oldest first. */
  '#contacts': Contact[] = [];
  /** @internal */
  '#lastTap': (Point & { time: number }) | undefined = undefined;
  /** @internal The top scene, as of the last step. */
  '#scene': SceneScope | undefined = undefined;
  /** @internal Seconds of real time, which neither a pause nor `timeScale` holds up. */
  '#now' = 0;
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** How far two fingers moved together in this step, on the screen or on a trackpad. */
  get pan(): Readonly<Point> {
    return this['#pan'];
  }

  /** The point between the fingers of the latest pan or pinch; for a trackpad, the pointer. */
  get center(): Readonly<Point> {
    return this['#center'];
  }

  /** @internal */
  update(): void {
    const { input, time } = this.#engine;
    this.tap = this.doubleTap = this.longPress = this.swipe = null;
    this['#pan'].x = this['#pan'].y = 0;
    this.pinch = 1;
    this['#now'] += time.realDt;
    this.#followScene();

    for (let i = 0; i < input.frame.length; i++) {
      const change = input.frame[i]!;
      const move = trackpadMoveIn(change);
      if (move) this.#followTrackpad(move);
      else if (change.type === 'pointer') this.#follow(change);
    }
    // The game may have consumed a press, or a restore brought back one that has ended.
    if (this['#contacts'].some(this.#isGone))
      this['#contacts'] = this['#contacts'].filter((contact) => !this.#isGone(contact));
    const first = this['#contacts'][0];
    if (first?.state !== 'still' || this['#now'] - first.startTime < this.longPressTime - 1e-9)
      return;
    first.state = 'spent';
    this.longPress = { x: first.x, y: first.y };
  }

  /** A press that was meant for one scene must not end as a gesture in the next. */
  #followScene(): void {
    const scene = this.#engine.scenes.at(-1);
    if (scene === this['#scene']) return;
    this['#scene'] = scene;
    this['#lastTap'] = undefined;
    for (const contact of this['#contacts']) contact.state = 'spent';
  }

  #pointerOf(id: number): Pointer | undefined {
    const { pointers } = this.#engine.input;
    for (let i = 0; i < pointers.length; i++) if (pointers[i]!.id === id) return pointers[i];
    return undefined;
  }

  readonly #isGone = ({ id }: Contact): boolean => !this.#pointerOf(id)?.isPressed();

  #follow({ action, id, x, y, button }: PointerChange): void {
    if (button) return;
    if (action === 'down') return this.#land(id, x, y);
    const contact = this['#contacts'].find((other) => other.id === id);
    if (!contact) return;
    if (action === 'move' || action === 'up') this.#move(contact, x, y);
    if (action === 'move') return;
    this['#contacts'] = this['#contacts'].filter((other) => other !== contact);
    if (action === 'up' && this.#pointerOf(id)?.wasReleased()) this.#lift(contact);
  }

  #land(id: number, x: number, y: number): void {
    // A press that a menu has taken no longer shows in the input.
    if (!this.#pointerOf(id)?.wasPressed()) return;
    const contacts = (this['#contacts'] = this['#contacts'].filter((other) => other.id !== id));
    contacts.push({ id, x, y, start: { x, y }, startTime: this['#now'], state: 'still' });
    if (contacts.length > 1) for (const contact of contacts) contact.state = 'spent';
  }

  #move(contact: Contact, x: number, y: number): void {
    const [first, second] = this['#contacts'];
    const partner = contact === first ? second : contact === second ? first : undefined;
    if (partner) {
      // Fingers on one spot would give a scale of zero or infinity.
      const spread = (from: Point): number => Math.max(1, distance(from, partner));
      this.pinch *= spread({ x, y }) / spread(contact);
      this['#pan'].x += (x - contact.x) / 2;
      this['#pan'].y += (y - contact.y) / 2;
      this['#center'].x = (x + partner.x) / 2;
      this['#center'].y = (y + partner.y) / 2;
    }
    contact.x = x;
    contact.y = y;
    if (contact.state === 'still' && distance(contact, contact.start) > this.#length(TAP_WOBBLE))
      contact.state = 'moved';
  }

  #lift({ x, y, start, startTime, state }: Contact): void {
    const end = { x, y };
    const last = this['#lastTap'];
    this['#lastTap'] = undefined;
    if (state === 'still') {
      this.tap = end;
      const isSoon = last && startTime - last.time <= DOUBLE_TAP_TIME;
      if (isSoon && distance(last, end) <= this.#length(DOUBLE_TAP_DISTANCE)) this.doubleTap = end;
      else this['#lastTap'] = { x, y, time: this['#now'] };
    } else if (state === 'moved' && this['#now'] - startTime <= SWIPE_TIME) {
      if (distance(start, end) >= this.#length(SWIPE_DISTANCE))
        this.swipe = { direction: directionOf(x - start.x, y - start.y), from: start, to: end };
    }
  }

  #followTrackpad([x, y, panX, panY, pinch]: TrackpadMove): void {
    const { wheel } = this.#engine.input;
    this['#center'].x = x;
    this['#center'].y = y;
    this.pinch *= pinch;
    // A menu that takes the wheel has emptied it.
    if (!wheel.x && !wheel.y) return;
    this['#pan'].x += panX;
    this['#pan'].y += panY;
  }

  #length(share: number): number {
    return share * Math.min(this.#engine.width, this.#engine.height);
  }
}

function directionOf(x: number, y: number): Swipe['direction'] {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** `const gestures = engine.use(GesturePlugin)` */
export const GesturePlugin: Plugin<Gestures> = {
  '#side': 'local',
  install(engine) {
    const gestures = new Gestures(engine);
    hook(engine, 'readGestures', () => gestures.update());
    if (engine.canvas) listenToTrackpad(engine, engine.canvas);
    return gestures;
  },
};
