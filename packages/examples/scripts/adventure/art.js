// The drawing tools that this game's scripts share.

import { Picture } from '../../../demo-treasure-hunter/tools/art/picture.js';
import { readArt } from '../../../demo-treasure-hunter/tools/art/read-art.js';

export { noise } from '../platformer/art.js';
export { Picture };
export const { grid } = readArt(new URL('.', import.meta.url));

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const colors = new Map();

/** The bytes of RRGGBB or RRGGBBAA. */
export function rgba(hex) {
  if (!colors.has(hex)) colors.set(hex, Buffer.from(hex.padEnd(8, 'f'), 'hex'));
  return colors.get(hex);
}

/** A picture whose pixels are `colorAt(x, y)`: RRGGBB(AA), or nothing. */
export function paint(width, height, colorAt) {
  const picture = new Picture(width, height);
  picture.forEachPixel((x, y) => {
    const color = colorAt(x, y);
    if (color) picture.pixels.set(rgba(color), (y * width + x) * 4);
  });
  return picture;
}

/** The color that is `share` of the way along a ramp, dithered where two meet. */
export function shade(ramp, share, x, y, blend = 0.6) {
  const dither = (BAYER[(y & 3) * 4 + (x & 3)] / 16 - 0.5) * blend;
  return ramp[
    Math.max(0, Math.min(ramp.length - 1, Math.round(share * (ramp.length - 1) + dither)))
  ];
}

/** `count` colors for each step between the given ones. */
export function gradient(stops, count) {
  return stops.flatMap((stop, i) => {
    if (i === stops.length - 1) return [stop];
    const [from, to] = [rgba(stop), rgba(stops[i + 1])];
    const mix = (step) =>
      from.map((value, c) => Math.round(value + ((to[c] - value) * step) / count));
    return Array.from({ length: count }, (_, step) => mix(step).toString('hex'));
  });
}

/** Below 1 inside the ellipse. */
export function oval(x, y, centerX, centerY, radiusX, radiusY = radiusX) {
  return Math.hypot((x - centerX) / radiusX, (y - centerY) / radiusY);
}

/** The picture with a line of ink around it, a pixel larger on each side. */
export function outlined(picture) {
  const { width, height } = picture;
  const has = (x, y) => x >= 0 && y >= 0 && x < width && y < height && picture.colorAt(x, y)[3] > 0;
  const isBeside = (x, y) => has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1);
  return paint(width + 2, height + 2, (x, y) => isBeside(x - 1, y - 1) && '1b1230').stamp(
    picture,
    1,
    1,
  );
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
