// Paints the valley as two large pictures: the rock that collides, and all that is behind it.

import { gradient, noise, paint, rgba, shade } from './art.js';
import { CAVE_WALL, COLUMNS, LADDERS, PLANKS, ROCKS, ROWS, THORNS, TILE } from './layout.js';
import * as scenery from './scenery.js';

const [WIDTH, HEIGHT] = [COLUMNS * TILE, ROWS * TILE];
const { LEAVES, WOOD } = scenery;
const EARTH = gradient(['b07f78', '734f6b', '45345a', '241c3d'], 2);
const ROCK = gradient(['b8a8c9', '7a6c9e', '473e6b', '241c3d'], 2);
const WALL = gradient(['9c7468', '5c4058', '241c3d'], 3);
const MOSS = ['a8e8d0', '5fb8a8', '3f8090'];
/** Stone fades to one color this many pixels in, so that the tiles there are all the same. */
const FADE = 44;

/** 1 for each pixel inside any of the polygons. */
function fill(polygons) {
  const mask = new Uint8Array(WIDTH * HEIGHT);
  for (const points of polygons) {
    for (let row = 0; row < HEIGHT; row++) {
      const y = row + 0.5;
      const crossings = points
        .map((a, i) => [a, points[(i + 1) % points.length]])
        .filter(([a, b]) => a.y < y !== b.y < y)
        .map(([a, b]) => Math.round(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)))
        .map((x) => row * WIDTH + Math.max(0, Math.min(WIDTH, x)))
        .sort((a, b) => a - b);
      for (let i = 0; i < crossings.length; i += 2) mask.fill(1, crossings[i], crossings[i + 1]);
    }
  }
  return mask;
}

/** For each pixel of the mask, about how far the nearest one outside it is. */
function depths(mask) {
  const depth = Float32Array.from(mask, (inside) => inside * FADE);
  for (const way of [1, -1]) {
    for (let n = 0; n < depth.length; n++) {
      const i = way > 0 ? n : depth.length - 1 - n;
      const x = i % WIDTH;
      if (!depth[i] || x === 0 || x === WIDTH - 1) continue;
      const above = i - way * WIDTH;
      const diagonal = Math.min(depth[above - 1] ?? FADE, depth[above + 1] ?? FADE);
      depth[i] = Math.min(depth[i], depth[i - way] + 1, (depth[above] ?? FADE) + 1, diagonal + 1.4);
    }
  }
  return depth;
}

/** The darkness, from 0 to 1, of a pattern of stones that repeats every 128 pixels. */
function stones(across, down) {
  const pattern = new Float32Array(128 * 128);
  const [width, height] = [128 / across, 128 / down];
  for (let i = 0; i < pattern.length; i++) {
    const [x, y] = [(i % 128) / width, Math.floor(i / 128) / height];
    const near = [];
    for (let n = 0; n < 9; n++) {
      const [column, row] = [Math.floor(x) + (n % 3) - 1, Math.floor(y) + Math.floor(n / 3) - 1];
      const seed = (((row + down) % down) * across + ((column + across) % across)) * 7;
      const [dx, dy] = [x - column - noise(seed, 1), y - row - noise(seed, 2)];
      near.push({
        far: Math.hypot(dx, dy),
        tone: noise(seed, 3) * 0.35 + 0.2 + dy * 0.45 - dx * 0.15,
      });
    }
    const [first, second] = near.sort((a, b) => a.far - b.far);
    pattern[i] = second.far - first.far < 1.3 / height ? 1 : first.tone;
  }
  return (x, y) => pattern[(y % 128) * 128 + (x % 128)];
}

const rock = fill(ROCKS);
const cave = fill([CAVE_WALL]);
const depth = depths(rock);
const isRock = (x, y) => rock[Math.max(0, y) * WIDTH + x] === 1;
const isCave = (x, y) => cave[y * WIDTH + x] === 1;

/** The y of the first rock below a point. */
export function groundBelow(x, y) {
  while (y < HEIGHT && !isRock(x, y)) y++;
  return y;
}

function paintGround() {
  const stone = stones(8, 12);
  const picture = paint(WIDTH, HEIGHT, (x, y) => {
    if (!isRock(x, y)) return undefined;
    const inward = depth[y * WIDTH + x];
    const isMountain = x + noise(y >> 3, 0) * 40 > 94 * TILE;
    return shade(
      isMountain ? ROCK : EARTH,
      stone(x, y) * 0.55 + inward / FADE + (inward < 1.5 ? -0.1 : 0),
      x,
      y,
      0.4,
    );
  });
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 1; y < HEIGHT; y++) if (isRock(x, y) && !isRock(x, y - 1)) plant(picture, x, y);
  }
  return picture;
}

/** One column of grass, or in the cave of moss, at the surface. */
function plant(picture, x, top) {
  const inCave = isCave(x, top - 1);
  const ramp = inCave ? MOSS : LEAVES.green;
  const hang = Math.round(
    (inCave ? 1 : 6) + noise((x % 64) >> 1, 4) * 3 + Math.sin((x * Math.PI) / 8) * 1.4,
  );
  for (let down = 0; down <= hang && isRock(x, top + down); down++) {
    picture.dot(x, top + down, rgba(shade(ramp, down / (hang || 1), x, top + down)));
  }
  const blade = Math.floor(noise(x % 128, 5) ** 3 * (inCave ? 3 : 6));
  picture.fill(x, top - blade, 1, blade, rgba(ramp[x % 2]));
  if (inCave || noise(x, 6) > 0.045) return;
  const y = top - 5 - Math.floor(noise(x, 7) * 4);
  const petal = rgba(['fff1d6', 'ffa8c9', 'a8c9ff'][x % 3]);
  picture.fill(x, y, 1, top - y, rgba(ramp[2]));
  picture.fill(x - 1, y, 3, 1, petal);
  picture.fill(x, y - 1, 1, 3, petal);
  picture.dot(x, y, rgba('ffc65c'));
}

function build(picture) {
  const box = (x, y, width, height, tone) => picture.fill(x, y, width, height, rgba(WOOD[tone]));
  for (const [left, right, top] of PLANKS.map((plank) => plank.map((n) => n * TILE))) {
    for (const x of right - left > TILE ? [left + 3, right - 6] : []) {
      box(x, top, 3, groundBelow(x, top) - top + 2, 3);
      box(x + 2, top, 1, groundBelow(x, top) - top + 2, 2);
    }
    for (let i = 0; i < 12 && right - left > 2 * TILE; i++) {
      for (const x of [left + 17 - i, right - 19 + i]) box(x, top + 4 + i, 2, 1, 3);
    }
    box(left, top, right - left, 5, 2);
    for (let x = left; x < right; x += 8) {
      box(x, top, 7, 3, 1);
      box(x, top, 7, 1, 0);
    }
  }
  for (const [left, top, bottom] of LADDERS.map((ladder) => ladder.map((n) => n * TILE))) {
    for (let y = top + 5; y < bottom; y += 6) {
      box(left + 3, y, 10, 2, 2);
      box(left + 3, y, 10, 1, 0);
    }
    for (const x of [left + 1, left + 13]) box(x, top - 5, 2, bottom - top + 5, 1);
  }
  for (const [left, right, bottom] of THORNS.map((thorns) => thorns.map((n) => n * TILE))) {
    const spikes = paint(right - left, 14, (x, y) => {
      const down = y - noise(Math.floor(x / 5), 1) * 5;
      return (
        Math.abs((x % 5) - 2) < down * 0.3 && shade(['ffe9ff', 'e0609e', '7a2c6e'], down / 10, x, y)
      );
    });
    picture.stamp(spikes, left, bottom - 14);
  }
}

/** Places the scenery, and returns the lights that it gives. */
function decorate(picture) {
  const glows = [];
  const stand = (art, column, row, color, lift = 12) => {
    const x = Math.round(column * TILE);
    const y = groundBelow(x, row * TILE);
    picture.stamp(art, x - (art.width >> 1), y - art.height + 3);
    if (color) glows.push({ x, y: y - lift, color });
  };
  [1, 19.5, 26.5, 39, 47, 54.5, 82.5, 206, 225].forEach((column, i) => {
    stand(scenery.tree(i, i % 3 === 1 ? LEAVES.green : LEAVES.maple), column, 3);
  });
  for (const column of [8, 22, 30, 36, 42, 49.5, 60.5, 71.5, 87, 211, 222])
    stand(scenery.bush(column * 2), column, 3);
  stand(scenery.cottage, 5, 3, '#ffffc65c');
  for (const column of [11.5, 213]) stand(scenery.fence, column, 3);
  for (const column of [14, 50, 90.3]) stand(scenery.lamp, column, 3, '#ffffc65c', 32);

  const gems = [
    ['#ff4fb8e8', ['e8ffff', '8ae8f5', '4fa0e0', '4560b8']],
    ['#ffd05fc8', ['ffe9ff', 'f5a0e8', 'c060d0', '7a40a8']],
  ];
  [
    [107.5, 22],
    [115.5, 33],
    [127, 32],
    [142.5, 24],
    [133, 24],
    [154.5, 34],
    [165, 34],
    [172, 34],
    [178.5, 34],
    [185, 34],
    [193.5, 32],
  ].forEach(([column, row], i) =>
    stand(scenery.crystals(i, gems[i % 2][1]), column, row, gems[i % 2][0]),
  );
  [
    [101, 19],
    [121, 31],
    [132.5, 33],
    [148, 24],
    [150, 33],
    [188.5, 32],
  ].forEach(([column, row], i) => {
    stand(scenery.mushrooms(i), column, row, '#ff3fb890');
  });

  for (const [left, right, bottom] of THORNS) {
    glows.push({ x: ((left + right) / 2) * TILE, y: bottom * TILE, color: '#ffe0609e' });
  }

  for (let x = 97 * TILE; x < 192 * TILE; x += 9 + Math.floor(noise(x, 8) * 26)) {
    for (let y = 14 * TILE; y < 34 * TILE; y++) {
      if (!isRock(x, y) || isRock(x, y + 1)) continue;
      picture.stamp(scenery.stalactite(14 + Math.floor(noise(x, y) * 22)), x - 6, y - 5);
    }
  }
  return glows;
}

const slab = stones(4, 7);
/** The wall is darker at the mouth, so that from outside it looks like a cave. */
const gloom = (x) => 0.62 * Math.min(1, Math.max(0, (112 - x / TILE) / 10));
export const ground = paintGround();
export const behind = paint(
  WIDTH,
  HEIGHT,
  (x, y) =>
    isCave(x, y) && depth[y * WIDTH + x] < 3 && shade(WALL, slab(x, y) * 0.6 + gloom(x), x, y),
);
export const glows = decorate(behind);
build(behind);
