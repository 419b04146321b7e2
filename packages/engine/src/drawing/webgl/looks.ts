// A crowd shows few frames, so what its sprites need of one is worked out once for each batch.

import type { Frame } from '../../core/graphics/index.js';
import { Area, UNIT, inkOf } from '../../core/graphics/seams.js';
import type { Texture } from './texture.js';

/** A frame's four looks, one for each way to flip it, lie side by side. */
const FLIPS = 4;
/** Room for 1,024 frames. Two that get the same place take turns. */
const PLACES = 1024 * FLIPS;
/** On a frame: where its looks start. A `Map` would take a quarter of a sprite's time. */
const PLACE = /* @__PURE__ */ Symbol('place');

type Placed = Frame & { readonly [PLACE]?: number };

/** A frame, flipped in one way. Its rectangle is the part of a box that has pixels, from 0 to 1. */
export class Look extends Area {
  /** None while it is not in use. */
  frame: Frame | undefined;
  source = UNIT;
  isTurned = false;
  /** None until one in the batch is known to have all of the frame. */
  texture: Texture | undefined;
  /** That texture's, with its flags. */
  slot = 0;
  /** The one that came into use before it. */
  earlier: Look | undefined;
}

export class Looks {
  readonly #all = Array.from<Look | undefined>({ length: PLACES });
  #latest: Look | undefined;
  #placesGiven = 0;

  /** `flips` is 1 for x, 2 for y, or their sum. The result is good until the next call. */
  get(frame: Placed, flips: number): Look {
    const look = this.#all[(frame[PLACE] ?? 0) + flips];
    return look !== undefined && look.frame === frame ? look : this.#take(frame, flips);
  }

  /** Call it as a batch ends. */
  forget(): void {
    for (; this.#latest; this.#latest = this.#latest.earlier) this.#latest.frame = undefined;
  }

  #take(frame: Placed, flips: number): Look {
    // Unlike an assignment, this is not copied by a spread, and does not throw for a frozen frame.
    if (!(PLACE in frame))
      Reflect.defineProperty(frame, PLACE, { value: (this.#placesGiven += FLIPS) % PLACES });
    const look = (this.#all[(frame[PLACE] ?? 0) + flips] ??= new Look());
    if (!look.frame) {
      look.earlier = this.#latest;
      this.#latest = look;
    }
    const { x, y, width, height } = inkOf(frame, UNIT, flips % 2 > 0, flips > 1);
    look.x = x;
    look.y = y;
    look.width = width;
    look.height = height;
    look.frame = frame;
    look.source = frame.source;
    look.isTurned = frame.rotated;
    look.texture = undefined;
    return look;
  }
}
