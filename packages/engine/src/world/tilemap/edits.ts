// The cells that a game has changed, as a tree that is frozen and never altered: a change copies
// the few nodes above its cell, and shares the rest. So one reference captures any number of
// changes, and two trees are compared in time that follows only what differs.

/** A square of 4 by 4 smaller squares or, at the bottom, of global ids. Undefined if untouched. */
export type Edits = readonly (Edits | number)[] | undefined;

/** Told of a cell's id in two trees. It is undefined in one that leaves the cell as loaded. */
export type ChangeVisitor = (column: number, row: number, before?: number, after?: number) => void;

/** The bits of a column, and of a row, that each level tells apart. */
const BITS = 2;
const MASK = (1 << BITS) - 1;
const SLOTS = 1 << (BITS * 2);

/** The lowest bit that the root goes by, in a tree for columns and rows up to `last`, unsigned. */
export function rootShift(last: number): number {
  return Math.max(0, Math.ceil((32 - Math.clz32(last)) / BITS) - 1) * BITS;
}

/** The id that a cell was given, if any. */
export function editAt(root: Edits, top: number, column: number, row: number): number | undefined {
  if ((column | row) >>> top > MASK) return undefined;
  let node: Edits | number = root;
  for (let shift = top; typeof node === 'object'; shift -= BITS) {
    node = node[slotOf(shift, column, row)];
  }
  return node;
}

export function withEdit(
  node: Edits,
  shift: number,
  column: number,
  row: number,
  gid: number,
): Edits {
  const copy = node ? [...node] : new Array<undefined>(SLOTS).fill(undefined);
  const slot = slotOf(shift, column, row);
  copy[slot] = shift ? withEdit(copy[slot] as Edits, shift - BITS, column, row, gid) : gid;
  return Object.freeze(copy);
}

export function visitChanges(
  before: Edits,
  after: Edits,
  shift: number,
  visit: ChangeVisitor,
  left = 0,
  top = 0,
): void {
  for (let slot = 0; slot < SLOTS; slot++) {
    const from = before?.[slot];
    const to = after?.[slot];
    if (from === to) continue;
    const column = left | ((slot & MASK) << shift);
    const row = top | ((slot >> BITS) << shift);
    if (shift) visitChanges(from as Edits, to as Edits, shift - BITS, visit, column, row);
    else visit(column, row, from as number | undefined, to as number | undefined);
  }
}

function slotOf(shift: number, column: number, row: number): number {
  return (((row >> shift) & MASK) << BITS) | ((column >> shift) & MASK);
}
