import { Matrix } from '../matrix.js';
import type { Frame } from './frame.js';
import type { Renderer } from './renderer.js';

/** Recolors what is drawn. See `Entity.tint`. */
export interface Tint {
  /** Gives the CSS color to draw in place of `color`. */
  color(color: string): string;
  /** Gives the frame to draw in place of `frame`. It is called for each draw, so keep the result. */
  frame(frame: Frame, renderer: Renderer): Frame;
  /** Gives the tint for a descendant whose own is `inner`; keep the result. Default: `inner` itself. */
  over?: ((inner: Tint) => Tint) | undefined;
}

/** The tint that is drawn, for something with the tint `own` inside something with `outer`. */
export function nestTint(own: Tint | null, outer: Tint | null): Tint | null {
  return own ? (outer?.over?.(own) ?? own) : outer;
}

/** What an entity takes from its ancestors and itself. */
export class DrawState {
  /** From local space to the canvas's bitmap. */
  readonly matrix = new Matrix();
  /** From 0 to 1. */
  alpha = 1;
  /** How what is drawn mixes with what lies behind. */
  blendMode: GlobalCompositeOperation = 'source-over';
  /** The nearest tint, if any. */
  tint: Tint | null = null;
  /** @internal The state for its children, kept for reuse. */
  next: DrawState | undefined;
}
