import { plainContext } from '../drawing/shapes/seams.js';
import type { Renderer } from '../core/graphics/index.js';

/** All that decides how a string looks, but for the renderer's state. */
export interface Pen {
  font: string;
  color: string;
  /** Above 0, draws only an outline, which reaches this many pixels outside the letters. */
  outlineWidth: number;
  isRightToLeft: boolean;
}

/** Draws one string by its left end and its middle. The engine draws letters of a font nowhere else. */
export function paintText(
  renderer: Renderer,
  text: string,
  x: number,
  middle: number,
  pen: Readonly<Pen>,
): void {
  const ctx = plainContext(renderer);
  renderer.setFont(pen.font);
  ctx.direction = pen.isRightToLeft ? 'rtl' : 'ltr';
  if (pen.outlineWidth) {
    ctx.strokeStyle = renderer.color(pen.color);
    ctx.lineWidth = pen.outlineWidth * 2;
    ctx.lineJoin = 'round';
    ctx.strokeText(text, x, middle);
  } else {
    ctx.fillStyle = renderer.color(pen.color);
    ctx.fillText(text, x, middle);
  }
  // A game's own drawing still follows the page.
  ctx.direction = 'inherit';
}
