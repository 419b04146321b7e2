// The line between what to draw and how. The renderer walks the tree, culls and snaps; a surface
// turns what is left into pixels.

import type { Entity } from '../entity.js';
import type { Matrix } from '../matrix.js';
import type { Size } from '../geometry/index.js';
import type { DrawState } from './draw-state.js';
import type { Frame } from './frame.js';
import type { Renderer } from './renderer.js';

/** See `quad.ts`. The renderer fills one in anew for every call, so a surface may change it. */
type Quad = Matrix;

export interface Surface {
  /** The longest side that one of its targets can have, in pixels, if it knows. */
  readonly maxSide?: number;
  /** Starts a picture of `size`, filled with a CSS color. */
  begin(background: string, size: Readonly<Size>): void;
  /** Finishes whatever it has put off. */
  end?(): void;
  /** A shortcut: draws children from `first` on all by itself, and returns the index of the next. */
  drawEntities?(children: readonly Entity[], first: number, renderer: Renderer): number;
  /** Stretches a frame over `quad`, with the alpha, blend mode and tint of `renderer.state`. */
  drawFrame(quad: Quad, frame: Frame, renderer: Renderer): void;
  /** `color` is already tinted. */
  fillRect(quad: Quad, color: string, state: DrawState): void;
  /** Cuts all drawing off at `quad`, within any earlier clips, until the matching `restore`. */
  clip(quad: Quad, state: DrawState): void;
  restore(): void;
  /** A 2D context in the space and with the look of `state`, good until the next call of any kind. */
  context(state: DrawState): CanvasRenderingContext2D;
  /** The same, for the few calls that `plainContext` allows. Without it, they go to `context`. */
  plainContext?(state: DrawState): CanvasRenderingContext2D;
  /** Calls a game's own drawing on that context, and undoes whatever it leaves set. */
  drawCustom<T>(draw: (this: T, ctx: CanvasRenderingContext2D) => void, owner: T): void;
  setFont(font: string): void;
  measureText(text: string, font: string): number;
  /** Drops any letters that it has kept, since a font has arrived. */
  forgetText?(): void;
  /** A surface like it for a target to draw on. Without it, targets are canvases. */
  createOffscreen?(): Surface;
}

/** A finished picture. Whoever holds it gives its memory back with `image.close()`. */
export interface Still extends Frame {
  readonly image: ImageBitmap;
}

/** An offscreen picture to draw on. */
export interface Target {
  /** Empties the target, and returns the renderer that draws on it, in its pixels. */
  begin(): Renderer;
  /** Hands over what was drawn. Gives nothing if the browser has taken the target's memory. */
  take(): Still | undefined;
  /**
   * The top left `size` of what was drawn, for `drawFrame` on another renderer. It copies nothing
   * and allocates nothing: the frame is always the same object, and good until the next `begin`.
   */
  peek(size: Readonly<Size>): Frame;
  /** Gives the memory back. Stills that were taken stay good. */
  release(): void;
}
