import { Matrix, type Engine } from '../../core/index.js';
import { DrawState, type Target } from '../../core/graphics/seams.js';
import {
  Pass,
  copyRect,
  intersect,
  roundOut,
  seenArea,
  targetsOf,
  type TargetPool,
} from '../offscreen/seams.js';
import { copyMatrix } from '../../core/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';

/** A part of a renderer's bitmap that is drawn apart, on a borrowed target, and then laid in place. */
export class Sheet {
  /** The part, in whole pixels of the bitmap or, with `space`, of that space. */
  readonly area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** From the sheet's pixels to the bitmap. Unless it is changed, they are the bitmap's own. */
  readonly space = new Matrix();

  #pass: Pass | undefined;
  #pool: TargetPool | undefined;
  #target: Target | undefined;
  readonly #seen: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #map = new Matrix();
  readonly #state = new DrawState();

  /**
   * Sets `area` to the pixels of `wanted` that the renderer's clips leave, or with `within`, that
   * lie there. False if none of them is seen.
   */
  cover(renderer: Renderer, wanted: Readonly<Rect>, within?: Readonly<Rect>): boolean {
    const area = copyRect(wanted, this.area);
    if (!intersect(seenArea(renderer, this.#seen), area)) return false;
    intersect(area, within ?? this.#seen);
    roundOut(area);
    this.space.reset();
    return true;
  }

  /** Gives a renderer for the empty sheet, in the space that `outer` is in. Call `end` in a `finally`. */
  begin(outer: Renderer, engine: Engine | null): Pass {
    this.#pool = targetsOf(outer, engine);
    this.#target = this.#pool.borrow(outer, this.area);
    return this.open(this.#target, outer);
  }

  /** The same, on a target of the caller's. */
  open(target: Target, outer: Renderer): Pass {
    const map = this.#map.invert(this.space);
    map.e -= this.area.x;
    map.f -= this.area.y;
    const pass = (this.#pass = passFor(outer, this.#pass));
    pass.openOn(target, this.area, outer, map);
    return pass;
  }

  /** Lays the sheet on `renderer` with that one's present look, but for a `blendMode` if given. */
  show(renderer: Renderer, blendMode?: GlobalCompositeOperation): void {
    const frame = this.#target!.peek(this.area);
    // A tint keeps its result for each frame, and this frame's pixels are new.
    this.lay(renderer, renderer.state.tint ? { ...frame } : frame, blendMode);
  }

  /** The one place where a finished picture is drawn: a composite's, a viewport's or a mask's. */
  lay(renderer: Renderer, picture: Frame, blendMode = renderer.state.blendMode): void {
    const around = renderer.state;
    const state = (renderer.state = this.#state);
    copyMatrix(this.space, state.matrix);
    state.alpha = around.alpha;
    state.tint = around.tint;
    state.blendMode = blendMode;
    renderer.drawFrame(picture, this.area);
    renderer.state = around;
  }

  end(): void {
    if (this.#target) this.#pool!.giveBack(this.#target);
    this.#target = undefined;
  }
}

/** `kept`, unless it was made for another engine's renderer. */
export function passFor(outer: Renderer, kept: Pass | undefined): Pass {
  return kept && kept.pictures === outer.pictures ? kept : new Pass(outer);
}
