// A tile of a terrain set has a color in each of its slots: its edges and corners, clockwise from
// the top edge. Color 0 is nothing.

import type { Point } from '../../../core/geometry/index.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, ID_BITS } from '../format/gid.js';

export type Colors = readonly number[];
export type SetType = 'corner' | 'edge' | 'mixed';

/** The way from a cell to each slot, and to the neighbor beyond it. */
export const WAYS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** A tile, with any flips, that painting may place. */
export interface Choice {
  readonly gid: number;
  /** Its share among those that fit as well. */
  readonly probability: number;
}

/** A set, as seen by the one color of it that is painted. */
export class TerrainSet {
  readonly type: SetType;
  readonly color: number;
  /** The color that most often borders this one, and so replaces it. */
  readonly ground: number;

  /** By global id. Flipped ones are added when first met. */
  readonly #colors: Map<number, Colors>;
  readonly #choices: readonly Choice[];
  readonly #best = new Map<string, Choice[]>();

  constructor(type: SetType, color: number, colors: Map<number, Colors>, choices: Choice[]) {
    this.type = type;
    this.color = color;
    this.#colors = colors;
    this.#choices = choices;
    const counts = new Map([[0, 0]]);
    for (const tile of colors.values()) {
      if (!tile.includes(color)) continue;
      tile.forEach((other, slot) => {
        if (this.uses(slot) && other !== color) counts.set(other, (counts.get(other) ?? 0) + 1);
      });
    }
    this.ground = [...counts].sort((a, b) => b[1] - a[1])[0]![0];
  }

  uses(slot: number): boolean {
    return this.type !== (slot % 2 ? 'edge' : 'corner');
  }

  /** As the tile is drawn. Undefined if it is not of this set. */
  colorsOf(gid: number): Colors | undefined {
    const upright = this.#colors.get(gid & ID_BITS);
    if (upright && !this.#colors.has(gid | 0)) this.#colors.set(gid | 0, flipped(upright, gid));
    return this.#colors.get(gid | 0);
  }

  /** Whether a tile shows the terrain. One with no color is an island, or in a corner set, blank. */
  shows(gid: number): boolean {
    const colors = this.colorsOf(gid);
    if (!colors) return false;
    return colors.includes(this.color) || (this.type !== 'corner' && !colors.some(Boolean));
  }

  /** How badly a tile fits; 0 if exactly. A fault in the painted color is the worse. */
  misfit(gid: number, wanted: Colors): number {
    return this.colorsOf(gid)!.reduce((sum, color, slot) => {
      if (!this.uses(slot) || color === wanted[slot]) return sum;
      return sum + (color === this.color || wanted[slot] === this.color ? 2 : 1);
    }, 0);
  }

  /** The tiles that fit best, of those that show the terrain or of those that do not. */
  bestFor(wanted: Colors, isTerrain: boolean): readonly Choice[] {
    if (!isTerrain && !wanted.some(Boolean)) return [];
    const key = `${wanted} ${isTerrain}`;
    let best = this.#best.get(key);
    if (!best) {
      const choices = this.#choices.filter(({ gid }) => this.shows(gid) === isTerrain);
      const misfits = choices.map(({ gid }) => this.misfit(gid, wanted));
      const least = misfits.reduce((a, b) => Math.min(a, b), Infinity);
      this.#best.set(key, (best = choices.filter((_, index) => misfits[index] === least)));
    }
    return best;
  }
}

/** Tiled swaps x and y first, and then mirrors, so this undoes them the other way round. */
function flipped(colors: Colors, flips: number): Colors {
  return WAYS.map((way) => {
    const x = flips & FLIP_X ? -way.x : way.x;
    const y = flips & FLIP_Y ? -way.y : way.y;
    const from = flips & FLIP_DIAGONAL ? { x: y, y: x } : { x, y };
    return colors[WAYS.findIndex((each) => each.x === from.x && each.y === from.y)]!;
  });
}
