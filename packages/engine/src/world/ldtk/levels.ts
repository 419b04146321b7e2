// The levels of a project, and where they lie in their worlds.

import type { Rect } from '../../core/geometry/index.js';
import type { MapProperties } from '../tilemap/index.js';
import type { Fields } from '../tilemap/seams.js';
import type { Project } from './definitions.js';
import { readFieldValues } from './field-values.js';

/** Where a neighbor lies. The last three share the level's place, at its depth or another. */
export type LdtkDirection =
  'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw' | 'above' | 'below' | 'overlap';

/** A level as its project lists it. The rectangle is its place in its world, in pixels. */
export interface LdtkLevel extends Readonly<Rect> {
  /** Its name in LDtk, such as 'Level_0'. */
  readonly name: string;
  /** LDtk's own id for it, which stays when it is renamed. */
  readonly iid: string;
  /** The name of its world: 'World', unless the project has several. */
  readonly world: string;
  /** Its storey, where levels lie on top of each other. Higher is above. */
  readonly depth: number;
  /** Its custom fields. */
  readonly properties: MapProperties;
  /** The levels that touch it. */
  readonly neighbors: readonly { readonly direction: LdtkDirection; readonly level: LdtkLevel }[];
}

type Draft = LdtkLevel & Rect & { neighbors: LdtkLevel['neighbors'][number][] };

const COMPASS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
const STOREYS = { '>': 'above', '<': 'below', o: 'overlap' } as const;

/** Each level, with its part of the project file. */
export function readLevels(root: Fields, project: Project): Map<LdtkLevel, Fields> {
  const worlds = root.list('worlds');
  return new Map((worlds.length ? worlds : [root]).flatMap((world) => readWorld(world, project)));
}

function readWorld(world: Fields, project: Project): [LdtkLevel, Fields][] {
  const sources = world.list('levels');
  const levels = sources.map((fields) => ({
    name: fields.text('identifier'),
    iid: fields.text('iid'),
    world: world.text('identifier', 'World'),
    x: fields.number('worldX', 0),
    y: fields.number('worldY', 0),
    width: fields.integer('pxWid'),
    height: fields.integer('pxHei'),
    depth: fields.number('worldDepth', 0),
    properties: readFieldValues(fields, project),
    neighbors: [],
  }));
  const layout = world.text('worldLayout');
  if (layout.startsWith('Linear')) lineUp(levels, layout === 'LinearHorizontal');
  else linkNeighbors(levels, sources);
  return levels.map((level, index) => [level, sources[index]!]);
}

/** In a linear world the file gives only the order, so the levels are put end to end. */
function lineUp(levels: readonly Draft[], isRow: boolean): void {
  for (const [index, level] of levels.entries()) {
    const before = levels[index - 1];
    level.x = before && isRow ? before.x + before.width : 0;
    level.y = before && !isRow ? before.y + before.height : 0;
    if (!before) continue;
    before.neighbors.push({ direction: isRow ? 'e' : 's', level });
    level.neighbors.push({ direction: isRow ? 'w' : 'n', level: before });
  }
}

function linkNeighbors(levels: readonly Draft[], sources: readonly Fields[]): void {
  const byIid = new Map(levels.map((level) => [level.iid, level]));
  for (const [index, { neighbors }] of levels.entries()) {
    for (const link of sources[index]!.list('__neighbours')) {
      const dir = link.choice('dir', [...COMPASS, '>', '<', 'o']);
      const direction = dir === '>' || dir === '<' || dir === 'o' ? STOREYS[dir] : dir;
      const level = byIid.get(link.text('levelIid'));
      if (level) neighbors.push({ direction, level });
    }
  }
}
