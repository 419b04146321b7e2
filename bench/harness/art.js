// The files that the scenes load, made on request.
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import {
  FRAMES,
  LAYERS,
  SIZE,
  TEXTURES,
  TILE,
  TILE_COLUMNS,
  layerData,
  noise,
} from '../page/world.js';

/** A sheet of squares. `opacity` is given a square's number, and a point from -1 to 1 in it. */
function sheet(side, columns, rows, opacity, first = 0) {
  const png = new PNG({ width: side * columns, height: side * rows });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const square = first + Math.floor(y / side) * columns + Math.floor(x / side);
      const [u, v] = [x, y].map((position) => ((position % side) * 2 + 1) / side - 1);
      // Lit from one corner, so that a picture that is mirrored or turned looks different.
      const light = 0.7 - 0.2 * u - 0.1 * v;
      const color = [0, 1, 2].map((channel) => (70 + 185 * noise(square, channel)) * light);
      png.data.set([...color, 255 * opacity(square, u, v)], (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}

/** It stops short of its square's edges, so no engine's smoothing mixes in a neighbor. */
const ball = (_, u, v) => Math.max(0, Math.min(1, (0.92 - Math.hypot(u, v)) * 16));

function tiledMap(size) {
  const square = { width: size, height: size };
  const tileSize = { tilewidth: TILE, tileheight: TILE };
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...square,
    ...tileSize,
    tilesets: [
      {
        firstgid: 1,
        name: 'tiles',
        image: 'tiles.png',
        imagewidth: TILE * TILE_COLUMNS,
        imageheight: TILE * 2,
        columns: TILE_COLUMNS,
        tilecount: TILE_COLUMNS * 2,
        ...tileSize,
      },
    ],
    layers: LAYERS.map((layer) => ({
      type: 'tilelayer',
      name: `layer ${layer}`,
      ...square,
      encoding: 'base64',
      compression: 'zlib',
      data: deflateSync(layerData(layer, size), { level: 1 }).toString('base64'),
    })),
  });
}

export const ART = {
  'sprite.png': () => sheet(SIZE, 1, 1, ball),
  'atlas.png': () => sheet(SIZE, FRAMES, 1, ball),
  ...Object.fromEntries(TEXTURES.map((name, i) => [name, () => sheet(SIZE, 1, 1, ball, i)])),
  'tiles.png': () =>
    sheet(TILE, TILE_COLUMNS, 2, (tile, u, v) => tile < TILE_COLUMNS || Math.hypot(u, v) < 0.8),
  'map-200.tmj': () => tiledMap(200),
  'map-2000.tmj': () => tiledMap(2000),
};
