import { Engine, findPath, keepState, moveToward } from 'waggle-engine';
import type { PathGrid, Point } from 'waggle-engine';

const CELL = 40; // pixels
const SPEED = 6; // cells a second, on grass
const GRASS = { cost: 1, color: '#2f5d46' };
const MUD = { cost: 5, color: '#6b4f35' };
const WALL = { cost: Infinity, color: '#1f2330' };
const MAP = [
  '....#.......',
  '....#..~~~..',
  '.##.#..~~~..',
  '.#..#..~###.',
  '.#.....~#.#.',
  '.####..~###.',
  '..~~~..~~...',
  '..~~~~......',
  '...~~####.##',
  '.#......#...',
  '.#..##..#~~.',
  '....#....~~.',
].map((row) => [...row].map((mark) => (mark === '#' ? WALL : mark === '~' ? MUD : GRASS)));

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, { width: 480, height: 480, fit: 'contain', pixelArt: true });

const grid: PathGrid = { width: 12, height: 12, cost: (x, y) => MAP[y]![x]!.cost };
const walker = { x: 0, y: 0 }; // in cells
const trip: { route: Point[]; unreachable?: Point } = keepState(engine, { route: [] });

function walkTo(goal: Point): void {
  // It finishes the step that it is taking before it turns.
  const path = findPath(grid, trip.route[0] ?? walker, goal, { neighbors: 8 });
  if (path) trip.route = path.cells;
  trip.unreachable = path ? undefined : goal;
}
walkTo({ x: 11, y: 11 });

engine.start({
  update(dt, { pointer }) {
    if (pointer.wasPressed()) {
      walkTo({ x: Math.floor(pointer.x / CELL), y: Math.floor(pointer.y / CELL) });
    }
    const [next] = trip.route;
    if (next && moveToward(walker, next, (SPEED / grid.cost(next.x, next.y)) * dt))
      trip.route.shift();
  },
  draw(ctx) {
    const square = ({ x, y }: Point, size: number, color: string): void => {
      ctx.fillStyle = color;
      ctx.fillRect((x + 0.5) * CELL - size / 2, (y + 0.5) * CELL - size / 2, size, size);
    };
    // Where two squares only meet, the background shows through as a seam. So each reaches under
    // those to its right and below, which are drawn later.
    for (const [y, row] of MAP.entries()) {
      for (const [x, { color }] of row.entries()) {
        ctx.fillStyle = color;
        ctx.fillRect(x * CELL, y * CELL, CELL + 4, CELL + 4);
      }
    }
    for (const cell of trip.route) square(cell, 8, '#eef0f6');
    if (trip.unreachable) square(trip.unreachable, 16, '#f2777a');
    square(walker, 24, '#ffc83d');
  },
});
