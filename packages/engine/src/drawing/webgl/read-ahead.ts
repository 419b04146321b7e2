// A sorted crowd is drawn in another order than it lies in memory, so each entity waits for memory
// several times, one wait after another. A short loop that only reads has many of those waits at
// once, and leaves what it read in the processor's cache. `bench/browser/webgl-units.js` times it.

import type { Entity } from '../../core/index.js';
import { placementOf } from '../../core/seams.js';

/** How many siblings are read at a time. */
export const READ_AHEAD = 64;
/** The most entities that one call reads, since more would push the first ones out again. */
const MAX_READ = 1024;

/** Working space for one call, which leaves it empty. */
const queue: (Entity | undefined)[] = [];

/** Reads the siblings from `first` on, and all that is below them. The result means nothing. */
export function readAhead(siblings: readonly Entity[], first: number): boolean {
  // The processor sees to those that are drawn in about the order in which they came.
  const leap = placementOf(siblings[first]!).slot - placementOf(siblings[first - 1]!).slot;
  if (Math.abs(leap) < READ_AHEAD) return false;
  let count = 0;
  let sum = 0;
  while (count < READ_AHEAD && first < siblings.length) queue[count++] = siblings[first++];
  for (let i = 0; i < count; i++) {
    const { x, pivotY, childList } = placementOf(queue[i]!);
    queue[i] = undefined;
    sum += x + pivotY;
    if (!childList) continue;
    const { all } = childList;
    for (let j = 0; j < all.length && count < MAX_READ; j++) queue[count++] = all[j];
  }
  // What is read must be used, or the compiler would leave the reading out.
  return sum > 0;
}
