import type { BoxSource, StaticBox } from '../../collision/index.js';
import type { Rect } from '../../../core/geometry/index.js';
import { boundsOf, cornersOf } from '../format/bounds-of.js';

const LEAF_SIZE = 8;

/** Boxes that never move, halved again and again so that a query passes over most of them. */
export class BoxList implements BoxSource {
  readonly #bounds: Rect;
  readonly #boxes: readonly StaticBox[] = [];
  readonly #halves: readonly BoxList[] = [];

  constructor(boxes: readonly StaticBox[]) {
    const { width, height } = (this.#bounds = boundsOf(boxes.flatMap(cornersOf)));
    if (boxes.length <= LEAF_SIZE) {
      this.#boxes = boxes;
      return;
    }
    const axis = width > height ? 'x' : 'y';
    const sorted = boxes.toSorted((a, b) => a[axis] - b[axis]);
    this.#halves = [new BoxList(sorted.splice(0, sorted.length >> 1)), new BoxList(sorted)];
  }

  boxesIn(area: Readonly<Rect>, report: (box: Readonly<StaticBox>) => void): void {
    const { x, y, width, height } = this.#bounds;
    if (x > area.x + area.width || x + width < area.x) return;
    if (y > area.y + area.height || y + height < area.y) return;
    for (let i = 0; i < this.#boxes.length; i++) report(this.#boxes[i]!);
    for (let i = 0; i < this.#halves.length; i++) this.#halves[i]!.boxesIn(area, report);
  }
}
