import { Engine, findPath, keepState, loadTilemap, moveToward, type Point } from 'waggle-engine';

const SPEED = 70; // pixels a second
const FLOWERS = 2; // a tile's id, as Tiled shows it

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, { width: 192, height: 192, fit: 'expand', pixelArt: true });

// The map and its images are in public/tilemap, which Vite copies as it is.
const map = engine.stage.add(await loadTilemap('meadow.tmx'));
const ground = map.tileLayer('Ground');
const grid = map.tileLayer('Obstacles').pathGrid();

// The walker is one of the layer's tile objects, and passes behind and in front of the others.
const walker = map.entityOf(map.object('walker'))!;
map.layer('Things').sortByBottom = true;

engine.camera.bounds = map.bounds;
engine.camera.follow(walker, { smoothing: 0.2 });

const position = { x: walker.centerX, y: walker.centerY };
const trip = keepState(engine, { route: [] as Point[] });

function walkTo(goal: Point): void {
  const path = findPath(grid, grid.cellAt(position), grid.cellAt(goal), { neighbors: 8 });
  if (path) trip.route = path.cells.slice(1).map(grid.centerOf);
}

/** Flowers spring up where a walk ends on grass. */
function arrive(): void {
  const cell = ground.cellAt(position);
  if (ground.getTile(cell)!.id < FLOWERS) ground.setTile(cell, map.tile('terrain', FLOWERS));
}

engine.start({
  update(dt, { pointer }) {
    if (pointer.wasPressed()) walkTo({ x: pointer.worldX, y: pointer.worldY });
    if (trip.route[0] && moveToward(position, trip.route[0], SPEED * dt)) {
      trip.route.shift();
      if (!trip.route.length) arrive();
    }
    walker.centerX = position.x;
    walker.centerY = position.y;
  },
});
