// Writes the adventure's pictures and its Tiled map: `node scripts/adventure/build-art.js`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeAtlas } from '../../../demo-treasure-hunter/tools/art/write-atlas.js';
import { Picture, times } from './art.js';
import { BACKDROPS, NIGHT } from './backdrops.js';
import * as layout from './layout.js';
import { frames } from './sprites.js';
import { behind, glows, ground, groundBelow } from './terrain.js';

const { TILE, COLUMNS, ROWS } = layout;
const SHEET_COLUMNS = 48;
/** The middle of the view in the village, where the backdrops are in their places. */
const PARALLAX_ORIGIN = { parallaxoriginx: 0, parallaxoriginy: 352 };

const folder = fileURLToPath(new URL('../../public/adventure', import.meta.url));
const write = (file, content) => writeFileSync(join(folder, file), content);
mkdirSync(join(folder, 'backdrops'), { recursive: true });

/** The different tiles so far, by their pixels. */
const tiles = new Map();

/** Cuts a picture of the whole map into tiles. */
function tileLayer(name, picture) {
  const data = times(COLUMNS * ROWS, (cell) => {
    const [left, top] = [(cell % COLUMNS) * TILE, Math.floor(cell / COLUMNS) * TILE];
    const tile = new Picture(TILE, TILE);
    for (let y = 0; y < TILE; y++) {
      const start = ((top + y) * picture.width + left) * 4;
      tile.pixels.set(picture.pixels.subarray(start, start + TILE * 4), y * TILE * 4);
    }
    if (!tile.pixels.some(Boolean)) return 0;
    const key = Buffer.from(tile.pixels).toString('latin1');
    if (!tiles.has(key)) tiles.set(key, { tile, gid: tiles.size + 1 });
    return tiles.get(key).gid;
  });
  return { type: 'tilelayer', name, width: COLUMNS, height: ROWS, data };
}

function tileset() {
  const sheet = new Picture(SHEET_COLUMNS * TILE, Math.ceil(tiles.size / SHEET_COLUMNS) * TILE);
  [...tiles.values()].forEach(({ tile }, i) => {
    sheet.stamp(tile, (i % SHEET_COLUMNS) * TILE, Math.floor(i / SHEET_COLUMNS) * TILE);
  });
  write('valley.png', sheet.toPng());
  const image = { image: 'valley.png', imagewidth: sheet.width, imageheight: sheet.height };
  const grid = { tilewidth: TILE, tileheight: TILE, columns: SHEET_COLUMNS, margin: 0, spacing: 0 };
  return { firstgid: 1, name: 'valley', tilecount: tiles.size, ...grid, ...image };
}

function imageLayer({ name, picture, x = 0, y, parallax: [parallaxx, parallaxy], once = false }) {
  const image = `backdrops/${name}.png`;
  write(image, picture.toPng());
  return {
    type: 'imagelayer',
    name,
    image,
    offsetx: x,
    offsety: y,
    parallaxx,
    parallaxy,
    repeatx: !once,
  };
}

let nextobjectid = 1;
const object = (type, fields) => ({
  id: nextobjectid++,
  name: '',
  type,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  ...fields,
});
const point = (type, name, x, y, fields) => object(type, { name, x, y, point: true, ...fields });
function box(type, column, row, width, height, flag) {
  const properties = flag && [{ name: flag, type: 'bool', value: true }];
  return object(type, {
    x: column * TILE,
    y: row * TILE,
    width: width * TILE,
    height: height * TILE,
    properties,
  });
}

const solids = [
  ...layout.ROCKS.map((polygon) => object('rock', { polygon })),
  ...layout.LADDERS.map(([left, top, bottom]) =>
    box('ladder', left, top, 1, bottom - top, 'trigger'),
  ),
  ...layout.PLANKS.map(([left, right, top]) =>
    box('plank', left, top, right - left, 0.25, 'oneWay'),
  ),
  ...layout.THORNS.map(([left, right, bottom]) =>
    box('thorns', left, bottom - 0.5, right - left, 0.5, 'trigger'),
  ),
];
const { column, row, width, height } = layout.DARK;
const things = [
  ...layout.STANDING.map(([type, name, x, y]) =>
    point(type, name, x * TILE, groundBelow(x * TILE, y * TILE)),
  ),
  ...layout.FLOATING.map(([type, name, x, y]) => point(type, name, x * TILE, Math.round(y * TILE))),
  ...glows.map(({ x, y, color }) =>
    point('glow', '', x, y, { properties: [{ name: 'color', type: 'color', value: color }] }),
  ),
  { ...box('', column, row, width, height), name: 'cave' },
];
const layers = [
  ...BACKDROPS.map(imageLayer),
  tileLayer('Scenery', behind),
  tileLayer('Ground', ground),
  { type: 'objectgroup', name: 'Solids', objects: solids },
  { type: 'objectgroup', name: 'Things', objects: things },
].map((layer, i) => ({ id: i + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));

const map = {
  ...{ type: 'map', version: '1.8', orientation: 'orthogonal', renderorder: 'right-down' },
  ...{ width: COLUMNS, height: ROWS, tilewidth: TILE, tileheight: TILE, infinite: false },
  ...PARALLAX_ORIGIN,
  backgroundcolor: `#${NIGHT}`,
  nextlayerid: layers.length + 1,
  nextobjectid,
  tilesets: [tileset()],
  layers,
};
write('valley.tmj', `${JSON.stringify(map)}\n`);
// The atlas is as wide as its widest frame, so an empty one sets its width.
writeAtlas({ ...frames, ruler: new Picture(256, 1) }, folder);
