import { AnimatedSprite, CollisionWorld, Entity, Light, Lighting, Sprite } from 'waggle-engine';
import { createTilemap, type Point, type Random } from 'waggle-engine';
import type { Assets } from '../assets.js';
import { COLUMNS, ROWS, type Plan } from './plan.js';

export const TILE = 16; // pixels

const TILES_PER_LOOK = 32;
const AMBIENT = ['#605890', '#546294', '#62589c'];
/** Tiles 1 to 16 are the tops of walls. Add 1, 2, 4 and 8 for each of these ways that one goes on. */
const WAYS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
/** The other tiles. One that is listed twice is twice as likely. */
const FACES = [17, 17, 17, 18];
const SHADED_STONE = 19;
const STONES = [20, 20, 20, 20, 21, 21, 22, 24, 24];
/** Cracks, growth and bones. */
const RARE_STONES = [23, 23, 23, 25, 25, 26];

export function centerOf(cell: Point): Point {
  return { x: (cell.x + 0.5) * TILE, y: (cell.y + 0.5) * TILE };
}

export function cellAt(point: Point): Point {
  return { x: Math.floor(point.x / TILE), y: Math.floor(point.y / TILE) };
}

/** A plan in stone: its tiles, its solid walls, its torches and its dark. */
export class Dungeon extends Entity {
  readonly walls = new CollisionWorld();
  /** What stands on the floor, and is lit or in shadow with it. */
  readonly actors = this.add(new Entity({ sortByBottom: true, depth: 1 }));
  /** What shines by itself. */
  readonly glow = this.add(new Entity({ depth: 3 }));
  readonly lighting: Lighting;

  constructor({ atlas, tiles }: Assets, plan: Plan, look: number, random: Random) {
    super();
    const sheet = tiles.slice(look * TILES_PER_LOOK, (look + 1) * TILES_PER_LOOK);
    const size = { width: COLUMNS, height: ROWS };
    const map = this.add(createTilemap(sheet, size, { layers: ['Ground', 'Walls'] }));
    const [ground, walls] = [map.tileLayer('Ground'), map.tileLayer('Walls')];
    // The rock goes on beyond the map, so no rim shows there.
    const isTop = (x: number, y: number): boolean => !plan.isOpen(x, y) && !plan.isOpen(x, y + 1);

    const hangTorch = ({ x, y }: Point): void => {
      this.add(new Sprite(atlas.frame('sconce'), { x: x - 3, y: y - 1 }));
      this.glow.add(
        new AnimatedSprite({ burn: { frames: atlas.frames('flame0') } }, { x: x - 3, y: y - 8 }),
      );
      this.add(new Light({ x, y: y + 6, radius: 52, color: '#b8783c', shadows: false }));
    };

    for (let y = 0; y < ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++) {
        const cell = { x, y };
        if (plan.isOpen(x, y)) {
          const stone = random.pick(random.float() < 0.08 ? RARE_STONES : STONES);
          ground.setTile(cell, plan.isOpen(x, y - 1) ? stone : SHADED_STONE);
        } else if (plan.isOpen(x, y + 1)) {
          walls.setTile(cell, random.pick(FACES));
          if (x % 6 === 4) hangTorch(centerOf(cell));
        } else {
          const joins = WAYS.map((way, bit) => (isTop(x + way.x, y + way.y) ? 1 << bit : 0));
          walls.setTile(
            cell,
            joins.reduce((sum, join) => sum + join, 1),
          );
        }
      }
    }
    walls.makeSolid(this.walls);
    const dark = { ambient: AMBIENT[look]!, world: this.walls, pixelSize: 1, depth: 2 };
    this.lighting = this.add(new Lighting(dark));
  }
}
