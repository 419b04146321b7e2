import { Entity, type EntityOptions } from '../../core/index.js';
import type { Point, Rect, Size } from '../../core/geometry/index.js';
import { visibleArea } from '../../drawing/offscreen/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';

/** LDtk's ways to put a picture in a box of another size. */
export const FITS = [
  'Stretch',
  'FitInside',
  'Cover',
  'Repeat',
  'FullSizeCropped',
  'FullSizeUncropped',
] as const;

type Fit = (typeof FITS)[number];

/** Draws an entity's tile or a level's background. */
export class FittedPicture extends Entity {
  readonly #frame: Frame;
  readonly #fit: Fit;
  readonly #anchor: Point;
  /** Where one copy of the picture lies, before it is cropped. */
  readonly #copy: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #view: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** `anchor` is the point that the picture and the box have in common, as shares of their sizes. */
  constructor(frame: Frame, fit: Fit, anchor: Point, options: EntityOptions) {
    super(options);
    this.#frame = frame;
    this.#fit = fit;
    this.#anchor = anchor;
    this.clip = fit === 'Cover' || fit === 'Repeat' || fit === 'FullSizeCropped';
  }

  override paint(renderer: Renderer): void {
    const { box } = renderer;
    const copy = this.#place(box);
    if (this.#fit !== 'Repeat') return renderer.drawFrame(this.#frame, copy);
    if (copy.width < 1 || copy.height < 1) return;

    const view = visibleArea(renderer, this.#view);
    const left = lineUp(Math.max(box.x, view.x), copy.x, copy.width);
    const top = lineUp(Math.max(box.y, view.y), copy.y, copy.height);
    const right = Math.min(box.x + box.width, view.x + view.width);
    const bottom = Math.min(box.y + box.height, view.y + view.height);
    for (copy.y = top; copy.y < bottom; copy.y += copy.height) {
      for (copy.x = left; copy.x < right; copy.x += copy.width)
        renderer.drawFrame(this.#frame, copy);
    }
  }

  #place(box: Readonly<Rect>): Rect {
    const copy = this.#copy;
    const scale = scaleOf(this.#fit, this.#frame, box);
    copy.width = this.#fit === 'Stretch' ? box.width : this.#frame.width * scale;
    copy.height = this.#fit === 'Stretch' ? box.height : this.#frame.height * scale;
    copy.x = box.x + (box.width - copy.width) * this.#anchor.x;
    copy.y = box.y + (box.height - copy.height) * this.#anchor.y;
    return copy;
  }
}

function scaleOf(fit: Fit, picture: Readonly<Size>, box: Readonly<Size>): number {
  if (fit === 'FitInside') return Math.min(box.width / picture.width, box.height / picture.height);
  return fit === 'Cover' ? Math.max(box.width / picture.width, box.height / picture.height) : 1;
}

/** The last of the places `start` plus or minus whole `step`s that is not past `edge`. */
function lineUp(edge: number, start: number, step: number): number {
  return start + Math.floor((edge - start) / step) * step;
}
