// Small LDtk projects for tests, with only the fields that the reader needs.
import { join } from 'node:path';
import { png, tempFolder } from '../../files/assets/fixtures.js';

/** Three by two tiles of 4 pixels, with padding and spacing. Every pixel has its own color. */
export const SHEET_IMAGE = png(
  18,
  12,
  (x, y) => (((x * 14) << 24) | ((y * 21) << 16) | 0x80ff) >>> 0,
);
export const SKY_IMAGE = png(6, 4, (x, y) => (((y * 60) << 24) | ((x * 40) << 8) | 0xff) >>> 0);

export const DEFS = {
  tilesets: [
    {
      ...{ uid: 1, identifier: 'Art', relPath: 'art/sheet.png', pxWid: 18, pxHei: 12 },
      ...{ tileGridSize: 4, padding: 1, spacing: 2 },
      enumTags: [{ enumValueId: 'Spikes', tileIds: [1, 4] }],
      customData: [{ tileId: 1, data: 'ouch' }],
    },
    { uid: 2, identifier: 'Icons', relPath: null, pxWid: 32, pxHei: 32, tileGridSize: 16 },
  ],
  layers: [
    { uid: 10 },
    {
      ...{ uid: 11, identifier: 'Walls', gridSize: 4 },
      intGridValuesGroups: [{ uid: 1, identifier: 'hard' }],
      intGridValues: [
        { value: 3, identifier: 'water', color: '#0000FF', groupUid: 0 },
        { value: 1, identifier: 'rock', color: '#808080', groupUid: 1 },
      ],
    },
    { uid: 12, parallaxFactorX: 0.5, parallaxFactorY: 0.25, parallaxScaling: false },
    { uid: 13, parallaxFactorX: 0.5, parallaxFactorY: 0.5, parallaxScaling: true },
    { uid: 14, tilePivotX: 0.5, tilePivotY: 1 },
  ],
  entities: [
    { uid: 20, renderMode: 'Rectangle' },
    { uid: 21, renderMode: 'Ellipse' },
    ...['Stretch', 'FitInside', 'Cover', 'Repeat', 'FullSizeCropped', 'NineSlice', 'Warp'].map(
      (tileRenderMode, index) => ({
        uid: 30 + index,
        renderMode: 'Tile',
        tileRenderMode,
        nineSliceBorders: [1, 1, 2, 1],
      }),
    ),
  ],
};

export function stamp(id: number, x: number, y: number, f = 0, a = 1) {
  return { px: [x, y], src: [1 + (id % 3) * 6, 1 + Math.floor(id / 3) * 6], f, a };
}

/** A layer of 4 by 3 cells of 4 pixels. */
export function layer(__identifier: string, __type: string, overrides: object = {}) {
  return {
    __identifier,
    __type,
    __cWid: 4,
    __cHei: 3,
    __gridSize: 4,
    layerDefUid: 10,
    ...overrides,
  };
}

export function tileLayer(gridTiles: object[], overrides: object = {}) {
  return layer('Ground', 'Tiles', { __tilesetDefUid: 1, gridTiles, ...overrides });
}

export function wallLayer(overrides: object = {}) {
  const intGridCsv = [0, 1, 0, 0, 0, 1, 3, 0, 0, 0, 0, 0];
  return layer('Walls', 'IntGrid', { layerDefUid: 11, intGridCsv, ...overrides });
}

export function entityLayer(entityInstances: object[], overrides: object = {}) {
  return layer('Things', 'Entities', { entityInstances, ...overrides });
}

export function entity(__identifier: string, overrides: object = {}) {
  const box = { px: [4, 8], __pivot: [0.5, 1], width: 4, height: 6 };
  return { __identifier, iid: `${__identifier}-iid`, defUid: 20, ...box, ...overrides };
}

export function field(__identifier: string, __type: string, __value: unknown) {
  return { __identifier, __type, __value };
}

/** `layerInstances` go from front to back. */
export function level(identifier: string, layerInstances: object[] | null, overrides: object = {}) {
  return {
    identifier,
    iid: `${identifier}-iid`,
    pxWid: 16,
    pxHei: 12,
    layerInstances,
    ...overrides,
  };
}

export function project(levels: object[], overrides: object = {}) {
  return { jsonVersion: '1.5.3', defaultGridSize: 4, defs: DEFS, levels, ...overrides };
}

/** Writes a project with its images and `others`, for this test. Returns its path. */
export function writeProject(data: unknown, others: Record<string, string | Uint8Array> = {}) {
  const images = { 'art/sheet.png': SHEET_IMAGE, 'sky.png': SKY_IMAGE };
  const text = typeof data === 'string' ? data : JSON.stringify(data);
  return join(tempFolder({ 'game.ldtk': text, ...images, ...others }), 'game.ldtk');
}

/** A level with every kind of layer and field. */
export const FULL_LEVEL = level(
  'Cave',
  [
    entityLayer(
      [
        entity('Door', {
          __tags: ['wood'],
          fieldInstances: [
            field('hp', 'Int', 3),
            field('speed', 'Float', 1.5),
            field('locked', 'Bool', false),
            field('sign', 'Multilines', 'Keep\nout'),
            field('tint', 'Color', '#FF8000'),
            field('key', 'LocalEnum.Item', null),
            field('loot', 'Array<LocalEnum.Item>', ['Gem', null]),
            field('sound', 'FilePath', 'sounds\\creak #1.ogg'),
            field('route', 'Array<Point>', [{ cx: 2, cy: 1 }]),
            field('icon', 'Tile', { tilesetUid: 1, x: 7, y: 7, w: 10, h: 4 }),
            field('switch', 'EntityRef', { entityIid: 'Lever-iid', levelIid: 'Cave-iid' }),
          ],
        }),
        entity('Lever', { defUid: 31, __tile: { tilesetUid: 1, x: 7, y: 1, w: 4, h: 10 } }),
        entity('Zone', { defUid: 21, __tile: { tilesetUid: 2, x: 0, y: 0, w: 16, h: 16 } }),
      ],
      { __pxTotalOffsetX: 100 },
    ),
    wallLayer({ __tilesetDefUid: 1, autoLayerTiles: [stamp(5, 4, 0), stamp(2, 13, 9)] }),
    tileLayer([stamp(0, 0, 0), stamp(1, 0, 0, 3, 0.5)], { __opacity: 0.5, visible: false }),
  ],
  {
    __bgColor: '#40465B',
    bgRelPath: 'sky.png',
    __bgPos: { topLeftPx: [2, 0], scale: [2, 3], cropRect: [0, 0, 6, 4] },
    fieldInstances: [field('music', 'String', 'drips')],
  },
);
