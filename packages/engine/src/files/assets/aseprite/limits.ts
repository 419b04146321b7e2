// A few bytes can ask for any amount of memory and time, so all is added up before any is spent.

import type { Size } from '../../../core/geometry/index.js';
import type { AsepriteDocument, Grid, Layer } from './document.js';

const MAX_SIDE = 16_384;
/** For the frames together, and again for what is unpacked: 256 MiB each. */
const MAX_PIXELS = 67_108_864;
const MAX_BLENDED = MAX_PIXELS * 4;

export function checkLimits(file: AsepriteDocument): void {
  const area = ({ width, height }: Size): number => width * height;
  const stored = new Set<Grid>();
  let blended = 0;
  for (const { cels } of file.frames) {
    const groups = new Set<Layer>();
    for (const [layer, { content }] of cels) {
      const tileset = content.tiles?.tileset;
      stored.add(content);
      if (tileset?.strip) stored.add(tileset.strip);
      blended += Math.min(area(file), area(content) * (tileset ? area(tileset) : 1));
      for (let { group } = layer; group && file.composesGroups; { group } = group)
        groups.add(group);
    }
    blended += groups.size * area(file);
  }
  const unpacked = [...stored].reduce((sum, grid) => sum + area(grid), 0);

  checkLimit('its longer side has', Math.max(file.width, file.height), MAX_SIDE);
  checkLimit('its frames have', area(file) * file.frames.length, MAX_PIXELS);
  checkLimit('its cels and tiles unpack to', unpacked, MAX_PIXELS);
  checkLimit('its layers, over all frames, cover', blended, MAX_BLENDED);
}

function checkLimit(what: string, pixels: number, limit: number): void {
  if (pixels > limit) throw new Error(`${what} ${pixels} pixels, and the limit is ${limit}`);
}
