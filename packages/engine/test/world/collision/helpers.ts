import { CollisionWorld } from '../../../src/world/collision/index.js';
import type { BoxSource, Contact } from '../../../src/world/collision/index.js';
import type { Rect } from '../../../src/core/geometry/index.js';

export const box = (x: number, y: number, width: number, height: number) => ({
  x,
  y,
  width,
  height,
});

export function worldOf(...boxes: Rect[]) {
  const world = new CollisionWorld();
  for (const each of boxes) world.add(each);
  return world;
}

export const summary = (contacts: readonly Contact[]) =>
  contacts.map(({ type, side }) => `${type} ${side}`);

/** How far two boxes are inside each other, or below 0 if they are apart. */
export const depth = (a: Rect, b: Rect) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);

/** A square map of 16 px tiles, which counts the cells that it looks at. */
export function tiles(size: number, tileAt: (column: number, row: number) => string | undefined) {
  const tile = { ...box(0, 0, 16, 16), tag: '', oneWay: false, trigger: false };
  const source = {
    looks: 0,
    boxesIn({ x, y, width, height }, report) {
      for (let row = Math.max(0, Math.floor(y / 16)); row < size && row * 16 < y + height; row++) {
        for (let col = Math.max(0, Math.floor(x / 16)); col < size && col * 16 < x + width; col++) {
          source.looks++;
          const tag = tileAt(col, row);
          if (!tag) continue;
          const traits = { tag, oneWay: tag === 'ledge', trigger: tag === 'lava' };
          report(Object.assign(tile, { x: col * 16, y: row * 16 }, traits));
        }
      }
    },
  } satisfies BoxSource & { looks: number };
  return source;
}
