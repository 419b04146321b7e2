// Ten times as much in a file may take little more than ten times as long to load and look through.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadAseprite, loadBitmapFont, loadLdtk, loadTilemap } from 'waggle-engine';

const ROUNDS = 5;
const COUNT = 2000;
const image = 'sheet.svg';

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));

const JOBS = {
  'an Aseprite sheet whose tags share a name, asked for each animation': {
    write: (count) => ({
      frames: Object.fromEntries(
        list(count, (i) => [`clip${i} 0`, { frame: { x: 0, y: 0, w: 8, h: 8 } }]),
      ),
      meta: { image, frameTags: list(count, (i) => ({ name: 'Tag', from: i, to: i })) },
    }),
    async use(path, count) {
      const { frames } = await loadAseprite(path);
      list(count, (i) => frames(`clip${i} `));
    },
  },
  'a bitmap font': {
    write: (count) => ({
      common: { lineHeight: 8 },
      pages: [image],
      chars: list(count, (id) => ({
        id,
        x: 0,
        y: 0,
        width: 8,
        height: 8,
        xoffset: 0,
        yoffset: 0,
        xadvance: 8,
      })),
      kernings: list(count, (first) => ({ first, second: 0, amount: 1 })),
    }),
    use: (path) => loadBitmapFont(path),
  },
  'a Tiled map, asked for each object': {
    write: (count) => ({
      ...{ width: 1, height: 1, tilewidth: 8, tileheight: 8 },
      layers: [
        { type: 'objectgroup', objects: list(count, (i) => ({ id: i + 1, name: `o${i}` })) },
      ],
    }),
    async use(path, count) {
      const map = await loadTilemap(path);
      list(count, (i) => [map.object(i + 1), map.object(`o${i}`)]);
    },
  },
  'an LDtk level of tiles and entities': {
    write: (count) => {
      const grid = { __cWid: 100, __cHei: count / 100, __gridSize: 8, layerDefUid: 2 };
      const gridTiles = list(count, (i) => ({
        px: [(i % 100) * 8, Math.floor(i / 100) * 8],
        src: [0, 0],
      }));
      const box = { px: [0, 0], __pivot: [0, 0], width: 8, height: 8, defUid: 3 };
      const layerInstances = [
        { ...grid, __type: 'Tiles', __tilesetDefUid: 1, gridTiles },
        {
          ...grid,
          __type: 'Entities',
          entityInstances: list(count, (i) => ({ ...box, iid: `e${i}` })),
        },
      ];
      const tilesets = [{ uid: 1, relPath: image, pxWid: 8, pxHei: 8, tileGridSize: 8 }];
      return {
        defs: { tilesets, layers: [{ uid: 2 }], entities: [{ uid: 3 }] },
        levels: [{ identifier: 'A', iid: 'a', pxWid: 800, pxHei: 800, layerInstances }],
      };
    },
    async use(path, count) {
      const map = await (await loadLdtk(path)).level('A');
      list(count, (i) => map.object(`e${i}`));
    },
  },
};

/** The least milliseconds of several runs. */
async function time({ write, use }, path, count) {
  writeFileSync(path, JSON.stringify(write(count)));
  let least = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await use(path, count);
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

export default async function files() {
  const folder = mkdtempSync(join(tmpdir(), 'waggle-bench-'));
  const rows = [];
  try {
    writeFileSync(join(folder, image), '<svg width="8" height="8"></svg>');
    for (const [name, job] of Object.entries(JOBS)) {
      const large = await time(job, join(folder, 'file.json'), COUNT * 10);
      const small = await time(job, join(folder, 'file.json'), COUNT);
      const detail = `${large.toFixed(1)} ms against ${small.toFixed(1)} ms`;
      rows.push({
        name: `Files: ${name}, 20,000 over 2,000`,
        ratio: large / small,
        target: 15,
        detail,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}
