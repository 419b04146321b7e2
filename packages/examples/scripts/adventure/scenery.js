// What stands in the valley and does nothing. Each picture stands on the middle of its bottom edge.

import { noise, oval, paint, shade, times } from './art.js';

export const WOOD = ['d9a273', '9c6a55', '63414a', '3a2740'];
export const LEAVES = {
  green: ['c9d97a', '7fb86b', '468f6b', '2e666b', '25445e'],
  maple: ['ffd08a', 'f5945e', 'd95a62', '9c3a66', '5e2c5e'],
};

/** Round clumps of leaves, lit from the right, over whatever `behind` paints. */
function foliage(width, height, clumps, ramp, behind = () => undefined) {
  return paint(width, height, (x, y) => {
    const leaf = noise((x + (y & 2)) >> 2, y >> 1) - 0.5;
    const clump = clumps.findLast(
      ([cx, cy, r]) => oval(x, y, cx, cy, r, r * 0.78) < 1 + leaf * 0.25,
    );
    if (!clump) return behind(x, y);
    const [cx, cy, r] = clump;
    return shade(
      ramp,
      0.32 + ((y - cy) / r) * 0.5 - ((x - cx) / r) * 0.22 + leaf * 0.28 + (cy / height) * 0.3,
      x,
      y,
      0,
    );
  });
}

export function tree(seed, ramp) {
  const height = 84 + Math.round(noise(seed, 1) * 26);
  const clumps = times(17, (i) => {
    const [angle, out] = [i * 2.4 + seed, Math.sqrt((i + 0.5) / 17)];
    return [
      48 + Math.cos(angle) * out * 31,
      35 + Math.sin(angle) * out * 21,
      10 + noise(i, seed) * 5,
    ];
  }).sort((a, b) => b[1] - a[1]);
  return foliage(96, height, clumps, ramp, (x, y) => {
    const middle = 48 + Math.sin(y / 14 + seed) * 2.5;
    const girth = 3 + Math.max(0, y - height + 16) ** 2 / 45;
    const isBranch = y < 68 && Math.abs(Math.abs(x - middle) - (68 - y) * 0.9) < 1.6;
    if (y < 44 || (Math.abs(x - middle) > girth && !isBranch)) return undefined;
    return shade(WOOD, 0.75 - ((x - middle) / girth) * 0.3 + noise(x, y >> 2) * 0.2, x, y, 0);
  });
}

export function bush(seed) {
  const clumps = times(4, (i) => [10 + i * 6, 13 + noise(seed, i) * 5, 7 + noise(i, seed) * 2]);
  return foliage(38, 20, clumps, LEAVES.green);
}

export const cottage = paint(84, 72, (x, y) => {
  const side = Math.abs(x - 41.5);
  const eaves = 8 + (y - 8) * 0.75 + Math.max(0, y - 26) ** 2 / 22;
  if (y >= 8 && y < 40 && side < eaves) {
    const isSeam = y % 5 === 4 || (x + Math.floor(y / 5) * 3) % 6 === 0;
    return shade(LEAVES.maple.slice(1), 0.85 - x / 130 + (isSeam ? 0.3 : 0), x, y, 0);
  }
  if (x >= 58 && x < 66 && y > 4 && y < 30)
    return y < 8 || (x + (y >> 2) * 2) % 4 === 0 ? '463a68' : '94799c';
  if (y < 40 || side > 30) return undefined;
  const window = oval(x, y, 56, 53, 7);
  if (window < 1)
    return window > 0.78 || x === 56 || y === 53 ? WOOD[2] : y > 53 ? 'ffc65c' : 'fff3b8';
  if (oval(x, Math.min(y, 54), 30, 54, 8) < 1)
    return x === 34 && y === 60 ? 'ffc65c' : WOOD[x % 4 ? 2 : 3];
  if (side > 27 || y < 43 || x === 43) return WOOD[y < 43 ? 3 : 2];
  if (y > 63) return (x + (y >> 1) * 3) % 6 ? '6a5585' : '463a68';
  return shade(['f0cfb0', 'c9a0a0', '94728f'], (58 - y) / 16, x, y);
});

export const fence = paint(44, 15, (x, y) => {
  if (x % 10 < 3 && y > (x % 10 === 1 ? -1 : 0)) return WOOD[x % 10 === 2 ? 0 : 1];
  return (y === 4 || y === 5 || y === 9) && WOOD[2];
});

export const lamp = paint(31, 48, (x, y) => {
  const side = Math.abs(x - 15);
  if (y > 10 && y < 19 && side < 4) return side === 3 ? WOOD[3] : side === 2 ? 'ffc65c' : 'fffbe0';
  if ((y > 6 && y < 11 && side < y - 5) || (y >= 19 && side < (y < 21 ? 4 : 1.5))) return WOOD[3];
  const out = oval(x, y, 15, 15, 15);
  return out < 1 && `ffc65c${shade(['80', '48', '20', '0c'], out, x, y)}`;
});

export function crystals(seed, ramp) {
  const shards = [-0.6, 0.55, -0.2, 0.2].map((lean, i) => ({
    lean,
    length: 13 + i * 4 + noise(seed, i) * 7,
  }));
  return paint(40, 36, (x, y) => {
    for (const { lean, length } of shards.toReversed()) {
      const [dx, dy] = [x - 20 - lean * 8, 36 - y];
      const along = dx * Math.sin(lean) + dy * Math.cos(lean);
      const across = dx * Math.cos(lean) - dy * Math.sin(lean);
      if (Math.abs(across) < Math.min(3.2, (length - along) * 0.7)) {
        return shade(ramp, (across > 0 ? 0.5 : 1) - (along / length) * 0.6, x, y);
      }
    }
    return undefined;
  });
}

export function mushrooms(seed) {
  const caps = times(3, (i) => [6 + i * 8, 5 + noise(seed, i) * 8, 3 + noise(i, seed) * 3]);
  return paint(30, 20, (x, y) => {
    if (caps.some(([cx, cy, r]) => y <= cy && oval(x, y, cx, cy, r, r * 0.8) < 1)) {
      return noise(x, y) < 0.2 ? 'f0fff0' : '6be8b8';
    }
    return caps.some(([cx, cy]) => y > cy && Math.abs(x - cx + 0.5) < 1) && 'b8c9d9';
  });
}

export function stalactite(length) {
  return paint(13, length, (x, y) => {
    const isInside = Math.abs(x - 6) < 6.5 * (1 - y / length) ** 1.4 + 0.2;
    return isInside && shade(['a08cb0', '75648f', '524670'], 1 - x / 11, x, y);
  });
}
