// Far above real maps, and checked before the memory is taken. See docs/reference/map-files.md.

/** Cells in all of a map's tile layers. Each unpacks to four bytes. */
export const MAX_CELLS = 64 * 1024 * 1024;
/** Groups in groups, properties in properties, or files that name files. */
const MAX_NESTING = 100;
/** The size of any number that measures something. */
export const MAX_MAGNITUDE = 1e9;

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw new Error(`it is nested deeper than the limit of ${MAX_NESTING}`);
}

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS) throw new Error(`${count} cells are over the limit of ${MAX_CELLS} a map`);
}
