import type { Surface } from './graphics/surface.js';
import type { Engine } from './engine.js';

/** Another way to draw than Canvas 2D. `webgl()` makes one. */
export interface RendererChoice {
  /** Such as 'webgl'. */
  readonly name: string;
  /** @internal Gives nothing where it cannot be had, and the game then gets Canvas 2D. */
  create(engine: Engine, smoothing: boolean, isOpaque: boolean): Surface | undefined;
}

/** The options of `new Engine` and `Engine.headless`. */
export interface EngineOptions {
  /** The view's width, in view pixels. Default: the canvas's own. */
  width?: number;
  /** The view's height, in view pixels. Default: the canvas's own. */
  height?: number;
  /**
   * Sizes the canvas to its container, sharp at any pixel ratio. 'contain' keeps the view's shape
   * and centers it; 'expand' grows the view to the container's shape. Default: the canvas is left
   * to the page's CSS, and the view is its bitmap.
   */
  fit?: 'contain' | 'expand';
  /** With `fit`, scales only by whole numbers of screen pixels. Default false. */
  integerScale?: boolean;
  /** With `fit`, the most bitmap pixels to use for one CSS pixel. Default 3. */
  maxPixelRatio?: number;
  /** Scales pictures with hard edges instead of smoothing them. Default false. */
  pixelArt?: boolean;
  /** A CSS color. Only 'transparent' lets the page show through. Default '#000'. */
  background?: string;
  /** Pass `webgl()` to draw on the GPU. Default: Canvas 2D. */
  renderer?: RendererChoice;
  /** For `engine.random`. Default: a different one each time. */
  seed?: number | string;
  /** The length of a step in seconds. Default 1/60. */
  stepLength?: number;
  /** Takes keys only while the canvas has focus, and lets the page scroll. Default false. */
  embedded?: boolean;
}
