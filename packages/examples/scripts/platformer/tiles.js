// The tiles of the sheet, in the order of their ids. Add new ones at the end, to keep the level's.

import { Picture, grid, noise, paint } from './art.js';

export const TILE = 16;
/** The first 16 tiles are earth. Each bit of such an id says that more earth lies on that side. */
export const SIDES = { top: 1, right: 2, bottom: 4, left: 8 };

const WAVE_FRAMES = 4;
const ONE_WAY = { properties: [{ name: 'oneWay', type: 'bool', value: true }] };

const blank = () => new Picture(TILE, TILE);
const standing = (name) => blank().stamp(grid(name), 0, TILE - grid(name).height);
const hanging = (name) => blank().stamp(grid(name), 0, 0);
const count = (length) => [...Array(length).keys()];

/** Tiled's form of a tile's collision rectangle, or with `shape`, of another outline. */
function collidesAt(x, y, width, height, shape) {
  const box = {
    id: 1,
    name: '',
    type: '',
    x,
    y,
    width,
    height,
    rotation: 0,
    visible: true,
    ...shape,
  };
  return {
    objectgroup: {
      type: 'objectgroup',
      draworder: 'index',
      opacity: 1,
      visible: true,
      objects: [box],
    },
  };
}

/** Each has a `picture`; the rest goes into the tileset's file. */
export const tiles = [
  ...count(16).map((sides) => ({ picture: earth(sides) })),
  { picture: earth(15, 1).stamp(grid('pebble'), 3, 4).stamp(grid('pebble'), 9, 10) },
  { picture: earth(15, 2).stamp(grid('boulder'), 4, 6) },
  { picture: earth(15, 3) },
  { picture: hanging('plank'), ...ONE_WAY, ...collidesAt(0, 0, TILE, 6) },
  { picture: count(4).reduce((post, row) => post.stamp(grid('post'), 0, row * 4), blank()) },
  { picture: standing('thorns'), type: 'thorns', ...collidesAt(3, 11, 10, 5) },
  { picture: hanging('roots') },
  { picture: paint(TILE, TILE, () => 'u'), type: 'water' },
  ...count(WAVE_FRAMES).map((frame) => ({
    picture: wave(frame / WAVE_FRAMES),
    type: 'water',
    ...collidesAt(0, 10, TILE, 6),
  })),
  ...['tuft', 'daisies', 'poppies', 'rock', 'fence'].map((name) => ({ picture: standing(name) })),
  // Slopes rise to the right, and the map flips them. Their grass reaches into the tile below.
  slope(TILE, 0),
  { picture: hillside(0, -TILE) },
  slope(TILE, TILE / 2),
  { picture: hillside(0, -TILE / 2) },
  slope(TILE / 2, 0),
  { picture: ladder(), type: 'ladder' },
];

const firstWave = tiles.findLastIndex(({ type }) => type === 'water') + 1 - WAVE_FRAMES;
tiles[firstWave].animation = count(WAVE_FRAMES).map((frame) => ({
  tileid: firstWave + frame,
  duration: 200,
}));

function earth(sides, variant = 0) {
  const gap = (side, pixels) => (sides & SIDES[side] ? Infinity : pixels);
  const grass = grid('grass');
  const edgeDistance = (x, y) => {
    const across = Math.min(gap('left', x), gap('right', TILE - 1 - x));
    const down = Math.min(gap('top', y), gap('bottom', TILE - 1 - y));
    // The sum rounds the corners off.
    return Math.min(across, down, across + down - 2);
  };
  const tile = paint(TILE, TILE, (x, y) => {
    const depth = edgeDistance(x, y);
    if (depth < 0) return;
    if (depth === 0) return gap('top', y) < 6 ? 'F' : 'k';
    if (depth < 2 + 2 * noise(x >> 2, y >> 1)) return gap('left', x) < 4 ? '3' : '1';
    const speck = noise((x >> 1) + variant * TILE, y);
    return speck < 0.04 ? '1' : speck > 0.975 ? '3' : '2';
  });
  if (sides & SIDES.top) return tile;
  grass.forEachPixel((x, y) => edgeDistance(x, y) > 0 && tile.dot(x, y, grass.colorAt(x, y)));
  return tile;
}

/** Earth below a line of grass that is `left` and `right` pixels down at the tile's two sides. */
function hillside(left, right) {
  const grass = grid('grass');
  const soil = earth(15);
  const tile = blank();
  tile.forEachPixel((x, y) => {
    const depth = y - Math.floor(left + ((right - left) * (x + 0.5)) / TILE);
    if (depth < 0) return;
    tile.dot(x, y, depth < grass.height ? grass.colorAt(x, depth) : soil.colorAt(x, y));
  });
  return tile;
}

function slope(left, right) {
  const polygon = [
    { x: 0, y: left },
    { x: TILE, y: right },
    { x: TILE, y: TILE },
    ...(left < TILE ? [{ x: 0, y: TILE }] : []),
  ];
  return { picture: hillside(left, right), ...collidesAt(0, 0, 0, 0, { polygon }) };
}

function ladder() {
  const rails = '.acb........acb.';
  const rungs = '.dba';
  return paint(TILE, TILE, (x, y) => {
    const color = x > 3 && x < 12 ? (rungs[y % 8] ?? '.') : rails[x];
    return color !== '.' && color;
  });
}

function wave(phase) {
  return paint(TILE, TILE, (x, y) => {
    const depth = y - 3 - Math.round(Math.sin((x / TILE + phase) * 2 * Math.PI) * 1.2);
    if (depth < 0) return;
    if (depth < 2) return depth ? 't' : 'w';
    return depth < 7 || (depth < 10 && (x + y) % 2) ? 'T' : 'u';
  });
}
