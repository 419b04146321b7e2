// The drawing tools that this game's scripts share.

import { readArt } from '../../../demo-treasure-hunter/tools/art/read-art.js';
import { noise as plainNoise, paint } from '../adventure/art.js';

export { Picture, outlined, oval, paint, shade, times } from '../adventure/art.js';
export const { grid } = readArt(new URL('.', import.meta.url));

/** From 0 to 1, with another pattern for each `seed`. */
export const noise = (x, y, seed) => plainNoise(x + seed * 31, y + seed * 17);

/** The picture with each RRGGBB among the keys of `swaps` changed for its value. */
export function recolored(picture, swaps) {
  return paint(picture.width, picture.height, (x, y) => {
    const color = Buffer.from(picture.colorAt(x, y)).toString('hex');
    return swaps[color.slice(0, 6)] ?? color;
  });
}
