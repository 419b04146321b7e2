// Text on a sketch, in its font and styles. `Text` brings this, so WebGL alone does not ship it.

import { Digits, isNumber } from './digits.js';
import type { Sketch } from './sketch.js';

/** As a context's `strokeText`, or else its `fillText`. */
export function sketchText(
  sketch: Sketch,
  isStroke: boolean,
  text: string,
  x: number,
  y: number,
): void {
  const { stamps } = sketch.surface.gpu;
  if (isStroke) sketch.fillKey(undefined, sketch.strokeStyle, text, x, y);
  else sketch.fillKey(sketch.fillStyle, undefined, text, x, y);
  if (!(stamps.digits ??= new Digits(stamps)).draw(sketch, text)) sketch.drawKey(0);
}

/** Strokes and then fills as one picture, which fades as a whole. False if it has drawn nothing. */
export function sketchOutlinedText(sketch: Sketch, text: string, x: number, y: number): boolean {
  // A number is better put together from digits, as long as nothing shows through them.
  if (sketch.state.alpha >= 1 && isNumber(text)) return false;
  sketch.fillKey(sketch.fillStyle, sketch.strokeStyle, text, x, y);
  return sketch.surface.drawStamp(sketch.key, sketch, 0);
}
