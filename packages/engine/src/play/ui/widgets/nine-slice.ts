import { toFrame } from '../../../core/graphics/seams.js';
import type { Rect, Side } from '../../../core/geometry/index.js';
import type { Frame, Picture, Renderer } from '../../../core/graphics/index.js';
import type { Entity } from '../../../core/index.js';
import { notState } from '../../../core/state/index.js';
import { paintUpright } from '../../../drawing/offscreen/seams.js';
import { cutFrame } from '../../../files/assets/seams.js';
import { check } from '../../../core/support/check.js';

/** Art that fits any box: its corners keep their size, and its edges and middle stretch. */
export interface NineSliceArt {
  /** The picture that is cut into nine. */
  image: Picture | Frame;
  /** How far the corners reach in from each side of the image, in its pixels. */
  border: number | Record<Side, number>;
}

/** Such art, cut up for a theme. Make it with `nineSlice`. */
export class NineSlice {
  readonly #frames: Frame[] = [];
  readonly #border: Record<Side, number>;
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** @internal */
  constructor({ image, border }: NineSliceArt) {
    const frame = toFrame(image);
    const { left, right, top, bottom } = (this.#border =
      typeof border === 'number'
        ? { left: border, right: border, top: border, bottom: border }
        : { ...border });
    const { width, height } = frame;
    const fits =
      Math.min(left, right, top, bottom) >= 0 && left + right < width && top + bottom < height;
    check(fits, "The art's border", `0 or more, leaving a middle in ${width} × ${height}`, border);
    for (let i = 0; i < 9; i++) this.#frames.push(cutFrame(frame, this.#cell(i, width, height, 1)));
  }

  /** @internal Covers the box that is being painted. */
  paint(renderer: Renderer, owner: Entity): void {
    paintUpright(renderer, this.#paintParts, owner, renderer.box);
  }

  /** In a box that is too small for the corners, they shrink. */
  readonly #paintParts = (renderer: Renderer): void => {
    const { width, height } = renderer.box;
    const { left, right, top, bottom } = this.#border;
    const scale = Math.min(1, width / (left + right), height / (top + bottom));
    for (let i = 0; i < 9; i++) {
      const frame = this.#frames[i]!;
      if (frame.source.width && frame.source.height)
        renderer.drawFrame(frame, this.#cell(i, width, height, scale));
    }
  };

  /** One of the nine parts of a box, counted row by row. */
  #cell(index: number, width: number, height: number, scale: number): Rect {
    const { left, right, top, bottom } = this.#border;
    const box = this.#box;
    const column = index % 3;
    const row = (index - column) / 3;
    box.x = edge(column, width, left * scale, right * scale);
    box.y = edge(row, height, top * scale, bottom * scale);
    box.width = edge(column + 1, width, left * scale, right * scale) - box.x;
    box.height = edge(row + 1, height, top * scale, bottom * scale) - box.y;
    return box;
  }
}

/** Makes art for a theme's `buttonArt` or `panelArt`. */
export function nineSlice(art: NineSliceArt): NineSlice {
  return notState(new NineSlice(art));
}

function edge(index: number, length: number, first: number, last: number): number {
  return index < 2 ? index * first : length - (3 - index) * last;
}
