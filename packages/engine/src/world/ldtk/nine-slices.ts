import { Entity, type EntityOptions } from '../../core/index.js';
import { paintUpright } from '../../drawing/offscreen/seams.js';
import { clamp } from '../../core/geometry/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { ZERO } from '../tilemap/seams.js';
import { FittedPicture } from './fitted-picture.js';
import { cutFrame } from '../../files/assets/seams.js';

/** Its children lie edge to edge. */
class Slices extends Entity {
  override paintChildren(renderer: Renderer): void {
    paintUpright(renderer, super.paintChildren, this, renderer.box);
  }
}

/** A picture whose corners keep their size, and whose edges and middle repeat, as LDtk's do. */
export function nineSlices(
  frame: Frame,
  borders: readonly number[],
  options: EntityOptions,
): Entity {
  const [top = 0, right = 0, bottom = 0, left = 0] = borders;
  const whole = new Slices(options);
  for (const row of bands(frame.height, whole.height, top, bottom)) {
    for (const column of bands(frame.width, whole.width, left, right)) {
      const source = { x: column.from, y: row.from, width: column.size, height: row.size };
      const box = { x: column.to, y: row.to, width: column.length, height: row.length };
      whole.add(new FittedPicture(cutFrame(frame, source), 'Repeat', ZERO, box));
    }
  }
  return whole;
}

/** `size` pixels of the picture, starting at `from`, fill `length` of the box, starting at `to`. */
type Band = Record<'from' | 'size' | 'to' | 'length', number>;

/** The first border, the middle and the last border along one axis, less any that is empty. */
function bands(size: number, length: number, firstBorder: number, lastBorder: number): Band[] {
  const room = Math.max(0, Math.min(size, length));
  const first = clamp(firstBorder, 0, room);
  const last = clamp(lastBorder, 0, room - first);
  return [
    { from: 0, size: first, to: 0, length: first },
    { from: first, size: size - first - last, to: first, length: length - first - last },
    { from: size - last, size: last, to: length - last, length: last },
  ].filter((band) => band.size > 0 && band.length > 0);
}
