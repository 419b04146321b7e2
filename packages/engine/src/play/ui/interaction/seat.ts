import type { Component } from '../../../core/index.js';
import { engineComponent } from '../../../core/seams.js';
import type { Focus } from './focus.js';
import type { Keys } from './keys.js';

/** What a further player has, on the entity that is their menu. */
export interface Seat {
  readonly focus: Focus;
  readonly keys: Keys;
  /** Of the focus ring. */
  readonly color: string | undefined;
  /** The usual key that one of the player's stands for. Undefined if it is not theirs. */
  meaningOf(code: string): string | undefined;
}
export const Seat: Component<Seat> = /* @__PURE__ */ engineComponent('Seat');
