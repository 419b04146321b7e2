// A cell holds a global tile id in its low 28 bits, and how the tile is turned in the top four.

export const FLIP_X = 1 << 31;
export const FLIP_Y = 1 << 30;
/** Swaps x and y. On a hexagonal map it turns the tile by 60° instead. */
export const FLIP_DIAGONAL = 1 << 29;
/** Only for hexagonal maps. */
export const TURN_120 = 1 << 28;
export const ID_BITS = TURN_120 - 1;
export const MAX_GID = 0xffffffff;

/** Whether `value` fits in a cell. Some tools write the flip bits as a sign. */
export function isGid(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= MAX_GID;
}
