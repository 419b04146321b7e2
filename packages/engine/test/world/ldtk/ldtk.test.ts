import { writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CollisionWorld, Engine, Entity, findPath, loadLdtk } from '../../../src/index.js';
import { aseprite } from '../../files/assets/aseprite-files.js';
import type { LinkedLoadOptions, SourceBox } from '../../../src/index.js';
import { serve } from '../../files/assets/fixtures.js';
import { eachDamaged, expectClearError } from '../../support/damage.js';
import { DEFS, FULL_LEVEL, SHEET_IMAGE, entity, entityLayer, field, layer } from './projects.js';
import { level, project, stamp, tileLayer, wallLayer, writeProject } from './projects.js';

async function open(data: object, options?: LinkedLoadOptions) {
  const loaded = await loadLdtk(writeProject(data), options);
  return loaded.level(loaded.levels[0]!);
}
const withLayers = (...layers: object[]) => project([level('Cave', layers)]);
const withSheet = (overrides: object) =>
  project([level('Cave', [tileLayer([stamp(0, 0, 0)])])], {
    defs: { ...DEFS, tilesets: [{ ...DEFS.tilesets[0], ...overrides }] },
  });

describe('a level', () => {
  test('is a Tilemap with its layers from back to front', async () => {
    const map = await open(project([FULL_LEVEL]));
    expect(map).toMatchObject({
      name: 'Cave',
      bounds: { x: 0, y: 0, width: 16, height: 12 },
      cells: { width: 4, height: 3 },
      backgroundColor: '#40465b',
      properties: { music: 'drips' },
    });
    expect(map.children.map(({ name }) => name)).toEqual([
      'Level background',
      'Ground',
      'Walls',
      'Things',
    ]);
    expect(map.layer('Ground')).toMatchObject({ class: 'Tiles', alpha: 0.5, visible: false });
    expect(map.layer('Level background').children).toMatchObject([{ x: 2, width: 12, height: 12 }]);
  });

  test('has the top tile in each cell, with its flips, tags and data', async () => {
    const map = await open(project([FULL_LEVEL]));
    const ground = map.tileLayer('Ground');
    expect(ground.getTile({ x: 0, y: 0 })).toBe(map.tile('Art', 1));
    expect(ground.getGid({ x: 0, y: 0 }) >>> 30).toBe(3);
    expect(map.tile('Art', 1)).toMatchObject({
      class: 'Spikes',
      properties: { Spikes: true, data: 'ouch' },
    });
    expect(map.tile('Art', 5).frame.source).toEqual({ x: 13, y: 7, width: 4, height: 4 });
    expect(() => map.tile('Art', 6)).toThrow('has no tile 6');
  });

  test('collides and finds paths by IntGrid values, and not by the art on them', async () => {
    const map = await open(project([FULL_LEVEL]));
    const walls = map.tileLayer('Walls');
    const rock = { id: 1, class: 'rock', properties: { group: 'hard', color: '#808080' } };
    expect(walls.getTile({ x: 1, y: 0 })).toMatchObject(rock);
    expect(walls.getTile({ x: 3, y: 2 })).toBeUndefined();
    const path = findPath(walls.pathGrid(), { x: 0, y: 0 }, { x: 2, y: 0 });
    expect(path?.cells).toHaveLength(9);

    const world = new CollisionWorld();
    walls.makeSolid(world, { filter: (tile) => tile.class === 'rock' });
    const box = { x: 13, y: 5, width: 2, height: 2 };
    const [contact] = world.move(box, -20, 0);
    expect([box.x, (contact!.other as SourceBox).tag]).toEqual([8, map.tile('Walls', 1)]);
    walls.setTile({ x: 1, y: 1 }, map.tile('Walls', 3));
    world.move(box, -6, 0);
    expect(box.x).toBe(2);
  });

  test('may have a grid and an offset for each layer', async () => {
    const fine = wallLayer({ __gridSize: 2, __pxTotalOffsetX: 10, __pxTotalOffsetY: -1 });
    const walls = (await open(withLayers(fine))).tileLayer('Walls');
    expect(walls.centerOf({ x: 1, y: 1 })).toEqual({ x: 13, y: 2 });
    const world = new CollisionWorld();
    walls.makeSolid(world);
    const box = { x: 0, y: 0, width: 1, height: 1 };
    world.move(box, 50, 0);
    expect(box.x).toBe(11);
  });

  test('has its entities as objects, with every type of field', async () => {
    const map = await open(project([FULL_LEVEL]));
    const door = map.object('Door');
    expect(door).toMatchObject({ id: 1, class: 'Door', tags: ['wood'], shape: 'rectangle' });
    expect(door).toMatchObject({ x: 102, y: 2, width: 4, height: 6, origin: { x: 104, y: 8 } });
    expect(door.properties).toEqual({
      ...{
        hp: 3,
        speed: 1.5,
        locked: false,
        sign: 'Keep\nout',
        tint: '#ff8000',
        loot: ['Gem', ''],
      },
      sound: expect.stringMatching(/^file:.*\/sounds\/creak%20%231\.ogg$/),
      route: [{ x: 110, y: 6, column: 2, row: 1 }],
      icon: { tileset: 'Art', id: 4, x: 7, y: 7, width: 10, height: 4 },
      switch: { entity: 'Lever-iid', level: 'Cave-iid' },
    });
    const lever = map.object('Lever-iid');
    expect(lever.tile).toMatchObject({ id: 1, frame: { width: 4, height: 10 } });
    expect(map.object('Zone')).toMatchObject({ shape: 'ellipse', tile: undefined });

    const picture = map.entityOf(lever)!;
    const spawned = map.spawn({ Lever: (object) => new Entity(object) });
    expect(map.layer('Things').children).toEqual(spawned);
    expect(picture.parent).toBeFalsy();
  });
});

describe('a project', () => {
  const neighbors = (found: {
    neighbors: readonly { direction: string; level: { name: string } }[];
  }) => found.neighbors.map(({ direction, level }) => `${direction} ${level.name}`);

  test('knows where its levels lie, and what touches them', async () => {
    const link = (dir: string, name: string) => ({ dir, levelIid: `${name}-iid` });
    const levels = [
      level('A', [], {
        worldX: -16,
        __neighbours: [link('se', 'B'), link('>', 'B'), link('n', 'Gone')],
      }),
      level('B', [], { worldY: 12, worldDepth: 1 }),
    ];
    const { find } = await loadLdtk(writeProject(project(levels, { worldLayout: 'Free' })));
    expect(find('A')).toMatchObject({ x: -16, y: 0, width: 16, height: 12, world: 'World' });
    expect(neighbors(find('A'))).toEqual(['se B', 'above B']);
    expect(find('B-iid')).toMatchObject({ name: 'B', y: 12, depth: 1 });
    expect(() => find('b')).toThrow('There is no level named "b". Nearest names: "B"');
  });

  test('may have several worlds; linear ones are laid end to end', async () => {
    const world = (identifier: string, worldLayout: string) => ({
      identifier,
      worldLayout,
      levels: ['A', 'B'].map((name) =>
        level(name, [], { iid: identifier + name, worldX: -1, worldY: -1 }),
      ),
    });
    const worlds = [world('Sky', 'LinearHorizontal'), world('Sea', 'LinearVertical')];
    const loaded = await loadLdtk(writeProject(project([], { worlds })));
    expect(loaded.levels.map(({ x, y }) => [x, y])).toEqual([
      [0, 0],
      [16, 0],
      [0, 0],
      [0, 12],
    ]);
    expect(loaded.levels.flatMap(neighbors)).toEqual(['e B', 'w A', 's B', 'n A']);
    expect((await loaded.level('Sea/B')).name).toBe('B');
    await expect(loaded.level('B')).rejects.toThrow('Ask as in "Sea/B"');
  });

  test('fetches level files when asked, each image once, and recovers from a failure', async () => {
    const stub = (name: string) => level(name, null, { externalRelPath: `game/${name}.ldtkl` });
    const own = JSON.stringify(level('A', [tileLayer([stamp(0, 0, 0)])]));
    const files: Record<string, unknown> = {
      '/game.ldtk': `\uFEFF${JSON.stringify(project([stub('A'), stub('B')]))}`,
      '/game/A.ldtkl': own,
    };
    const requests: string[] = [];
    const url = await serve(({ url }, response) => {
      requests.push(url!);
      response.writeHead(files[url!] ? 200 : 503).end(files[url!]);
    });
    const loaded = await loadLdtk(`${url}game.ldtk`);
    await expect(loaded.level('A')).rejects.toThrow(/level "A": tileset "Art".*503/s);
    files['/art/sheet.png'] = SHEET_IMAGE;
    requests.length = 0;
    const first = await loaded.level('A');
    first.tileLayer('Ground').setTile({ x: 0, y: 0 }, null);
    expect((await loaded.level('A')).tileLayer('Ground').getTile({ x: 0, y: 0 })).toBeDefined();
    expect(requests).toEqual(['/game/A.ldtkl', '/art/sheet.png', '/game/A.ldtkl']);
    await expect(loaded.level('A', { signal: AbortSignal.abort('Left') })).rejects.toBe('Left');
  });

  test('with an Aseprite file for a tileset takes its first frame', async () => {
    const file = aseprite({ width: 18, height: 14 }, [], []).toString('base64');
    const map = await open(withSheet({ relPath: 'sheet.aseprite' }), {
      resolve: () => `data:;base64,${file}`,
    });
    expect(map.tile('Art', 0).frame.image).toMatchObject({ width: 18, height: 14 });
  });

  test.each([
    [withSheet({ relPath: null }), 'tileset "Art" has no image file'],
    [withSheet({ relPath: 'C:/art/sky.png' }), 'so "sky.png" is used'],
    [withLayers(tileLayer([stamp(6, 0, 0), stamp(7, 0, 0)])), 'tiles from outside tileset "Art"'],
    [
      withLayers(
        entityLayer([
          entity('Box', { defUid: 36, __tile: { tilesetUid: 1, x: 1, y: 1, w: 4, h: 4 } }),
        ]),
      ),
      'not drawn as Warp',
    ],
  ])('warns once %#: $1', async (data, message) => {
    const onWarning = vi.fn();
    await open(data, { onWarning });
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining(message)]]);
  });
});

describe('bad files', () => {
  const huge = layer('Huge', 'Tiles', { __cWid: 8192, __cHei: 4097 });

  test.each([
    [{ type: 'map' }, 'not an LDtk project'],
    [FULL_LEVEL, 'load the .ldtk file of its project'],
    [project([], { jsonVersion: '0.9.3' }), 'open it in LDtk 1.0 or later'],
    [project([level('Cave', null)]), 'level "Cave": "layerInstances" must be a list'],
    [withLayers(huge, huge), 'cells are over the limit of 67108864'],
    [withSheet({ pxWid: 1e6, pxHei: 1e6 }), 'over the limit of 268435455 tiles'],
    [withLayers(tileLayer([stamp(0, 2e9, 0)])), 'layer "Ground": "px" must be a list of 2 numbers'],
    [withLayers(tileLayer([], { __tilesetDefUid: 9 })), '"__tilesetDefUid" must be the uid of'],
    [withLayers(wallLayer({ intGridCsv: [1] })), '"intGridCsv" must be a list of 12 numbers'],
    [
      withLayers(wallLayer({ __cHei: 1, intGridCsv: [0, 0, 2, 0] })),
      'column 2, row 0: the layer has no value 2',
    ],
    [
      withLayers(entityLayer([entity('Bat', { fieldInstances: [field('hp', 'Int', 'many')] })])),
      'layer "Things": entity 1 (Bat): field "hp": "value" must be a number',
    ],
  ])('%#: $1', async (data, message) => {
    const error = await open(data).catch((error) => error);
    expect(error.message).toContain(message);
    expectClearError(error);
  });

  test('a damaged project ends in a level that works, or in an error that explains itself', async () => {
    const path = writeProject('');
    let survivors = 0;
    await eachDamaged(JSON.stringify(project([FULL_LEVEL])), async (text) => {
      writeFileSync(path, text);
      const loaded = await loadLdtk(path, { onWarning() {} }).catch(expectClearError);
      for (const each of loaded?.levels ?? []) {
        const map = await loaded!.level(each).catch(expectClearError);
        if (!map) continue;
        survivors++;
        const engine = Engine.headless();
        engine.stage.add(map);
        engine.step();
        for (const { x, y, width, height } of [map.bounds, ...map.findObjects()]) {
          expect(Number.isFinite(x + y + width + height)).toBe(true);
        }
      }
    });
    expect(survivors).toBeGreaterThan(0);
  });
});
