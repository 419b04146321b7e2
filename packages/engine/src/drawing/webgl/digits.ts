// Scores and damage change all the time, and each new string would be drawn and uploaded. But digits
// do not join as letters do, so a number can be put together from ten stamps. `Text` brings this.

import type { Surface } from '../../core/graphics/seams.js';
import type { Sketch } from './sketch.js';

const ZERO = 48;
/** Browsers place a letter at one of this many places within a pixel. */
const PLACES_IN_PIXEL = 4;

/** Has `ctx` draw numbers so, if it is WebGL's stand-in for a context. */
export function useDigitStamps(ctx: CanvasRenderingContext2D | Sketch): void {
  if ('drawInParts' in ctx) ctx.drawInParts = drawDigits;
}

function drawDigits(
  sketch: Sketch,
  isStroke: boolean,
  text: string,
  x: number,
  y: number,
): boolean {
  // With some blend modes, each digit would erase the others.
  if (sketch.state.blendMode !== 'source-over' || !isDigits(text)) return false;
  const { key, font, surface } = sketch;
  const { stamps } = sketch.gpu;
  let spacing = stamps.digitSpacing.get(font);
  if (!spacing) stamps.digitSpacing.set(font, (spacing = new Array<number>(100)));
  const scale = sketch.stampScale.a;
  key.mark();
  for (let i = 0; i < text.length; i++) {
    if (i) x += spacingAt(text, i, font, spacing, surface);
    const place = Math.round(x * scale * PLACES_IN_PIXEL);
    sketch.stampShift = Math.floor(place / PLACES_IN_PIXEL);
    const inPixel = place - sketch.stampShift * PLACES_IN_PIXEL;
    key.backToMark();
    key.addNumber(text.charCodeAt(i));
    key.addNumber(inPixel);
    const stamp =
      stamps.find(key) ?? sketch.make(isStroke, text[i], inPixel / PLACES_IN_PIXEL / scale, y);
    if (stamp) surface.drawStamp(stamp, sketch);
  }
  return true;
}

function isDigits(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - ZERO;
    if (digit < 0 || digit > 9) return false;
  }
  return true;
}

/** How far the digit at `index` starts from the one before. `known` keeps what has been measured. */
function spacingAt(
  digits: string,
  index: number,
  font: string,
  known: number[],
  ruler: Pick<Surface, 'measureText'>,
): number {
  const pair = (digits.charCodeAt(index - 1) - ZERO) * 10 + digits.charCodeAt(index) - ZERO;
  // As a pair, since the font may kern it.
  return (known[pair] ??=
    ruler.measureText(digits.slice(index - 1, index + 1), font) -
    ruler.measureText(digits[index]!, font));
}
