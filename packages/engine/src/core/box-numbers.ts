// An entity's numbers, listed once. The functions spell them out, since they run for each entity in
// each step, and reading a fraction by a computed name allocates.

import type { Placement } from './placement.js';

/** Recordings have checksums of these in this order, so a new one needs a new version of that format. */
// prettier-ignore
export const BOX_NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY', 'alpha', 'depth'] as const;

/** Writes them to `out`, from `at` on. */
export function copyBox(placement: Placement, out: Float64Array, at: number): void {
  out[at] = placement.x;
  out[at + 1] = placement.y;
  out[at + 2] = placement.width;
  out[at + 3] = placement.height;
  out[at + 4] = placement.rotation;
  out[at + 5] = placement.scaleX;
  out[at + 6] = placement.scaleY;
  out[at + 7] = placement.pivotX;
  out[at + 8] = placement.pivotY;
  out[at + 9] = placement.alpha;
  out[at + 10] = placement.depth;
}

/** False if any of them may be NaN or infinite. One sum is quicker than a look at each. */
export function isBoxFinite(box: Placement): boolean {
  const sum = box.x + box.y + box.width + box.height + box.rotation + box.scaleX + box.scaleY;
  return Number.isFinite(sum + box.pivotX + box.pivotY + box.alpha + box.depth);
}
