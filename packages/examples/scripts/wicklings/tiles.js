// The dungeon's tiles. Each of the three looks has two rows, in the order that rules/dungeon.ts uses.

import { Picture, grid, noise, paint, times } from './art.js';

const TILE = 16;
const COLUMNS = 16;

/** Each ramp runs from dark to light. */
const LOOKS = [
  {
    floor: ['6a5058', '87666a', '917072', 'a07e7c'],
    brick: ['4a2c3c', '94524c', 'b56a54', 'dc9468'],
    top: ['2a1d33', '33243d', 'a8786c'],
    growth: ['b89a5c', 'd8bc78'],
  },
  {
    floor: ['45606a', '5c7c80', '65878a', '769896'],
    brick: ['24384a', '487080', '5c8c94', '8cbcb0'],
    top: ['18233a', '1f2d45', '6c9c9c'],
    growth: ['4f9458', '7cbc68'],
  },
  {
    floor: ['703c5c', '94587a', '9e6282', 'b47494'],
    brick: ['2e2450', '6a5494', '846cb0', 'b49cd8'],
    top: ['1d1735', '261e42', '8c78b8'],
    growth: ['c8b8c8', 'e8dce0'],
  },
];

/** The top of a wall. Bits 0 to 3 of `joins` say that it goes on up, right, down and left. */
function wallTop({ top }, joins) {
  return paint(TILE, TILE, (x, y) => {
    const gaps = [y, TILE - 1 - x, TILE - 1 - y, x].filter((_, side) => !(joins & (1 << side)));
    const edge = Math.min(...gaps);
    if (edge < 3) return edge === 0 || x % 8 === 4 || y % 8 === 4 ? top[1] : top[2];
    return top[Number(noise(x, y, 3) > 0.88)];
  });
}

function wallFace({ brick, growth }, variant) {
  return paint(TILE, TILE, (x, y) => {
    const course = Math.floor(y / 5);
    const along = (x + course * 4) % 8;
    if (variant && y < noise(x, 0, 9) * 9 - 1) return growth[y % 2];
    if (y % 5 === 4 || along === 7 || y === TILE - 1) return brick[0];
    if (y % 5 === 0 && course < 2) return brick[3];
    return brick[noise((x + course * 4) >> 3, course, variant) > course * 0.35 ? 2 : 1];
  });
}

/** Flagstones: one large, two, or four small, and then the same with cracks and growth. */
function flagstones({ floor, growth }, variant) {
  const [width, height] = [
    [16, 16],
    [16, 8],
    [8, 8],
  ][variant % 3];
  return paint(TILE, TILE, (x, y) => {
    const [across, down] = [x % width, y % height];
    const isJoint = across === width - 1 || down === height - 1;
    const isCrack = variant === 3 && x > 2 && y === 3 + Math.round(x * 0.6 + noise(x, 1, 1) * 2);
    if (variant === 5 && noise(x, y, 5) > (isJoint ? 0.45 : 0.95)) return growth[(x + y) % 2];
    if (isJoint || isCrack) return floor[0];
    if (down === 0 && across < width - 3) return floor[3];
    const tone = noise(Math.floor(x / width), Math.floor(y / height), variant) > 0.5;
    return floor[tone !== noise(x, y, variant) > 0.92 ? 1 : 2];
  });
}

function tilesOf(look) {
  const shadow = paint(TILE, 5, (x, y) => (y < 4 || x % 2) && '1b123050');
  return [
    ...times(16, (joins) => wallTop(look, joins)),
    ...times(2, (variant) => wallFace(look, variant)),
    flagstones(look, 0).stamp(shadow, 0, 0),
    ...times(6, (variant) => flagstones(look, variant)),
    flagstones(look, 0).stamp(grid('bones'), 3, 6),
  ];
}

export const tileSheet = new Picture(COLUMNS * TILE, LOOKS.length * 2 * TILE);
LOOKS.forEach((look, index) => {
  tilesOf(look).forEach((tile, i) => {
    tileSheet.stamp(tile, (i % COLUMNS) * TILE, (index * 2 + Math.floor(i / COLUMNS)) * TILE);
  });
});
