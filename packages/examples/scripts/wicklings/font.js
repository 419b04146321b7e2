// The lettering of font.txt, as a BMFont and as the game's logo.

import { readLines } from '../../../demo-treasure-hunter/tools/art/read-art.js';
import { Picture, grid, outlined, paint, shade } from './art.js';

const LINE_HEIGHT = 11;
/** The rows above a capital. */
const HEADROOM = 2;
const CELL = 8;

const letters = new Map([[' ', { top: 0, rows: ['..'] }]]);
for (const { text } of readLines('font.txt', new URL('.', import.meta.url))) {
  const [letter, top, ...rows] = text.split(' ');
  letters.set(letter, { top: Number(top), rows });
}

export function bitmapFont() {
  const sheet = new Picture(CELL * letters.size, LINE_HEIGHT);
  const chars = [...letters].map(([letter, { top, rows }], index) => {
    const [x, width] = [index * CELL, rows[0].length];
    const dots = paint(width, rows.length, (x, y) => rows[y][x] === 'X' && 'ffffff');
    sheet.stamp(dots, x, HEADROOM + top);
    const box = `x=${x} y=0 width=${width} height=${LINE_HEIGHT} xoffset=0 yoffset=0`;
    return `char id=${letter.codePointAt(0)} ${box} xadvance=${width + 1} page=0`;
  });
  const head = [`common lineHeight=${LINE_HEIGHT} base=9 pages=1`, 'page id=0 file="font.png"'];
  return { sheet, text: `${[...head, ...chars].join('\n')}\n` };
}

/** The word in fat letters of wax, with a flame for the dot of each i. */
export function logo(word) {
  const [dot, weight, sky] = [4, 2, 4];
  const shape = new Picture(220, 9 * dot + sky + weight);
  const wicks = [];
  let left = 0;
  for (const letter of word) {
    const { top, rows } = letters.get(letter);
    if (letter === 'i') wicks.push(left);
    rows.forEach((row, y) => {
      for (const { index } of letter === 'i' && !y ? [] : row.matchAll(/X/g)) {
        const [size, white] = [dot + weight, [255, 255, 255, 255]];
        shape.fill(left + index * dot, sky + (top + y) * dot, size, size, white);
      }
    });
    left += (rows[0].length + 1) * dot + 1;
  }
  const has = (x, y) => y >= 0 && y < shape.height && shape.colorAt(x, y)[3] > 0;
  const wax = paint(left - 3, shape.height + 2, (x, y) => {
    if (!has(x, y)) return has(x, y - 2) && '9c2448';
    if (!has(x, y - 1)) return 'ffffff';
    return shade(['fff4dc', 'fff4dc', 'ffe066', 'f5a623', 'f2672e'], y / shape.height, x, y);
  });
  for (const x of wicks) wax.stamp(grid('flame-0'), x, sky - 1);
  return outlined(wax);
}
