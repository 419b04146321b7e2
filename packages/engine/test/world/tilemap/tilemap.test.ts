import { describe, expect, test, vi } from 'vitest';
import {
  Engine,
  Entity,
  ObjectLayer,
  Sprite,
  Text,
  TileLayer,
  findEntityByName,
  findPath,
  loadTilemap,
} from '../../../src/index.js';
import { SHEET, jsonMap, objectLayer, scratchFolder, tileLayer } from './maps.js';

const { url, write } = scratchFolder();
const load = (map: object, onWarning?: (message: string) => void) =>
  loadTilemap(write('map.tmj', map), { onWarning });

describe('finding things', () => {
  test('layers are entities in a tree, as Tiled nests them', async () => {
    const engine = Engine.headless();
    const map = engine.stage.add(await loadTilemap(url('layers.tmx')));
    const deep = map.tileLayer('Deep');
    expect(deep).toBeInstanceOf(TileLayer);
    expect(findEntityByName(engine.world, 'Deep')).toBe(deep);
    expect(deep.parent).toBe(map.layer('Inner'));
    expect(deep).toMatchObject({ offset: { x: 9, y: 8 }, parallaxX: 0.5, parallaxY: 2 });
    expect(map).toMatchObject({
      bounds: { x: -6, y: -4, width: 143, height: 108 },
      backgroundColor: '#336699',
    });
    expect(() => map.layer('Grund')).toThrow('Nearest names: "Ground"');
    expect(() => map.objectLayer('Ground')).toThrow('no object layer named "Ground"');
  });

  test('by name, class and id', async () => {
    const map = await loadTilemap(url('templates.tmx'));
    expect(map.findObjects({ class: 'coin' }).map(({ id }) => id)).toEqual([1, 2, 4]);
    expect(map.findObjects({ class: 'coin', name: 'big' })).toEqual([map.object('big')]);
    expect(map.findObjects()).toHaveLength(10);
    expect(map.object(Number(map.properties.start)).name).toBe('start');
    expect(() => map.object(99)).toThrow('no object with the id 99');
    expect(map.tile('sheet', 2)).toMatchObject({ gid: 9, class: 'coin' });
    expect(() => map.tile('things', 6)).toThrow('Tileset "things" has no tile 6');

    const classed = await load(jsonMap([objectLayer([]), objectLayer([], { class: 'rooms' })]));
    expect(classed.findLayers({ class: 'rooms' })).toEqual([expect.any(ObjectLayer)]);
  });
});

describe('objects', () => {
  test('a spawned entity takes the place of its object', async () => {
    const map = await loadTilemap(url('templates.tmx'));
    const picture = map.entityOf(map.object('big'))!;
    const elsewhere = new Entity();
    const spawned = map.spawn({
      coin: (object) =>
        object.name === 'big' ? new Sprite(object.tile!.frame, object) : undefined,
      trigger: (object) => elsewhere.add(new Entity(object)),
    });
    expect(spawned).toMatchObject([{ name: 'big', x: 48, y: 0, width: 32 }, { name: 'zone' }]);
    expect(spawned.map(({ parent }) => parent?.name)).toEqual(['Props', '']);
    expect(picture.destroyed).toBe(true);
    expect(map.entityOf(map.object('big'))).toBe(spawned[0]);
    expect(map.layer('Props').children).toHaveLength(4);
  });

  test('a spawner may keep the picture, and a class named like a built-in spawns nothing', async () => {
    const map = await load(
      jsonMap([objectLayer([{ type: 'constructor' }, { gid: 1, type: 'lift' }])]),
    );
    const spawned = map.spawn({ lift: (object) => map.entityOf(object) });
    expect(spawned.map(({ destroyed }) => destroyed)).toEqual([false]);
  });

  test('an entity is sorted among tile objects by its bottom edge', async () => {
    const trees = [40, 20].map((y) => ({ name: `at ${y}`, gid: 1, y }));
    const layer = (await load(jsonMap([objectLayer(trees)]))).objectLayer('Things');
    const hero = layer.add(new Entity({ name: 'hero', y: 20, height: 10 }));
    layer.sortByBottom = true;
    expect(layer.drawOrder.map(({ name }) => name)).toEqual(['at 20', 'hero', 'at 40']);
    hero.y = 0;
    expect(layer.drawOrder[0]).toBe(hero);
  });

  test('text is aligned in its box', async () => {
    const text = { text: 'Exit', halign: 'right', valign: 'bottom' };
    const map = await load(
      jsonMap([objectLayer([{ id: 1, x: 10, y: 10, width: 100, height: 50, text }])]),
    );
    Engine.headless().stage.add(map);
    const label = map.entityOf(map.object(1))!.children[0]!;
    expect(label).toBeInstanceOf(Text);
    const { x, y, width, height } = label.worldBounds();
    expect([x + width, y + height]).toEqual([expect.closeTo(110), expect.closeTo(60)]);
  });

  test('what is not drawn is named, once', async () => {
    const text = { text: 'Exit', halign: 'justify' };
    const map = jsonMap([objectLayer([{ text }, { text }], { mode: 'dissolve' })]);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    await load(map);
    expect(warn.mock.calls).toEqual([
      ['map.tmj: layer "Things" is drawn without its blend mode, "dissolve".'],
      ['map.tmj: text in layer "Things" is not justified.'],
    ]);
    warn.mockRestore();
  });
});

describe('tiles', () => {
  test('are read and set, with their flips', async () => {
    const map = await load(jsonMap([tileLayer([1, 0, 0x80000002, 0, 0, 0])]));
    const layer = map.tileLayer('Ground');
    const cell = { x: 2, y: 0 };
    expect([layer.getTile(cell)?.id, layer.getGid(cell)]).toEqual([1, 0x80000002]);
    expect(layer.getTile({ x: -1, y: 50 })).toBeUndefined();
    layer.setTile(cell, map.tile('sheet', 5));
    expect(layer.getGid(cell)).toBe(6);
    layer.setTile(cell, 6 | (1 << 31));
    expect(layer.getGid(cell)).toBe(0x80000006);
    layer.setTile(cell, null);
    expect(layer.getTile(cell)).toBeUndefined();
  });

  test('a wrong cell or tile is refused and changes nothing', async () => {
    const plan = jsonMap([tileLayer([1, 1, 1, 1, 1, 1])]);
    const layer = (await load(plan)).tileLayer('Ground');
    const foreign = (await load(plan)).tile('sheet', 1);
    const cell = { x: 0, y: 0 };
    expect(() => layer.setTile({ x: 3, y: 0 }, 1)).toThrow("outside the map's 3 by 2 cells");
    expect(() => layer.getTile({ x: 0.5, y: 0 })).toThrow('cellAt converts from pixels');
    expect(() => layer.setTile(cell, 9)).toThrow('unknown tile id 9');
    expect(() => layer.setTile(cell, NaN)).toThrow('a global tile id');
    expect(() => layer.setTile(cell, foreign)).toThrow("one of this map's");
    expect(layer.getGid(cell)).toBe(1);
  });

  test('an infinite map takes tiles anywhere', async () => {
    const map = await loadTilemap(url('infinite.tmx'));
    expect(map.cells).toEqual({ x: -32, y: -16, width: 64, height: 32 });
    map.tileLayer('Trees').setTile({ x: -9000, y: 7000 }, 3);
    expect(map.tileLayer('Trees').getGid({ x: -9000, y: 7000 })).toBe(3);
  });

  test('positions allow for the layer and for where the map is', async () => {
    const map = await load(jsonMap([tileLayer([0, 0, 0, 0, 0, 0], { offsetx: 5 })]));
    Object.assign(map, { x: 100, pivotX: 0, pivotY: 0, scaleX: 2 });
    const layer = map.tileLayer('Ground');
    expect(layer.centerOf({ x: 1, y: 1 })).toEqual({ x: 158, y: 24 });
    expect(layer.cellAt({ x: 109, y: 16 })).toEqual({ x: -1, y: 1 });
  });

  test('animation time follows the game', async () => {
    const engine = Engine.headless();
    const map = engine.stage.add(await loadTilemap(url('animated.tmx')));
    engine.step(30);
    engine.pause();
    engine.step(30);
    expect(map.time).toBeCloseTo(0.5);
  });
});

describe('paths', () => {
  test('go around tiles, also where cells are negative, and follow edits', async () => {
    const chunks = [{ x: -16, y: -16, width: 3, height: 2, data: [0, 1, 0, 0, 1, 0] }];
    const map = await load(jsonMap([tileLayer(undefined, { chunks })], { infinite: true }));
    const layer = map.tileLayer('Ground');
    const grid = layer.pathGrid();
    const [start, goal] = [-250, -220].map((x) => grid.cellAt({ x, y: -250 }));
    const path = findPath(grid, start!, goal!)!;
    expect(path.cost).toBe(6);
    expect(grid.centerOf(path.cells[3]!)).toEqual({ x: -232, y: -216 });
    layer.setTile({ x: -15, y: -16 }, null);
    expect(findPath(grid, start!, goal!)?.cost).toBe(2);
  });

  test('take their costs from a function', async () => {
    const tiles = [{ id: 1, properties: [{ name: 'cost', type: 'int', value: 9 }] }];
    const map = await load(
      jsonMap([tileLayer([1, 2, 1, 1, 1, 1])], { tilesets: [{ ...SHEET, tiles }] }),
    );
    const grid = map.tileLayer('Ground').pathGrid((tile) => Number(tile?.properties.cost ?? 1));
    expect(findPath(grid, { x: 0, y: 0 }, { x: 2, y: 0 })?.cost).toBe(4);
  });
});
