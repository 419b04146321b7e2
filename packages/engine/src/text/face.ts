// A face is a font at one size, weight and slant. It hides whether the letters are a CSS font's or
// a bitmap font's.

import type { Entity } from '../core/index.js';
import type { Renderer } from '../core/graphics/index.js';
import { estimateText, fontSize, quoteFamilies } from '../core/graphics/seams.js';
import { check } from '../core/support/check.js';
import { plainContext } from '../drawing/shapes/seams.js';
import { sketchOutlinedText, sketchText, type Sketch } from '../drawing/webgl/seams.js';

/** All that decides how a string looks, but for its face and the renderer's state. */
export interface Pen {
  color: string;
  /** Above 0, draws only an outline, which reaches this many pixels outside the letters. */
  outlineWidth: number;
  isRightToLeft: boolean;
}

export interface Face {
  /** The height of its letters, in pixels. */
  readonly size: number;
  /** How large one pixel of a bitmap font is drawn. A CSS font has none. */
  readonly pixelSize?: number;
  measure(text: string): number;
  /** Turns text into what `paint` takes. */
  prepare(text: string, isRightToLeft: boolean): string;
  /** Draws by the left end and the middle. */
  paint(renderer: Renderer, text: string, x: number, middle: number, pen: Readonly<Pen>): void;
  /** The same for the pen's outline with letters in `color` on it, if it can be done as one picture. */
  paintOutlined?(
    renderer: Renderer,
    text: string,
    x: number,
    middle: number,
    pen: Readonly<Pen>,
    color: string,
  ): boolean;
}

/** Measures in the engine that `owner` is in. The engine draws the letters of a CSS font nowhere else. */
export function cssFace(given: string, owner: Entity): Face {
  const size = fontSize(given);
  check(size > 0, 'font', "a CSS font in pixels, such as '16px serif'", given);
  // Recordings know a font by its quoted form.
  const font = quoteFamilies(given);
  return {
    size,
    measure: (text) => (owner.engine?.measureText ?? estimateText)(text, font),
    prepare: (text) => text,
    paint(renderer, text, x, middle, pen) {
      const ctx = takePen(renderer, font, pen);
      if ('fillKey' in ctx) sketchText(ctx, pen.outlineWidth > 0, text, x, middle);
      else if (pen.outlineWidth) ctx.strokeText(text, x, middle);
      else ctx.fillText(text, x, middle);
      // A game's own drawing still follows the page.
      ctx.direction = 'inherit';
    },
    paintOutlined(renderer, text, x, middle, pen, color) {
      if (!renderer.surface.plainContext) return false;
      const sketch = takePen(renderer, font, pen) as Sketch;
      sketch.fillStyle = renderer.color(color);
      return sketchOutlinedText(sketch, text, x, middle);
    },
  };
}

function takePen(
  renderer: Renderer,
  font: string,
  pen: Readonly<Pen>,
): CanvasRenderingContext2D | Sketch {
  const ctx = plainContext(renderer);
  renderer.setFont(font);
  ctx.direction = pen.isRightToLeft ? 'rtl' : 'ltr';
  if (pen.outlineWidth) {
    ctx.strokeStyle = renderer.color(pen.color);
    ctx.lineWidth = pen.outlineWidth * 2;
    ctx.lineJoin = 'round';
  } else ctx.fillStyle = renderer.color(pen.color);
  return ctx;
}
