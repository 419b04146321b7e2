// How the plugin reaches widgets without importing any: each one carries these components.

import type { Component, Entity } from '../../core/index.js';
import { engineComponent } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { PointerKind } from '../../core/input/index.js';
import type { UIPointerDetails } from './event-types.js';

/** One pointer, from going down to going up. Points are in view coordinates. */
export interface Press {
  readonly pointerId: number;
  readonly kind: PointerKind;
  readonly start: Readonly<Point>;
  /** The same point in the world, by the camera as it then was. */
  readonly startInWorld: Readonly<Point>;
  readonly point: Readonly<Point>;
  /** What a gesture sets to false, once letting go should no longer click. */
  isClick: boolean;
}

export function detailsOf({
  pointerId,
  kind,
  point,
}: Pick<Press, 'pointerId' | 'kind' | 'point'>): UIPointerDetails {
  return { pointerId, pointerKind: kind, x: point.x, y: point.y };
}

/** What an entity does with a press that it took. It is cancelled once that cannot be worked. */
export interface Gesture {
  /** False cancels it too. */
  canGoOn?(): boolean;
  /** Called when the pointer moves, and in each step. */
  move(): void;
  end?(cancelled: boolean): void;
}

export type Direction = 'left' | 'right' | 'up' | 'down';

/** What a key or a gamepad's button means in a menu. */
export type Intent = 'left' | 'right' | 'up' | 'down' | 'activate' | 'back';

export interface Behavior {
  /** A CSS cursor, or '' for the canvas's own. Default 'pointer'. */
  cursor?: string;
  /** Lays itself out. Returns true if that changed any size, which calls for another pass. */
  arrange?(): boolean;
  step?(dt: number): void;
  /** Offered the keys of the focused entity, itself or one below it. True if it used this one. */
  useKey?(intent: Intent | undefined, code: string): boolean;
  /** Offered a press on or below it, as it goes down and as it moves, until something takes it. */
  grab?(press: Press): Gesture | undefined;
  /** Which of `stops` an arrow key goes to from one below it. With none, the focus leaves it. */
  neighbor?(from: Entity, direction: Direction, stops: readonly Entity[]): Entity | undefined;
  /** Scrolls by pixels. True if it moved. */
  wheel?(x: number, y: number): boolean;
  /** Scrolls an entity below it into view. */
  reveal?(entity: Entity): void;
  /** Takes the value that its counterpart sent. */
  receive?(value: unknown): void;
  type?(text: string): void;
}
export const Behavior: Component<Behavior> = /* @__PURE__ */ engineComponent('Behavior');

/** While such an entity is shown, nothing outside it takes input. */
export const Modal: Component = /* @__PURE__ */ engineComponent('Modal');

/** How far a finger may wobble and still tap, in view pixels. */
export const TAP_SLOP = 8;
