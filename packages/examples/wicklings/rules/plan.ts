// Where a floor's walls are. Everything here counts in cells.

import type { Point, Random } from 'waggle-engine';

/** The floor is three blocks by three, with a room in the middle of each. */
const BLOCK = { width: 17, height: 14 };
export const COLUMNS = BLOCK.width * 3;
export const ROWS = BLOCK.height * 3 + 1;
export const MIDDLE = Object.freeze(roomAt(1, 1));

export class Plan {
  /** The middles of the rooms, in no order, but for the one in which the heroes start. */
  readonly rooms: Point[] = [];
  private readonly open = new Uint8Array(COLUMNS * ROWS);

  isOpen(x: number, y: number): boolean {
    return x >= 0 && x < COLUMNS && this.open[y * COLUMNS + x] === 1;
  }

  /** Opens all from one corner to the other, and `margin` around that. */
  dig(from: Point, to: Point, margin: Point): void {
    for (let y = from.y - margin.y; y <= to.y + margin.y; y++)
      this.open.fill(1, y * COLUMNS + from.x - margin.x, y * COLUMNS + to.x + margin.x + 1);
  }

  /** Fills two cells by two, from this top left. */
  addPillar(x: number, y: number): void {
    for (const row of [y, y + 1]) this.open.fill(0, row * COLUMNS + x, row * COLUMNS + x + 2);
  }
}

/** Nine rooms. Each row of them is a street, and each street has a way to the next. */
export function planRooms(random: Random): Plan {
  const plan = new Plan();
  const passage = { x: 1, y: 1 };
  for (let row = 0; row < 3; row++) {
    plan.dig(roomAt(0, row), roomAt(2, row), passage);
    const sureColumn = random.integer(0, 2);
    for (let column = 0; column < 3; column++) {
      const room = roomAt(column, row);
      if (row < 2 && (column === sureColumn || random.float() < 0.6))
        plan.dig(room, roomAt(column, row + 1), passage);
      digRoom(plan, room, random);
      if (row !== 1 || column !== 1) plan.rooms.push(room);
    }
  }
  random.shuffle(plan.rooms);
  return plan;
}

/** One great hall. */
export function planLair(): Plan {
  const plan = new Plan();
  plan.dig(MIDDLE, MIDDLE, { x: 13, y: 6 });
  plan.dig(MIDDLE, MIDDLE, { x: 10, y: 9 });
  for (const x of [-8, 7]) for (const y of [-5, 4]) plan.addPillar(MIDDLE.x + x, MIDDLE.y + y);
  return plan;
}

/** Two boxes across each other. Only a large room has pillars, which leave its passages clear. */
function digRoom(plan: Plan, room: Point, random: Random): void {
  const reach = { x: random.integer(5, 7), y: random.integer(4, 5) };
  const notch = random.integer(0, 2);
  plan.dig(room, room, { x: reach.x, y: reach.y - notch });
  plan.dig(room, room, { x: reach.x - notch, y: reach.y });
  if (reach.x - notch < 5 || reach.y < 5) return;
  for (const x of [-4, 3])
    for (const y of [-3, 2]) if (random.float() < 0.7) plan.addPillar(room.x + x, room.y + y);
}

function roomAt(column: number, row: number): Point {
  return { x: column * BLOCK.width + 8, y: row * BLOCK.height + 7 };
}
