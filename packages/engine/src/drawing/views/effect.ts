import type { Engine, Matrix } from '../../core/index.js';
import type { Rect, Size } from '../../core/geometry/index.js';
import type { Effect, Renderer } from '../../core/graphics/index.js';
import { snap } from '../../core/support/snap.js';
import { copyRect, grow, seenArea, unite } from '../offscreen/seams.js';

/** A picture of up to this many pixels a side is drawn whole, since an effect may read any of it. */
const WHOLE_SIDE = 2048;
/** However far effects reach, they widen a picture to no more than this. */
const MAX_SIDE = 4096;
/** In pixels. It outlasts three halvings. */
const GRID = 8;
/** Working space for one call. */
const scratch: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** A finished picture in the top left corner of a target. */
export interface Layer extends Readonly<Size> {
  /** The one that draws on that target. */
  readonly renderer: Renderer;
  readonly engine: Engine | null;
  /** From the space of whatever has the effects to the layer's pixels. */
  readonly space: Matrix;
  /** The part of that space which a shader's `uv` spans. */
  readonly box: Readonly<Rect>;
  /** True if a shader finds nothing past its edges. By default they carry on. */
  readonly isCutOut?: boolean;
}

/** What every effect is within the engine. */
export interface LayerEffect extends Effect {
  /** Changes a layer of a WebGL renderer. */
  filter(layer: Layer): void;
  /** The same on Canvas 2D, if it can. */
  repaint?(layer: Layer): void;
}

export function isOnGpu(renderer: Renderer): boolean {
  return !!renderer.surface.createOffscreen;
}

/** True if `renderer` can show any of them. Of those that Canvas 2D cannot show, it tells once. */
export function showsEffects(renderer: Renderer, effects: readonly Effect[]): boolean {
  // A test's stand-in for a canvas has nothing offscreen.
  if (!globalThis.OffscreenCanvas) return false;
  let showsAny = false;
  for (let i = 0; i < effects.length; i++) {
    if (isOnGpu(renderer) || (effects[i] as LayerEffect).repaint) showsAny = true;
    else renderer.pictures.get(warn, warn);
  }
  return showsAny;
}

export function applyEffects(effects: readonly Effect[], layer: Layer): void {
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i] as LayerEffect;
    if (isOnGpu(layer.renderer)) effect.filter(layer);
    else effect.repaint?.(layer);
  }
}

/** How far they spread a picture between them. */
export function reachOf(effects: readonly Effect[]): number {
  let reach = 0;
  for (let i = 0; i < effects.length; i++) reach += effects[i]!.reach;
  return reach;
}

/** By how much a map lengthens things. */
export function scaleOf({ a, b, c, d }: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

/** Sets `out` to what is seen of the bitmap, and all that reaches it by spreading so many pixels. */
export function areaInReach(renderer: Renderer, spread: number, out: Rect): Rect {
  const { width, height } = seenArea(renderer, out);
  const room = Math.floor((MAX_SIDE - GRID - Math.max(width, height)) / 2);
  return spread > 0 && room > 0 ? grow(out, Math.min(Math.ceil(spread), room)) : out;
}

/**
 * Widens `area` to start on a grid that moves with `space`. A blur halves its picture, and would
 * otherwise pair other pixels as the view scrolls.
 */
export function alignTo(area: Rect, space: Matrix): void {
  const x = snap(space.e);
  const y = snap(space.f);
  area.x = x + Math.floor((area.x - x) / GRID) * GRID;
  area.y = y + Math.floor((area.y - y) / GRID) * GRID;
  area.width += GRID;
  area.height += GRID;
}

/** Widens `area` to hold `whole` too, unless that is large. */
export function takeIn(area: Rect, whole: Readonly<Rect>): void {
  const isSmall = Math.max(whole.width, whole.height) <= WHOLE_SIDE;
  const { width, height } = unite(copyRect(area, scratch), whole);
  if (isSmall && Math.max(width, height) <= MAX_SIDE) copyRect(scratch, area);
}

function warn(): true {
  console.warn(
    'bloom and shader need WebGL. This game draws with Canvas 2D, which leaves them out.',
  );
  return true;
}
