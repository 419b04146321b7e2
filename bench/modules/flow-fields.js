// Chasers in a dungeon of rooms: one refresh of a flow field and a `steer` each, beside a search each.
import { findPath, flowField } from 'waggle-engine';

const CELL = 16;
const ROOM = 8;
const ROUNDS = 9;
const OPTIONS = { neighbors: 8, cellSize: CELL };

/** The same number from 0 to 1 for a cell on every run. */
const noise = (x, y) => Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;

/** Rooms with a door in each wall, and a few pillars. */
function createDungeon(size) {
  const costs = Float32Array.from({ length: size * size }, (_, i) => {
    const [x, y] = [i % size, Math.floor(i / size)];
    const [across, down] = [x % ROOM, y % ROOM];
    const isWall = across === 0 || down === 0 ? across !== 4 && down !== 4 : noise(x, y) < 0.05;
    return isWall && !(across === 4 && down === 4) ? Infinity : 1;
  });
  return { width: size, height: size, minCost: 1, cost: (x, y) => costs[y * size + x] };
}

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function race(count, size) {
  const grid = createDungeon(size);
  const goal = { x: size / 2 + 4, y: size / 2 + 4 };
  const field = flowField(grid, goal, OPTIONS);
  const cells = [];
  for (let i = 0; cells.length < count; i++) {
    const cell = { x: Math.floor(noise(i, 1) * size), y: Math.floor(noise(i, 2) * size) };
    if (field.cost(cell) < Infinity) cells.push(cell);
  }
  const chasers = cells.map(({ x, y }) => ({ x: x * CELL, y: y * CELL, width: 12, height: 12 }));
  const move = { x: 0, y: 0 };
  const flow = () => {
    field.refresh(goal);
    for (const chaser of chasers) field.steer(chaser, 1, move);
  };
  const search = () => cells.forEach((cell) => findPath(grid, cell, goal, OPTIONS));
  let [flowTime, searchTime] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < 10; i++) flowTime = Math.min(flowTime, time(flow));
    if (round < 3) searchTime = Math.min(searchTime, time(search));
  }
  return {
    name: `Flow fields: ${count.toLocaleString('en')} chasers on ${size} × ${size}, over a search each`,
    ratio: flowTime / searchTime,
    target: 0.02,
    detail: `${flowTime.toFixed(2)} ms against ${searchTime.toFixed(1)} ms`,
  };
}

export default async function flowFields() {
  return [race(300, 64), race(3_000, 208)];
}
