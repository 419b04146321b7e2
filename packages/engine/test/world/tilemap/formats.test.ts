import { copyFileSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { loadMapData } from '../../../src/world/tilemap/format/read-map.js';
import type { LayerData, MapData } from '../../../src/world/tilemap/format/model.js';
import { FIXTURES, SHEET, jsonMap, objectLayer, scratchFolder, tileLayer, tmxMap } from './maps.js';

const { folder, url, write } = scratchFolder();

const GIDS = [1, 0, 0x80000002, 8, 0xe0000003, 0];
const BYTES = Buffer.from(new Uint32Array(GIDS).buffer);
const PACKED = {
  '': BYTES.toString('base64'),
  zlib: deflateSync(BYTES).toString('base64'),
  gzip: gzipSync(BYTES).toString('base64'),
  // From the zstd command.
  zstd: 'KLUv/QRowQAAAQAAAAAAAAACAACACAAAAAMAAOAAAAAAmcVO5Q==',
};

/** Everything in a map, with its cells spelled out. */
function contents({ tiles, layers, warn: _, ...rest }: MapData) {
  const spell = (layer: LayerData): object => {
    if (layer.type === 'group') return { ...layer, layers: layer.layers.map(spell) };
    if (layer.type !== 'tilelayer') return layer;
    const { x, y, width, height } = layer.cells.used;
    const gids = Array.from(
      { length: width * height },
      (_, i) => layer.cells.get(x + (i % width), y + Math.floor(i / width)) >>> 0,
    );
    return { ...layer, cells: gids.map((gid) => gid && [gid, tiles.get(gid)]) };
  };
  return JSON.parse(JSON.stringify({ ...rest, layers: layers.map(spell) }));
}

function gidsOf({ layers: [layer] }: MapData) {
  if (layer?.type !== 'tilelayer') throw new Error('The first layer has no tiles.');
  return GIDS.map((_, i) => layer.cells.get(i % 3, Math.floor(i / 3)) >>> 0);
}

function objectsOf({ layers }: MapData) {
  return layers.flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []));
}

const tmxLayer = (attributes: string, data: string) =>
  `<layer name="Ground" width="3" height="2"><data ${attributes}>\n ${data}\n</data></layer>`;
const CSV_LAYER = tmxLayer('encoding="csv"', `${GIDS.slice(0, 3)},\n${GIDS.slice(3)}`);

describe('layer data', () => {
  test.each(Object.entries(PACKED))('base64 with compression "%s"', async (compression, data) => {
    const tmx = tmxMap(tmxLayer(`encoding="base64" compression="${compression}"`, data));
    const json = jsonMap([tileLayer(data, { encoding: 'base64', compression })]);
    expect(gidsOf(await loadMapData(write('map.tmx', tmx)))).toEqual(GIDS);
    expect(gidsOf(await loadMapData(write('map.tmj', json)))).toEqual(GIDS);
  });

  test('CSV, XML elements and JSON arrays', async () => {
    const elements = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n');
    for (const map of [
      tmxMap(CSV_LAYER),
      tmxMap(tmxLayer('', elements)),
      jsonMap([tileLayer(GIDS)]),
    ]) {
      expect(gidsOf(await loadMapData(write('map', map)))).toEqual(GIDS);
    }
  });

  test('packed chunks far apart take memory only where they are', async () => {
    const chunks = [-5e8, 5e8].map((at) => ({
      x: at,
      y: -at,
      width: 3,
      height: 2,
      data: PACKED.zlib,
    }));
    const layer = tileLayer(undefined, { chunks, encoding: 'base64', compression: 'zlib' });
    const [ground] = (await loadMapData(write('map.tmj', jsonMap([layer], { infinite: true }))))
      .layers;
    if (ground?.type !== 'tilelayer') throw new Error('The layer has no tiles.');
    expect([ground.cells.get(-5e8, 5e8), ground.cells.get(5e8, 1 - 5e8)]).toEqual([1, 8]);
    expect(ground.cells.allocated).toBe(2048);
  });

  test('an infinite map may have an empty layer', async () => {
    const tmx = tmxMap(tmxLayer('encoding="csv"', '')).replace('<map', '<map infinite="1"');
    expect(gidsOf(await loadMapData(write('map.tmx', tmx)))).toEqual([0, 0, 0, 0, 0, 0]);
  });
});

describe('one model', () => {
  const exported = readdirSync(FIXTURES).filter((name) => name.endsWith('.tmj'));
  test.each(exported)('%s, which Tiled exported, equals its TMX', async (name) => {
    const load = async (file: string) => contents(await loadMapData(url(file)));
    expect(await load(name)).toEqual(await load(name.replace('.tmj', '.tmx')));
  });

  test('a tileset is the same embedded, as JSON, and as XML in another folder', async () => {
    const { image: _, ...sheet } = JSON.parse(
      readFileSync(join(folder, 'tilesets/sheet.tsj'), 'utf8'),
    );
    const forms = [
      { ...sheet, image: SHEET.image },
      { source: 'tilesets/sheet.tsj' },
      { source: 'tilesets/sheet.tsx' },
    ];
    const expected = contents(
      await loadMapData(write('map.tmx', tmxMap(CSV_LAYER, 'tilesets/sheet.tsj'))),
    );
    for (const form of forms) {
      const map = jsonMap([tileLayer(GIDS)], { tilesets: [{ ...form, firstgid: 1 }] });
      expect(contents(await loadMapData(write('map.tmj', map)))).toEqual(expected);
    }
  });

  test('JSON from before Tiled 1.2', async () => {
    const tileset = {
      ...SHEET,
      tiles: { 1: { animation: [{ tileid: 2, duration: 250 }] } },
      tileproperties: { 3: { deadly: true } },
    };
    const old = {
      properties: { fog: '#80102030' },
      propertytypes: { fog: 'color' },
      tilesets: [tileset],
    };
    const { properties, tiles } = await loadMapData(write('map.json', jsonMap([], old)));
    expect(properties).toEqual({ fog: '#10203080' });
    expect(tiles.get(2).animation).toEqual([{ frame: tiles.get(3).frame, duration: 0.25 }]);
    expect(tiles.get(4).properties).toEqual({ deadly: true });
  });
});

describe('tilesets', () => {
  test('with margin 8 and spacing 2, column 1, row 1 is read at (26, 26)', async () => {
    const { tiles } = await loadMapData(url('flips.tmx'));
    expect(tiles.get(6).frame.source).toEqual({ x: 26, y: 26, width: 16, height: 16 });
  });

  test('the image, not a stale count, says how many columns there are', async () => {
    const tilesets = [{ ...SHEET, columns: 2, tilecount: 4, tiles: [{ id: 99, type: 'gone' }] }];
    const { tiles } = await loadMapData(write('map.tmj', jsonMap([], { tilesets })));
    expect(tiles.get(4).frame.source).toMatchObject({ x: 62, y: 8 });
  });

  test('a collection has gaps and sub-rectangles, and loads a shared image once', async () => {
    const { tiles } = await loadMapData(url('newer/subrectangles.tmx'));
    expect(tiles.get(6).frame.source).toEqual({ x: 25, y: 1, width: 12, height: 9 });
    expect(tiles.get(6).frame.image).toBe(tiles.get(2).frame.image);
    expect(() => tiles.get(3)).toThrow('tileset "things" has no tile 2');
  });

  test('an image may be embedded in the XML', async () => {
    const png = readFileSync(join(folder, 'art/rock.png'), 'base64');
    const image = `<image format="png"><data encoding="base64">\n${png}\n</data></image>`;
    write('inline.tsx', `<tileset name="inline"><tile id="0">${image}</tile></tileset>`);
    const { tiles } = await loadMapData(write('map.tmx', tmxMap('', 'inline.tsx')));
    expect(tiles.get(1).frame).toMatchObject({ width: 12, height: 9 });
  });
});

describe('objects', () => {
  test('a tile object at (32, 48) and a rectangle at (32, 32) have the same box', async () => {
    const objects = objectsOf(await loadMapData(url('templates.tmx')));
    const box = { x: 32, y: 32, width: 16, height: 16 };
    expect(objects.slice(3, 5)).toMatchObject([
      { ...box, shape: 'tile' },
      { ...box, shape: 'rectangle' },
    ]);
  });

  test('every shape', async () => {
    const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
    expect(objectsOf(await loadMapData(url('templates.tmx'))).slice(5)).toMatchObject([
      { shape: 'point', x: 8, y: 9, width: 0, height: 0 },
      { shape: 'ellipse', name: 'zone', class: 'trigger', x: 1, y: 2, width: 20, height: 10 },
      {
        shape: 'polygon',
        x: 10,
        y: 15,
        width: 20,
        height: 10,
        points: points([10, 20], [20, 15], [30, 25]),
      },
      { shape: 'polyline', rotation: Math.PI / 2, points: points([10, 20], [10, 50], [0, 50]) },
      {
        shape: 'text',
        text: {
          content: 'Mind the gap',
          font: 'bold 12px "Serif", sans-serif',
          color: '#ff0000',
          align: 'center',
          wrap: true,
        },
      },
    ]);
  });

  test('a turned box is given so that it turns about its center, with offsets added', async () => {
    const layer = objectLayer([{ x: 10, y: 20, width: 40, height: 10, rotation: 90 }], {
      offsetx: 100,
    });
    const map = jsonMap([{ type: 'group', offsety: 200, layers: [layer] }]);
    const [group] = (await loadMapData(write('map.tmj', map))).layers;
    expect(group).toMatchObject({
      layers: [{ objects: [{ x: 85, y: 235, width: 40, height: 10 }] }],
    });
  });

  test('a rectangle on an isometric map is a diamond', async () => {
    const plot = objectsOf(await loadMapData(url('isometric.tmx'))).at(-1)!;
    expect(plot.points.map(({ x, y }) => [x, y])).toEqual([
      [128, 24],
      [160, 40],
      [144, 48],
      [112, 32],
    ]);
  });

  test('an object overrides its template, which overrides its tile', async () => {
    const [plain, big, tree] = objectsOf(await loadMapData(url('templates.tmx')));
    expect(plain).toMatchObject({
      name: 'coin',
      class: 'coin',
      width: 16,
      tile: { gid: 9, id: 2 },
    });
    expect(plain!.properties).toEqual({ value: 5, shiny: true, sound: url('templates/ding.wav') });
    expect(big).toMatchObject({ name: 'big', width: 32, properties: { value: 50, shiny: true } });
    expect(tree).toMatchObject({ flipX: true, tile: { tileset: { name: 'things' } } });
  });

  test('a JSON template may use a tileset that the map does not list', async () => {
    const tileset = { firstgid: 5, source: '../tilesets/sheet.tsj' };
    write('templates/gem.tj', { type: 'template', tileset, object: { gid: 7 + 2 ** 30 } });
    const map = jsonMap([objectLayer([{ template: 'templates/gem.tj', x: 0, y: 16 }])]);
    expect(objectsOf(await loadMapData(write('map.tmj', map)))).toMatchObject([
      { class: 'coin', y: 0, width: 16, flipY: true, tile: { id: 2, gid: 11 } },
    ]);
  });
});

describe('properties', () => {
  test('each has its type', async () => {
    expect((await loadMapData(url('templates.tmx'))).properties).toEqual({
      title: 'Caves & coins',
      gravity: 9.5,
      lives: 3,
      dark: false,
      fog: '#10203080',
      next: url('flips.tmx'),
      start: 6,
    });
  });

  test('classes, lists and lines of text are the same in both formats', async () => {
    const tmx = tmxMap(`<properties>
      <property name="poem">one\ntwo</property>
      <property name="blank" type="class" propertytype="Body"/>
      <property name="body" type="class" propertytype="Body"><properties>
        <property name="mass" type="float" value="2.5"/>
        <property name="glow" type="color" value="#ff00ff00"/>
        <property name="size" type="class"><properties><property name="x" type="int" value="3"/></properties></property>
      </properties></property>
      <property name="drops" type="list"><item type="int" value="1"/><item value="key"/></property>
    </properties>`);
    const body = { mass: 2.5, glow: '#ff00ff00', size: { x: 3 } };
    const properties = [
      { name: 'poem', type: 'string', value: 'one\ntwo' },
      { name: 'blank', type: 'class', value: {} },
      { name: 'body', type: 'class', value: body },
      {
        name: 'drops',
        type: 'list',
        value: [
          { type: 'int', value: 1 },
          { type: 'string', value: 'key' },
        ],
      },
    ];
    const expected = { poem: 'one\ntwo', blank: {}, body, drops: [1, 'key'] };
    expect((await loadMapData(write('map.tmx', tmx))).properties).toEqual(expected);
    expect((await loadMapData(write('map.tmj', jsonMap([], { properties })))).properties).toEqual(
      expected,
    );
  });

  test('__proto__ is only data', async () => {
    const value = JSON.parse('{ "polluted": true, "__proto__": { "deep": 1 } }');
    const properties = [{ name: '__proto__', type: 'class', value }];
    const [object] = objectsOf(
      await loadMapData(write('map.tmj', jsonMap([objectLayer([{ properties }])]))),
    );
    expect(JSON.stringify(object!.properties)).toBe(`{"__proto__":${JSON.stringify(value)}}`);
    expect([object!.properties.polluted, object!.properties.toString]).toEqual([
      undefined,
      undefined,
    ]);
    expect({}).not.toHaveProperty('polluted');
  });
});

describe('files as people save them', () => {
  test.each([
    ['a byte order mark', (text: string) => `\ufeff${text}`],
    ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
    ['a blank first line', (text: string) => `\n${text}`],
  ])('with %s', async (_, save) => {
    const clean = contents(await loadMapData(write('map.tmx', tmxMap(CSV_LAYER))));
    for (const name of ['sheet.tsx', 'sheet.tsj']) {
      write('tilesets/saved', save(readFileSync(join(folder, 'tilesets', name), 'utf8')));
      const json = jsonMap([tileLayer(GIDS)], {
        tilesets: [{ firstgid: 1, source: 'tilesets/saved' }],
      });
      for (const text of [tmxMap(CSV_LAYER, 'tilesets/saved'), JSON.stringify(json, null, 1)]) {
        expect(contents(await loadMapData(write('saved', save(text))))).toEqual(clean);
      }
    }
  });

  test('with backslashes, spaces, # and % in names', async () => {
    write('my sets/set #1.tsj', { ...SHEET, image: '..\\art\\50% #2.png' });
    copyFileSync(join(folder, SHEET.image), join(folder, 'art/50% #2.png'));
    const map = write('level #3.tmx', tmxMap(CSV_LAYER, 'my sets\\set #1.tsj'));
    expect(gidsOf(await loadMapData(map))).toEqual(GIDS);
  });

  test('that a bundler has moved', async () => {
    const moved = write('deep/map.tmx', tmxMap(CSV_LAYER));
    const resolve = (path: string) => (path.endsWith('.tsx') ? url(path) : undefined);
    expect(gidsOf(await loadMapData(moved, { resolve }))).toEqual(GIDS);
  });
});
