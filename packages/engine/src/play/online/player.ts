import type { Point } from '../../core/geometry/index.js';
import { shorten, type ActionLayout } from '../controls/seams.js';
import { FULL_PUSH, type Controls } from './wire.js';

/** Where the pushes begin in `Controls`. */
const PUSHES = 3;

/** One player of a match, as every machine sees them in this step. It reads as `Actions` does. */
export class Player<Action extends string = string, Axis extends string = string> {
  /** From 0. After a player has left, a later one may get the same seat. */
  readonly seat: number;
  /** What the player is called. It is a stranger's text. */
  readonly name: string;
  /** The point that the option `aim` gave on that player's machine, rounded. Default (0, 0). */
  readonly aim: Readonly<Point> = { x: 0, y: 0 };
  /** @internal */
  '#controls': Controls = [0, 0, 0];
  /** @internal The bits of the actions that were pressed in the step before. */
  '#before' = 0;
  readonly #layout: ActionLayout;
  readonly #vector = { x: 0, y: 0 };

  /** @internal */
  constructor(seat: number, name: string, layout: ActionLayout) {
    this.seat = seat;
    this.name = name;
    this.#layout = layout;
  }

  /** True while the action is held. */
  isPressed(action: Action): boolean {
    return this.#has(this['#controls'][0], action);
  }

  /** True in the one step in which it began. */
  wasPressed(action: Action): boolean {
    return this.#has(this['#controls'][0] & ~this['#before'], action);
  }

  /** True in the one step in which it ended. */
  wasReleased(action: Action): boolean {
    return this.#has(this['#before'] & ~this['#controls'][0], action);
  }

  /** How hard it is pushed, from 0 to 1, in 255 grades. */
  value(action: Action): number {
    const push = this['#controls'][PUSHES + this.#layout.indexOf(action)];
    return push === undefined ? Number(this.isPressed(action)) : push / FULL_PUSH;
  }

  /** From -1 to 1. */
  axis(name: Axis): number {
    const pair = this.#layout.pairOf(name);
    return this.value(pair[1] as Action) - this.value(pair[0] as Action);
  }

  /** Two axes as a direction no longer than 1. Always the same object. */
  vector(xAxis: Axis, yAxis: Axis): Readonly<Point> {
    const vector = this.#vector;
    vector.x = this.axis(xAxis);
    vector.y = this.axis(yAxis);
    return shorten(vector);
  }

  #has(bits: number, action: Action): boolean {
    return !!((bits >> this.#layout.indexOf(action)) & 1);
  }
}
