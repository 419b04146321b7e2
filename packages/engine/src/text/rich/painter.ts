import { sin, type Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import type { PlacedLine } from '../layout.js';
import type { Pen } from '../face.js';
import type { TextBlock } from '../text-block.js';
import { sliceJoined } from './joining.js';
import type { Run } from './lettering.js';

/** How far letters move, as a share of their size. */
const WAVE_REACH = 1 / 8;
const SHAKE_REACH = 1 / 16;
/** Radians a second, and from one letter to the next. */
const WAVE_SPEED = 6;
const WAVE_LAG = 0.6;
const SHAKES_A_SECOND = 20;

/** How far from the middle and the ends of its line a run can land, without its outline. */
export function reachOf({ style, face, frame, width, height }: Run): number {
  const moves = (style.wave ?? 0) * WAVE_REACH + (style.shake ?? 0) * SHAKE_REACH;
  return Math.max(height, frame ? width : 0) + face.size * moves;
}

/** Draws the runs of a `RichText`. It only reads, so no wave or shake can change the game. */
export class Painter {
  readonly #text: TextBlock;
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(text: TextBlock) {
    this.#text = text;
  }

  paintRun(renderer: Renderer, line: PlacedLine, run: Run, left: number, pen: Pen): void {
    const { style, face, frame } = run;
    const shownEnd = this.#text.shownLength - line.offset;
    if (!(shownEnd > run.start)) return;
    const offset = line.offset + run.start;
    const time = style.wave || style.shake ? this.#text.engine?.time : undefined;
    const seconds = !time ? 0 : this.#text.inHud ? time.step * time.realDt : time.elapsed;
    let x = left + run.x;
    let { middle } = run;
    if (style.wave) {
      const phase = seconds * WAVE_SPEED - offset * WAVE_LAG;
      middle += sin(phase) * style.wave * WAVE_REACH * face.size;
    }
    if (style.shake) {
      const seed = Math.floor(seconds * SHAKES_A_SECOND) * 8191 + offset * 2;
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
    if (shownEnd < run.end) {
      const shown = sliceJoined(line.text, run.start, shownEnd);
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
