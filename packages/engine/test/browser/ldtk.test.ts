// Compares LDtk levels with a painter that follows LDtk's reference pixel by pixel, and shares no
// code with the engine. WAGGLE_LDTK names a folder of more projects to compare.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openBlank, serveFolder } from '../../../../test-support/index.js';
import { entity, entityLayer, level, project, stamp } from '../world/ldtk/projects.js';
import { tileLayer, wallLayer, writeProject } from '../world/ldtk/projects.js';

const OTHER_PROJECTS = process.env.WAGGLE_LDTK;
const TOLERANCE = 3;

interface Shot {
  level: string;
  camera?: [number, number];
  /** A cell of "Ground" and the id of its new tile, or null, once its picture is cached. */
  edit?: [number, number, number | null];
  withEntities?: boolean;
}

/** For each shot, the first frame, drawn tile by tile, and a later one, drawn from cached pages. */
async function draw(path: string, shots: Shot[]) {
  const page = await openBlank();
  const url = `${await serveFolder(dirname(path))}${basename(path)}`;
  const frames = await page.evaluate(
    async ({ url, shots }) => {
      const project = await window.waggle.loadLdtk(url);
      const frames = [];
      for (const { level, camera = [0, 0], edit, withEntities } of shots) {
        const map = await project.level(level);
        const { width, height } = map;
        const canvas = document.createElement('canvas');
        const options = { width, height, pixelArt: true, background: '#000' };
        const engine = new window.waggle.Engine(canvas, options);
        engine.stage.add(map);
        engine.camera.teleport(camera[0]!, camera[1]!);
        for (const layer of map.findLayers({ class: 'Entities' })) layer.visible = !!withEntities;
        engine.render();
        const first = canvas.toDataURL();
        engine.render();
        if (edit) {
          const [x, y, id] = edit;
          map.tileLayer('Ground').setTile({ x, y }, id === null ? null : map.tile('Art', id));
        }
        engine.render();
        frames.push([first, canvas.toDataURL()]);
        engine.destroy();
      }
      return frames;
    },
    { url, shots },
  );
  const decode = (frame: string) => PNG.sync.read(Buffer.from(frame.split(',')[1]!, 'base64'));
  return frames.map((pair) => pair.map(decode) as [PNG, PNG]);
}

/** Paints the tile layers of a level on black. */
function paint(path: string, name: string) {
  const read = (file: string) => readFileSync(join(dirname(path), file));
  const { defs, levels } = JSON.parse(readFileSync(path, 'utf8'));
  const stub = levels.find(({ identifier }: { identifier: string }) => identifier === name);
  const { pxWid, pxHei, layerInstances } = stub.layerInstances
    ? stub
    : JSON.parse(String(read(stub.externalRelPath)));
  const pixels = new Float64Array(pxWid * pxHei * 4);
  for (const layer of layerInstances.toReversed()) {
    const sheet = defs.tilesets.find(({ uid }: { uid: number }) => uid === layer.__tilesetDefUid);
    if (!sheet?.relPath || layer.visible === false) continue;
    const art = PNG.sync.read(read(sheet.relPath));
    const side = sheet.tileGridSize;
    for (const { px, src, f, a = 1 } of [
      ...(layer.autoLayerTiles ?? []),
      ...(layer.gridTiles ?? []),
    ]) {
      for (let i = 0; i < side * side; i++) {
        const [u, v] = [i % side, Math.floor(i / side)];
        const x = px[0] + (layer.__pxTotalOffsetX ?? 0) + (f & 1 ? side - 1 - u : u);
        const y = px[1] + (layer.__pxTotalOffsetY ?? 0) + (f & 2 ? side - 1 - v : v);
        if (x < 0 || y < 0 || x >= pxWid || y >= pxHei) continue;
        const from = ((src[1] + v) * art.width + src[0] + u) * 4;
        const alpha = (art.data[from + 3]! / 255) * a * (layer.__opacity ?? 1);
        for (const c of [0, 1, 2]) {
          pixels[(y * pxWid + x) * 4 + c]! +=
            (art.data[from + c]! - pixels[(y * pxWid + x) * 4 + c]!) * alpha;
        }
      }
    }
  }
  return pixels;
}

function countDifferences(frame: PNG, expected: ArrayLike<number>) {
  expect(frame.data.length).toBe(expected.length);
  return frame.data.filter((value, i) => i % 4 < 3 && Math.abs(value - expected[i]!) > TOLERANCE)
    .length;
}

/** The pixel of the test sheet that is shown at a place, read back from its color. */
function sheetPixel({ data, width }: PNG, x: number, y: number) {
  const [red, green, blue] = data.subarray((y * width + x) * 4);
  return blue ? [red! / 14, green! / 21] : null;
}

test('tiles that are stacked, flipped, translucent, off the grid, shifted and edited', async () => {
  const flips = [0, 1, 2, 3].map((f) => stamp(f, f * 4, 0, f));
  // The later of two that overlap lies in an earlier cell.
  const others = [stamp(4, 9, 6), stamp(5, 7, 5, 1, 0.5), stamp(2, -3, 9), stamp(1, 0, 0, 0, 0.25)];
  const walls = wallLayer({
    ...{ __tilesetDefUid: 1, __opacity: 0.5, __pxTotalOffsetX: 2, __pxTotalOffsetY: -1 },
    autoLayerTiles: [stamp(3, 12, 8), stamp(0, 0, 4, 2)],
  });
  const edited = [...flips, others[0]!, ...others.slice(2), stamp(0, 8, 4)];
  const path = writeProject(
    project([
      level('Before', [walls, tileLayer([...flips, ...others])]),
      level('After', [walls, tileLayer(edited)]),
    ]),
  );
  const [plain, edit] = await draw(path, [
    { level: 'Before' },
    { level: 'Before', edit: [2, 1, 0] },
  ]);
  expect(plain!.map((frame) => countDifferences(frame, paint(path, 'Before')))).toEqual([0, 0]);
  expect(countDifferences(edit![1], paint(path, 'After'))).toBe(0);
  expect(countDifferences(edit![1], paint(path, 'Before'))).toBeGreaterThan(0);
});

test('parallax, pivots, backgrounds and the tiles of entities', async () => {
  const __tile = { tilesetUid: 1, x: 1, y: 1, w: 4, h: 4 };
  const fitted = (defUid: number, width: number, height: number) =>
    entityLayer([entity('E', { defUid, __tile, px: [8, 12], width, height })]);
  const sky = (bgPos: string, topLeftPx: number[], scale: number[], cropRect: number[]) => ({
    ...{ bgRelPath: 'sky.png', bgPos, bgPivotX: 0, bgPivotY: 1 },
    __bgPos: { topLeftPx, scale, cropRect },
  });
  const levels = [
    level('Far', [tileLayer([stamp(0, 8, 4)], { layerDefUid: 12 })]),
    level('Shrunk', [tileLayer([stamp(0, 8, 8)], { layerDefUid: 13 })]),
    level('Pivot', [tileLayer([stamp(0, 0, 0)], { layerDefUid: 14, __gridSize: 8 })]),
    level('Stretch', [fitted(30, 8, 4)]),
    level('FitInside', [fitted(31, 16, 8)]),
    level('Cover', [fitted(32, 8, 4)]),
    level('Repeat', [fitted(33, 10, 6)]),
    level('Cropped', [fitted(34, 2, 2)]),
    level('Sky', [], sky('Cover', [2, 3], [2, 3], [1, 1, 5, 2])),
    level('Tiled', [], sky('Repeat', [0, 8], [1, 1], [0, 0, 6, 4])),
    level('Sliced', [fitted(35, 8, 6)]),
  ];
  const shots = levels.map(({ identifier }, index): Shot => ({
    level: identifier,
    camera: index < 2 ? [4, 4] : [0, 0],
    withEntities: true,
  }));
  const frames = (await draw(writeProject(project(levels)), shots)).map(([, cached]) => cached);

  /** The box that is drawn on, and the sheet's pixel in its top left corner. */
  const inked = (frame: PNG) => {
    const places = Array.from({ length: 16 * 12 }, (_, i) => [i % 16, i >> 4] as const);
    const lit = places.filter(([x, y]) => sheetPixel(frame, x, y));
    return [...lit[0]!, ...lit.at(-1)!, sheetPixel(frame, ...lit[0]!)];
  };
  expect(frames.slice(0, 8).map(inked)).toEqual([
    // Shifted by half, and a quarter, of how far the view is from the level's center.
    [6, 1, 9, 4, [1, 1]],
    // At half its size, and shifted by half of where the view's center is: 12, 10.
    [6, 5, 7, 6, expect.anything()],
    [2, 4, 5, 7, [1, 1]],
    [4, 8, 11, 11, [1, 1]],
    [4, 4, 11, 11, [1, 1]],
    [4, 8, 11, 11, [1, 3]],
    [3, 6, 12, 11, [1, 1]],
    [7, 10, 8, 11, [2, 3]],
  ]);

  // Borders of 1, 1, 2 and 1 pixels keep their size, and what is between them repeats.
  const sliced = (x: number, y: number) => sheetPixel(frames[10]!, 4 + x, 6 + y)!;
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((x) => sliced(x, 2)[0])).toEqual([1, 2, 3, 2, 3, 2, 3, 4]);
  expect([0, 1, 2, 3, 4, 5].map((y) => sliced(3, y)[1])).toEqual([1, 2, 2, 2, 3, 4]);

  const skyPixel = ({ data }: PNG, x: number, y: number) => [
    data[(y * 16 + x) * 4 + 2]! / 40,
    data[(y * 16 + x) * 4]! / 60,
  ];
  expect([skyPixel(frames[8]!, 2, 3), skyPixel(frames[8]!, 11, 8)]).toEqual([
    [1, 1],
    [5, 2],
  ]);
  expect([skyPixel(frames[9]!, 7, 1), skyPixel(frames[9]!, 15, 11)]).toEqual([
    [1, 1],
    [3, 3],
  ]);
});

const folder = resolve(OTHER_PROJECTS ?? '.');
test.each(OTHER_PROJECTS ? readdirSync(folder).filter((name) => name.endsWith('.ldtk')) : [])(
  'the levels of %s that have no background image',
  async (name) => {
    const path = join(folder, name);
    const levels: Record<string, string>[] = JSON.parse(readFileSync(path, 'utf8')).levels;
    const shots = levels
      .filter((each) => !each.bgRelPath)
      .map((each) => ({ level: each.identifier! }));
    const counts = (await draw(path, shots)).flatMap((frames, index) =>
      frames.map((frame) => countDifferences(frame, paint(path, shots[index]!.level))),
    );
    expect(counts).toEqual(shots.flatMap(() => [0, 0]));
  },
);
