// Measures and draws one string in a bitmap font.

import { bidiRuns, mirrored } from '../bidi.js';
import type { Face, Pen } from '../face.js';
import { segment } from '../wrap.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer, Tint } from '../../core/graphics/index.js';
import type { BitmapFont, Glyph } from './bitmap-font.js';
import { createTint } from '../../drawing/tint/index.js';

const SPACE = 32;
const QUESTION_MARK = 63;
const HYPHEN = 45;
const SOFT_HYPHEN = 173;
const WHITE = '#fff';

/** A bitmap font at one size. */
export class BitmapFace implements Face {
  readonly size: number;
  readonly pixelSize: number;
  readonly #font: BitmapFont;
  /** The font's pixels to add after each letter. */
  readonly #letterSpacing: number;
  /** What stands in for each letter that the font lacks. Null is nothing at all. */
  readonly #standIns = new Map<number, Glyph | null | undefined>();
  readonly #fill = new Ink('color');
  readonly #outline = new Ink('flash');
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(font: BitmapFont, pixelSize: number, letterSpacing = 0) {
    this.size = font.lineHeight * pixelSize;
    this.pixelSize = pixelSize;
    this.#font = font;
    this.#letterSpacing = letterSpacing;
  }

  measure(line: string): number {
    let width = 0;
    for (let i = 0; i < line.length; i = nextLetter(line, i)) width += this.#advance(line, i);
    return width * this.pixelSize;
  }

  /** Puts the letters in the order in which they are seen, from left to right. */
  prepare(line: string, isRightToLeft: boolean): string {
    const runs = bidiRuns(line, isRightToLeft).map((run) => {
      const text = line.slice(run.start, run.end);
      return run.isRightToLeft ? segment(text).map(mirrored).reverse().join('') : text;
    });
    return runs.join('');
  }

  paint(renderer: Renderer, line: string, x: number, middle: number, pen: Readonly<Pen>): void {
    const { pixelSize } = this;
    const { outlineWidth } = pen;
    const top = middle - Math.round(this.size / 2);
    const tint = (outlineWidth ? this.#outline : this.#fill).of(pen.color);
    // The outline is the line again at each of the font's pixels around it.
    const reach = Math.ceil(outlineWidth / pixelSize);
    const gap = reach && outlineWidth / reach;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        this.#paintGlyphs(renderer, line, x + across * gap, top + down * gap, tint);
      }
    }
  }

  #paintGlyphs(renderer: Renderer, line: string, x: number, top: number, tint?: Tint): void {
    const size = this.pixelSize;
    const box = this.#box;
    for (let i = 0; i < line.length; i = nextLetter(line, i)) {
      const glyph = this.#glyph(line.codePointAt(i)!);
      if (glyph?.frame.width && glyph.frame.height) {
        const { frame } = glyph;
        box.x = x + glyph.offsetX * size;
        box.y = top + glyph.offsetY * size;
        box.width = frame.width * size;
        box.height = frame.height * size;
        renderer.drawFrame(tint?.frame(frame, renderer) ?? frame, box);
      }
      x += this.#advance(line, i) * size;
    }
  }

  #glyph(code: number): Glyph | null | undefined {
    // A Latin-1 font has a picture for it, but where one shows the layout has put a hyphen.
    if (code === SOFT_HYPHEN) return null;
    const glyph = this.#font.glyphs.get(code);
    if (glyph) return glyph;
    if (!this.#standIns.has(code)) this.#standIns.set(code, standInFor(code, this.#font));
    return this.#standIns.get(code);
  }

  #advance(line: string, index: number): number {
    const glyph = this.#glyph(line.codePointAt(index)!);
    if (!glyph) return glyph === null ? 0 : Math.ceil(this.#font.lineHeight / 2);
    const next = nextLetter(line, index);
    const kerning = (next < line.length && glyph.kerning.get(line.codePointAt(next)!)) || 0;
    return glyph.advance + kerning + this.#letterSpacing;
  }
}

function standInFor(code: number, { glyphs }: BitmapFont): Glyph | null | undefined {
  const letter = String.fromCodePoint(code);
  // Zero-width spaces, joiners, direction marks and the like.
  if (/\p{Default_Ignorable_Code_Point}/u.test(letter)) return null;
  if (code < SPACE || /\s/.test(letter)) return glyphs.get(SPACE);
  // Many languages format a negative number with a true minus sign.
  const hyphen = /[\u2010\u2011\u2212]/.test(letter) ? glyphs.get(HYPHEN) : undefined;
  return hyphen ?? glyphs.get(QUESTION_MARK);
}

/** Keeps the tint for a color that the game may change at any time. */
class Ink {
  readonly #option: 'color' | 'flash';
  #color: string | undefined;
  #tint: Tint | undefined;

  constructor(option: 'color' | 'flash') {
    this.#option = option;
  }

  of(color: string): Tint | undefined {
    if (color === WHITE && this.#option === 'color') return undefined;
    if (color !== this.#color) this.#tint = createTint({ [this.#option]: color });
    this.#color = color;
    return this.#tint;
  }
}

function nextLetter(line: string, index: number): number {
  return index + (line.codePointAt(index)! > 0xffff ? 2 : 1);
}
