import type { Placement } from './placement.js';

/** Keeps something that it made from where an entity is, such as a collider. */
export interface PlacementListener {
  /** Called just before the change, so it only takes note, and reads the new numbers later. */
  placementChanged(): void;
  /** Called when a restore has gone back to before it listened. */
  disowned(): void;
}

/**
 * Has a placement's `listeners` told of the next edit of it, or of one above it. Later edits cost
 * nothing until a listener has read the numbers and called this again.
 */
export function watch(placement: Placement): void {
  placement.onEdit = tellListeners;
  if (placement.parent && !placement.parent.onEdit) watch(placement.parent);
}

/** Tells those that wait on `placement`, or on one below it, which it takes along. */
function tellListeners(placement: Placement): void {
  placement.onEdit = undefined;
  const { listeners } = placement;
  for (let i = 0; listeners && i < listeners.length; i++) listeners[i]!.placementChanged();
  const children = placement.childList?.all;
  for (let i = 0; children && i < children.length; i++) {
    const child = children[i]!['#placement'];
    if (child.onEdit) tellListeners(child);
  }
}
