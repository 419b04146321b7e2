// The garden's tiles, side by side. Each letter is a pixel.

import { PNG } from 'pngjs';

export const SIDE = 8;
export const TILES = [
  'lawn',
  'tuft',
  'hedge',
  'hedgeFront',
  'water',
  'shade',
  'flower',
  'bee',
  'nectar',
  'gate',
];

const COLORS = {
  '.': 0x00000000,
  g: 0x6fb04fff,
  G: 0x89c75fff,
  h: 0x2c6b3fff,
  H: 0x3d854aff,
  d: 0x1c4532ff,
  w: 0x4a9bd1ff,
  W: 0x9ad4f0ff,
  k: 0x2b2135ff,
  y: 0xffcf3fff,
  o: 0xe8892bff,
  p: 0xf48fb8ff,
  v: 0x8b5fd6ff,
  e: 0xffffffff,
};

const ROWS = [
  'gggggggg gggggggg hhHhhhhh hhHhhhhh wwwwwwww dddddddd ........ ..ee.... ...yy... ..vvvv..',
  'gggggggg gggggggg hHHhhhHh hHHhhhHh wWWwwwww dddddddd ...p.... .eWee... ...yy... .vkkkkv.',
  'gggggggg ggGgGggg hhhhhHHh hhhhhHHh wwwwwwww dddddddd ..pyp... ..eWe... ..yyyy.. vkkvvkkv',
  'gggggggg gggGgggg hhhhhhhh hhhhhhhh wwwwwwww ........ ...p.... .ykykyy. .yeyyyo. vkveevkv',
  'gggggggg gggggggg hhhHhhhh hdhhdhhd wwwwwWWw ........ ...h.... kykykyky .yeyyyo. vkveevkv',
  'gggggggg gggggggg HhHHhhhH dddhdddd wwwwwwww ........ ...hH... .ykykyyy .yyyyoo. vkkvvkkv',
  'gggggggg ggggggGg hhhhhhHH dddddddd wwwwwwww ........ ........ .okokoo. ..oooo.. .vkkkkv.',
  'gggggggg gggggggg hhhhhhhh dddddddd wwwwwwww ........ ........ ........ ........ ..vvvv..',
].map((row) => row.replaceAll(' ', ''));

export function drawSheet() {
  const image = new PNG({ width: TILES.length * SIDE, height: SIDE });
  [...ROWS.join('')].forEach((letter, index) =>
    image.data.writeUInt32BE(COLORS[letter], index * 4),
  );
  return PNG.sync.write(image);
}
