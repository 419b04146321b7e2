import type { Entity } from '../../core/index.js';
import { paintAsOne } from '../../drawing/offscreen/seams.js';
import type { Pen } from '../paint-text.js';
import { sin, type Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { middleOf, type Line, type Run } from './layout.js';

/** How far letters move, as a share of their size. */
const WAVE_REACH = 1 / 8;
const SHAKE_REACH = 1 / 16;
/** Radians a second, and from one letter to the next. */
const WAVE_SPEED = 6;
const WAVE_LAG = 0.6;
const SHAKES_A_SECOND = 20;

/** What is read of the entity for each picture. */
interface Painted extends Entity {
  readonly font: unknown;
  readonly color: string;
  readonly align: string;
  readonly outlineColor: string;
  readonly outlineWidth: number;
  readonly shownLength: number;
}

/** Draws a `RichText`. It only reads, so no wave or shake can change the game. */
export class Painter {
  readonly #text: Painted;
  readonly #pen: Pen = { font: '', color: '', outlineWidth: 0, isRightToLeft: false };
  readonly #ink: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #lines: readonly Line[] = [];
  #isRightToLeft = false;
  /** How far outside its line's box a letter can land, without its outline. */
  #reach = 0;
  #hasBoldBitmaps = false;
  #seconds = 0;

  constructor(text: Painted) {
    this.#text = text;
  }

  setLines(lines: readonly Line[], isRightToLeft: boolean): void {
    this.#lines = lines;
    this.#isRightToLeft = isRightToLeft;
    this.#reach = 0;
    this.#hasBoldBitmaps = false;
    for (const { style, face, height, width, frame } of lines.flatMap(({ runs }) => runs)) {
      const moves = (style.wave ?? 0) * WAVE_REACH + (style.shake ?? 0) * SHAKE_REACH;
      this.#reach = Math.max(this.#reach, Math.max(height, frame ? width : 0) + face.size * moves);
      this.#hasBoldBitmaps ||= !!style.bold && typeof (style.font ?? this.#text.font) !== 'string';
    }
  }

  paint(renderer: Renderer): void {
    const text = this.#text;
    const time = text.engine?.time;
    const ink = this.#ink;
    ink.x = ink.y = -this.#reach - text.outlineWidth;
    ink.width = text.width - ink.x * 2;
    ink.height = text.height - ink.y * 2;
    if (!renderer.isVisible(ink)) return;
    if (time) this.#seconds = text.inHud ? time.step * time.realDt : time.elapsed;
    if (text.outlineWidth > 0 || this.#hasBoldBitmaps)
      paintAsOne(renderer, ink, this.#paintLines, this);
    else this.#paintLines(renderer);
  }

  #paintLines(renderer: Renderer): void {
    const { align, outlineWidth, width } = this.#text;
    const isAtRight = align === 'right' || (align === 'start' && this.#isRightToLeft);
    const box = this.#box;
    // All outlines first, so that none covers the letters beside or above it.
    for (let pass = outlineWidth > 0 ? 0 : 1; pass < 2; pass++) {
      this.#pen.outlineWidth = pass ? 0 : outlineWidth;
      for (let i = 0; i < this.#lines.length; i++) {
        const line = this.#lines[i]!;
        box.x = this.#ink.x;
        box.y = line.top + this.#ink.y;
        box.width = this.#ink.width;
        box.height = line.height - this.#ink.y * 2;
        if (!renderer.isVisible(box)) continue;
        const spare = width - line.width;
        const left = Math.round(isAtRight ? spare : align === 'center' ? spare / 2 : 0);
        for (let j = 0; j < line.runs.length; j++)
          this.#paintRun(renderer, line.runs[j]!, left, middleOf(line.runs[j]!, line));
      }
    }
  }

  #paintRun(renderer: Renderer, run: Run, left: number, middle: number): void {
    const { style, face, frame, offset } = run;
    const shownLength = this.#text.shownLength - offset;
    if (!(shownLength > 0)) return;
    const pen = this.#pen;
    let x = left + run.x;
    if (style.wave) {
      const phase = this.#seconds * WAVE_SPEED - offset * WAVE_LAG;
      middle += sin(phase) * style.wave * WAVE_REACH * face.size;
    }
    if (style.shake) {
      const seed = Math.floor(this.#seconds * SHAKES_A_SECOND) * 8191 + offset * 2;
      x += noise(seed) * style.shake * SHAKE_REACH * face.size;
      middle += noise(seed + 1) * style.shake * SHAKE_REACH * face.size;
    }

    if (frame) {
      const box = this.#box;
      box.x = x;
      box.y = middle - run.height / 2;
      box.width = run.width;
      box.height = run.height;
      if (!pen.outlineWidth) renderer.drawFrame(frame, box);
      return;
    }
    let letters = run.prepared;
    if (shownLength < run.text.length) {
      const shown = run.text.slice(0, shownLength);
      letters = face.prepare(shown, run.isRightToLeft);
      if (run.isRightToLeft) x += run.width - face.measure(shown);
    }
    pen.isRightToLeft = run.isRightToLeft;
    pen.color = pen.outlineWidth
      ? (style.outlineColor ?? this.#text.outlineColor)
      : (style.color ?? this.#text.color);
    face.paint(renderer, letters, x, middle, pen);
  }
}

/** From -1 to 1, and always the same for a seed. `engine.random` is for the game alone. */
function noise(seed: number): number {
  const mixed = Math.imul(seed, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 0x80000000;
}
