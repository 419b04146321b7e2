// How thick the crowd is, on a coarse grid. `separate` parts every pair exactly and respects walls.
// Moths may overlap a little and meet no walls, so here each only counts itself in and reads the
// slope under it, and never looks at a neighbor.

const CELL = 16; // pixels
/** Cells a side. The grid wraps around, so it serves any crowd up to 2,048 pixels across. */
const SIDE = 128;

function indexOf(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}

export class Crowding {
  private readonly counts = new Float64Array(SIDE * SIDE);
  private readonly reading = { density: 0, slopeX: 0, slopeY: 0 };

  clear(): void {
    this.counts.fill(0);
  }

  /** Shares a member among the four grid points around it, so that the grid does not show. */
  add(x: number, y: number): void {
    const column = Math.floor(x / CELL);
    const row = Math.floor(y / CELL);
    const right = x / CELL - column;
    const down = y / CELL - row;
    this.counts[indexOf(column, row)]! += (1 - right) * (1 - down);
    this.counts[indexOf(column + 1, row)]! += right * (1 - down);
    this.counts[indexOf(column, row + 1)]! += (1 - right) * down;
    this.counts[indexOf(column + 1, row + 1)]! += right * down;
  }

  /** The members to a cell around a point, and how that grows from cell to cell. It is reused. */
  read(x: number, y: number): { density: number; slopeX: number; slopeY: number } {
    const column = Math.floor(x / CELL);
    const row = Math.floor(y / CELL);
    const topLeft = this.counts[indexOf(column, row)]!;
    const topRight = this.counts[indexOf(column + 1, row)]!;
    const bottomLeft = this.counts[indexOf(column, row + 1)]!;
    const bottomRight = this.counts[indexOf(column + 1, row + 1)]!;
    const reading = this.reading;
    reading.density = (topLeft + topRight + bottomLeft + bottomRight) / 4;
    reading.slopeX = (topRight + bottomRight - topLeft - bottomLeft) / 2;
    reading.slopeY = (bottomLeft + bottomRight - topLeft - topRight) / 2;
    return reading;
  }
}
