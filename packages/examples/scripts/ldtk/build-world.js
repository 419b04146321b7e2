// Writes the LDtk example's tiles and project: `node scripts/ldtk/build-world.js`. It overwrites
// whatever was changed in LDtk.

import { mkdirSync, writeFileSync } from 'node:fs';
import { SIDE, TILES, drawSheet } from './art.js';
import { DEFS, ENTITIES, FIELDS, LAYERS, RULES, SHEET } from './definitions.js';
import { LEVELS } from './levels.js';

const VALUES = { '#': 1, '~': 2 };
const MARKS = { S: 'Start', '*': 'Nectar', O: 'Gate' };
const WORLD_IID = iid(0);

const levels = LEVELS.map(({ plan, ...level }, index) => {
  const rows = plan.trim().split(/\s+/);
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  return { ...level, rows, cells, uid: 100 + index, columns: rows[0].length };
});

const folder = new URL('../../public/ldtk/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL(SHEET.relPath, folder), drawSheet());
writeFileSync(new URL('garden.ldtk', folder), `${JSON.stringify(writeProject())}\n`);

function iid(owner, part = 0) {
  return `${String(owner).padStart(8, '0')}-0000-4000-8000-${String(part).padStart(12, '0')}`;
}

function writeProject() {
  return {
    __header__: { fileType: 'LDtk Project JSON' },
    iid: iid(0, 1),
    jsonVersion: '1.5.3',
    nextUid: 200,
    worldLayout: 'GridVania',
    worldGridWidth: 160,
    worldGridHeight: 112,
    defaultGridSize: SIDE,
    defaultLevelBgColor: '#1C4532',
    minifyJson: true,
    flags: [],
    defs: DEFS,
    levels: levels.map(writeLevel),
    worlds: [],
    dummyWorldIid: WORLD_IID,
  };
}

function writeLevel(level) {
  const { name, uid, x, y, columns, rows, cells } = level;
  const nectar = cells.filter(({ mark }) => mark === '*').length;
  const flowers = cells.filter(({ mark }) => mark === 'f');
  return {
    identifier: name,
    iid: iid(uid),
    uid,
    worldX: x,
    worldY: y,
    worldDepth: 0,
    pxWid: columns * SIDE,
    pxHei: rows.length * SIDE,
    __bgColor: '#1C4532',
    useAutoIdentifier: false,
    fieldInstances: [writeField(FIELDS.nectar, nectar, { id: 'V_Int', params: [nectar] })],
    layerInstances: [
      writeLayer(level, LAYERS.things, { entityInstances: writeEntities(level) }),
      writeLayer(level, LAYERS.flowers, {
        gridTiles: flowers.map((cell) => writeTile(level, cell, 'flower', { f: cell.x % 2 })),
      }),
      writeLayer(level, LAYERS.terrain, {
        intGridCsv: cells.map(({ mark }) => VALUES[mark] ?? 0),
        autoLayerTiles: RULES.toReversed().flatMap((rule) => applyRule(level, rule)),
      }),
    ],
    __neighbours: levels.flatMap((other) => {
      const dir = directionTo(level, other);
      return dir ? { levelIid: iid(other.uid), dir } : [];
    }),
  };
}

/** Where `other` touches `level`, as LDtk says it. Empty if it does not. */
function directionTo(level, other) {
  const along = (start, size, otherStart, otherSize, [before, after]) => {
    if (otherStart + otherSize * SIDE === start) return before;
    if (start + size * SIDE === otherStart) return after;
    return otherStart + otherSize * SIDE < start || start + size * SIDE < otherStart ? null : '';
  };
  const down = along(level.y, level.rows.length, other.y, other.rows.length, 'ns');
  const across = along(level.x, level.columns, other.x, other.columns, 'we');
  return down === null || across === null ? '' : down + across;
}

function writeLayer({ uid, columns, rows }, kind, content) {
  return {
    __identifier: kind.identifier,
    __type: kind.type,
    __cWid: columns,
    __cHei: rows.length,
    __gridSize: SIDE,
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    __tilesetDefUid: kind.tilesetDefUid,
    iid: iid(uid, kind.uid),
    levelId: uid,
    layerDefUid: kind.uid,
    visible: true,
    optionalRules: [],
    seed: uid,
    intGridCsv: [],
    autoLayerTiles: [],
    gridTiles: [],
    entityInstances: [],
    ...content,
  };
}

/** The tiles that LDtk makes of a rule whose pattern is 3 by 3. */
function applyRule(level, { uid, tileRectsIds, alpha }) {
  const valueAt = (x, y) => VALUES[level.rows[y]?.[x] ?? '#'] ?? 0;
  const matches = (rule, { x, y }) =>
    x % rule.xModulo === 0 &&
    y % rule.yModulo === 0 &&
    rule.pattern.every((wanted, index) => {
      const value = valueAt(x + (index % 3) - 1, y + Math.floor(index / 3) - 1);
      return wanted > 0 ? value === wanted : !wanted || value !== -wanted;
    });
  return level.cells
    .filter(
      (cell) =>
        RULES.find((rule) => (rule.uid === uid || rule.breakOnMatch) && matches(rule, cell))
          ?.uid === uid,
    )
    .map((cell) => writeTile(level, cell, TILES[tileRectsIds[0][0]], { a: alpha, rule: [uid] }));
}

function writeTile({ columns }, { x, y }, name, { f = 0, a = 1, rule = [] }) {
  const t = TILES.indexOf(name);
  return { px: [x * SIDE, y * SIDE], src: [t * SIDE, 0], f, t, d: [...rule, y * columns + x], a };
}

function entityIid({ uid, columns }, { x, y }) {
  return iid(uid, 1000 + y * columns + x);
}

function writeEntities(level) {
  const marked = level.cells.filter(({ mark }) => MARKS[mark]);
  return marked.map((cell) => {
    const kind = ENTITIES.find(({ identifier }) => identifier === MARKS[cell.mark]);
    return {
      __identifier: kind.identifier,
      __grid: [cell.x, cell.y],
      __pivot: [0, 0],
      __tags: [],
      __tile: kind.tileRect,
      iid: entityIid(level, cell),
      width: SIDE,
      height: SIDE,
      defUid: kind.uid,
      px: [cell.x * SIDE, cell.y * SIDE],
      fieldInstances: cell.mark === 'O' ? [linkToOtherGate(level)] : [],
    };
  });
}

function linkToOtherGate(here) {
  const isGate = ({ mark }) => mark === 'O';
  const there = levels.find((level) => level !== here && level.cells.some(isGate));
  const target = {
    entityIid: entityIid(there, there.cells.find(isGate)),
    layerIid: iid(there.uid, LAYERS.things.uid),
    levelIid: iid(there.uid),
    worldIid: WORLD_IID,
  };
  return writeField(FIELDS.leadsTo, target, { id: 'V_String', params: [target.entityIid] });
}

function writeField({ identifier, __type, uid }, __value, inEditor) {
  return { __identifier: identifier, __type, __value, defUid: uid, realEditorValues: [inEditor] };
}
