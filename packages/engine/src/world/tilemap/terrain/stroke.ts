import type { Point } from '../../../core/geometry/index.js';
import { holdsCell } from '../layer-cells.js';
import type { TileLayer } from '../tile-layer.js';
import { WAYS, type Choice, type Colors, type TerrainSet } from './terrain-set.js';

/** What a cell should become. */
interface Plan extends Point {
  readonly wanted: Colors;
  readonly isTerrain: boolean;
}

/** One call of `paint` or `erase`. It works out every tile from the layer as it was, then sets them. */
export class Stroke {
  readonly #layer: TileLayer;
  readonly #set: TerrainSet;
  readonly #isPaint: boolean;
  /** The cells that were given, by key. */
  readonly #given = new Map<string, Point>();
  /** The cells that may change: those, and their neighbors. */
  readonly #affected = new Map<string, Point>();
  /** The colors that corners of a corner set change to, by the key of the cell below and right. */
  readonly #corners = new Map<string, number>();

  constructor(layer: TileLayer, set: TerrainSet, cells: readonly Point[], isPaint: boolean) {
    this.#layer = layer;
    this.#set = set;
    this.#isPaint = isPaint;
    for (const cell of cells) this.#given.set(keyOf(cell), cell);
    for (const cell of this.#given.values()) this.#affectAround(cell);
  }

  apply(): void {
    const isCorner = this.#set.type === 'corner';
    if (isCorner) this.#colorCorners();
    const plans = Array.from(this.#affected.values(), (cell) =>
      isCorner ? this.#planByCorners(cell) : this.#planByNeighbors(cell),
    );
    for (const plan of plans) this.#place(plan);
  }

  /** A neighbor that holds a tile from outside the set, such as a door, is left alone. */
  #affectAround(center: Point): void {
    this.#affected.set(keyOf(center), center);
    for (const way of WAYS) {
      const cell = { x: center.x + way.x, y: center.y + way.y };
      if (!isOnLayer(this.#layer, cell)) continue;
      const gid = this.#layer.getGid(cell);
      const mayChange = gid
        ? this.#set.colorsOf(gid)
        : this.#set.type === 'corner' && this.#isPaint;
      if (mayChange) this.#affected.set(keyOf(cell), cell);
    }
  }

  #colorCorners(): void {
    const set = this.#set;
    const { color: own, ground } = set;
    for (const cell of this.#given.values()) {
      if (this.#isPaint) this.#recolor(cell, () => own);
      else if (set.shows(this.#layer.getGid(cell)))
        this.#recolor(cell, (color) => (color === own ? ground : color));
    }
    if (!this.#isPaint) return;
    // Where no tile joins this terrain to another, a border of ground comes between them.
    for (const cell of [...this.#affected.values()]) {
      const { wanted, isTerrain } = this.#planByCorners(cell);
      const [best] = set.bestFor(wanted, isTerrain);
      if (!best || !set.misfit(best.gid, wanted)) continue;
      if (wanted.every((color) => !color || color === own || color === ground)) continue;
      this.#recolor(cell, (color) => (color === own ? own : ground));
      this.#affectAround(cell);
    }
  }

  #recolor(cell: Point, change: (color: number) => number): void {
    const { wanted } = this.#planByCorners(cell);
    for (let slot = 1; slot < WAYS.length; slot += 2) {
      this.#corners.set(cornerKey(cell, slot), change(wanted[slot]!));
    }
  }

  #planByCorners(cell: Point): Plan {
    const wanted = this.#colorsAt(cell).map((color, slot) =>
      slot % 2 ? (this.#corners.get(cornerKey(cell, slot)) ?? color) : 0,
    );
    return { x: cell.x, y: cell.y, wanted, isTerrain: wanted.includes(this.#set.color) };
  }

  /** An edge or a corner is of the terrain if all the cells that share it are. */
  #planByNeighbors(cell: Point): Plan {
    const set = this.#set;
    const around = WAYS.map((way) => ({ x: cell.x + way.x, y: cell.y + way.y }));
    const isTerrain = this.#willBeTerrain(cell);
    const joins = around.map((other) => isTerrain && this.#willBeTerrain(other));
    const wanted = this.#colorsAt(cell).map((color, slot) => {
      if (!set.uses(slot)) return 0;
      const sharers = slot % 2 ? [slot - 1, slot, (slot + 1) % WAYS.length] : [slot];
      if (sharers.every((index) => joins[index])) return set.color;
      if (color === set.color || color === set.ground) return set.ground;
      // Painting also takes the slot from any other terrain.
      const isTouched = [cell, ...sharers.map((index) => around[index]!)].some((other) =>
        this.#given.has(keyOf(other)),
      );
      return this.#isPaint && isTouched ? set.ground : color;
    });
    return { x: cell.x, y: cell.y, wanted, isTerrain };
  }

  /** An area goes on beyond the map, but a road or a fence does not branch there. */
  #willBeTerrain(cell: Point): boolean {
    if (!isOnLayer(this.#layer, cell)) return this.#set.type === 'mixed';
    return this.#given.has(keyOf(cell)) ? this.#isPaint : this.#set.shows(this.#layer.getGid(cell));
  }

  #colorsAt(cell: Point): Colors {
    return this.#set.colorsOf(this.#layer.getGid(cell)) ?? WAYS.map(() => this.#set.ground);
  }

  /** A tile that fits as well as any stays, and so does whatever is not of the set when erasing. */
  #place(plan: Plan): void {
    const set = this.#set;
    const { wanted, isTerrain } = plan;
    const gid = this.#layer.getGid(plan);
    const isOfSet = set.colorsOf(gid);
    if (!isOfSet && !isTerrain) return;
    const best = set.bestFor(wanted, isTerrain);
    const mayStay = isOfSet && best[0] && set.shows(gid) === isTerrain;
    if (mayStay && set.misfit(gid, wanted) <= set.misfit(best[0]!.gid, wanted)) return;
    this.#layer.setTile(plan, pick(best, plan));
  }
}

export function isOnLayer({ '#context': context }: TileLayer, { x, y }: Point): boolean {
  return context.layout.infinite || holdsCell(context.state.extent, x, y);
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

function cornerKey({ x, y }: Point, slot: number): string {
  const way = WAYS[slot]!;
  return keyOf({ x: way.x > 0 ? x + 1 : x, y: way.y > 0 ? y + 1 : y });
}

/** By a hash of the cell, so that painting draws no random number and its order does not matter. */
function pick(choices: readonly Choice[], { x, y }: Point): number {
  let hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca77);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  const total = choices.reduce((sum, { probability }) => sum + probability, 0);
  let left = ((hash >>> 0) / 0x1_0000_0000) * total;
  return (choices.find(({ probability }) => (left -= probability) < 0) ?? choices[0])?.gid ?? 0;
}
