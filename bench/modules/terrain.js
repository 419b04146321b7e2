// Maps made in code: digging and cloning must cost the same on any map, and making one grow in step.
import { CollisionWorld, Terrain, createFrame, createTilemap } from 'waggle-engine';

/** The usual side in cells, and one for ten times as many cells. */
const SIDES = [128, 405];
const ROUNDS = 7;
const DIGS = 1000;
const image = { width: 192, height: 64 };
const frames = Array.from({ length: 48 }, (_, id) =>
  createFrame(image, { x: (id % 12) * 16, y: Math.floor(id / 12) * 16, width: 16, height: 16 }),
);

/** Microseconds of processor time. */
function time(job) {
  const start = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** The microseconds that each job takes, on a map of solid rock. */
function measure(side) {
  const cells = Array.from({ length: side * side }, (_, i) => ({
    x: i % side,
    y: Math.floor(i / side),
  }));
  const rows = Array.from({ length: side }, () => new Array(side).fill(1));
  const map = createTilemap(frames, { width: side, height: side });
  const layer = map.tileLayer('Tiles');
  const rock = new Terrain(layer, { layout: 'blob' });
  const making = time(() => createTilemap(frames, rows)) / cells.length;
  const painting = time(() => rock.paint(cells)) / cells.length;

  const world = new CollisionWorld();
  layer.makeSolid(world);
  const grid = layer.pathGrid();
  const dig = (cell) => {
    rock.erase(cell);
    if (world.queryPoint(layer.centerOf(cell)).length || grid.minCost !== 1)
      throw new Error('The rock is still there.');
  };
  dig(cells[0]);
  const digging = time(() => {
    for (let i = 1; i <= DIGS; i++) dig(cells[(i * 7919) % cells.length]);
  });
  const cloning = time(() => {
    for (let i = 0; i < DIGS; i++) map.clone();
  });
  return { making, painting, digging: digging / DIGS, cloning: cloning / DIGS };
}

const JOBS = {
  making: 'making a cell from rows',
  painting: 'painting a cell of terrain',
  digging: 'digging a cell, with its solids and path grid',
  cloning: 'a clone',
};

export default function terrain() {
  const rounds = Array.from({ length: ROUNDS }, () => SIDES.map(measure));
  return Object.entries(JOBS).map(([job, name]) => {
    const [small, large] = [0, 1].map((size) =>
      Math.min(...rounds.map((round) => round[size][job])),
    );
    return {
      name: `Maps: ${name}, ${SIDES[1]} × ${SIDES[1]} over ${SIDES[0]} × ${SIDES[0]}`,
      ratio: large / small,
      target: 1.5,
      detail: `${large.toPrecision(3)} against ${small.toPrecision(3)} µs`,
    };
  });
}
