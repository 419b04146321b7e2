// What the garden's levels are made of, as the `defs` of an LDtk project.

import { SIDE, TILES } from './art.js';

const HEDGE = 1;
const WATER = 2;

export const SHEET = {
  identifier: 'Garden',
  uid: 1,
  relPath: 'garden.png',
  pxWid: TILES.length * SIDE,
  pxHei: SIDE,
  tileGridSize: SIDE,
  spacing: 0,
  padding: 0,
  tags: [],
  enumTags: [],
  customData: [],
  savedSelections: [],
};

/** From the top down. A pattern wants a value, or with a minus anything else; 0 takes anything. */
export const RULES = [
  ['hedgeFront', [0, 0, 0, 0, HEDGE, 0, 0, -HEDGE, 0]],
  ['hedge', [0, 0, 0, 0, HEDGE, 0, 0, 0, 0]],
  ['shade', [0, HEDGE, 0, 0, -HEDGE, 0, 0, 0, 0], { alpha: 0.35, breakOnMatch: false }],
  ['water', [0, 0, 0, 0, WATER, 0, 0, 0, 0]],
  ['tuft', [0, 0, 0, 0, -HEDGE, 0, 0, 0, 0], { xModulo: 3, yModulo: 2 }],
  ['lawn', [0, 0, 0, 0, -HEDGE, 0, 0, 0, 0]],
].map(([tile, pattern, others], index) => ({
  uid: 40 + index,
  active: true,
  size: 3,
  pattern,
  tileRectsIds: [[TILES.indexOf(tile)]],
  alpha: 1,
  chance: 1,
  breakOnMatch: true,
  xModulo: 1,
  yModulo: 1,
  checker: 'None',
  tileMode: 'Single',
  outOfBoundsValue: HEDGE,
  ...others,
}));

export const LAYERS = {
  things: layer('Things', 'Entities', 10, { tilesetDefUid: null }),
  flowers: layer('Flowers', 'Tiles', 11),
  terrain: layer('Terrain', 'IntGrid', 12, {
    intGridValues: [
      { value: HEDGE, identifier: 'hedge', color: '#2C6B3F', groupUid: 0 },
      { value: WATER, identifier: 'water', color: '#4A9BD1', groupUid: 0 },
    ],
    autoRuleGroups: [{ uid: 39, name: 'Garden', active: true, isOptional: false, rules: RULES }],
  }),
};

export const FIELDS = {
  nectar: field('nectar', 'Int', 30),
  leadsTo: field('leadsTo', 'EntityRef', 31, { allowOutOfLevelRef: true, allowedRefs: 'OnlySame' }),
};

export const ENTITIES = [
  entity('Start', 20),
  entity('Nectar', 21, 'nectar'),
  entity('Gate', 22, 'gate', [FIELDS.leadsTo]),
];

export const DEFS = {
  layers: Object.values(LAYERS),
  entities: ENTITIES,
  tilesets: [SHEET],
  enums: [],
  externalEnums: [],
  levelFields: [FIELDS.nectar],
};

function layer(identifier, type, uid, others) {
  const lists = { intGridValues: [], intGridValuesGroups: [], autoRuleGroups: [] };
  const look = { gridSize: SIDE, displayOpacity: 1, tilesetDefUid: SHEET.uid };
  return { __type: type, identifier, type, uid, ...look, ...lists, ...others };
}

function field(identifier, type, uid, others) {
  const kind = { __type: type, type: `F_${type}`, isArray: false, canBeNull: false };
  return { identifier, uid, ...kind, ...others };
}

function entity(identifier, uid, tile, fieldDefs = []) {
  const x = TILES.indexOf(tile) * SIDE;
  return {
    identifier,
    uid,
    tags: [],
    width: SIDE,
    height: SIDE,
    color: '#FFCF3F',
    renderMode: tile ? 'Tile' : 'Rectangle',
    tilesetId: tile ? SHEET.uid : null,
    tileRenderMode: 'FitInside',
    tileRect: tile ? { tilesetUid: SHEET.uid, x, y: 0, w: SIDE, h: SIDE } : null,
    pivotX: 0,
    pivotY: 0,
    fieldDefs,
  };
}
