// All that differs between the versions of the file format. What an earlier one needs in order to
// agree must never change.

import type { Engine, Entity, Query } from '../../core/index.js';
import { BOX_NUMBERS, placementOf, sortByTree } from '../../core/seams.js';
import { Decorative } from '../../core/state/index.js';
import { MAY_REPLACE } from '../../files/save/seams.js';
import { addedStates } from './added-state.js';
import { checksumOf } from './checksum.js';
import type { Answer, Recording } from './format.js';
import { Hash } from './hash.js';
import { checksumsOfVersion2, walkVersion2 } from './version-2.js';
import { walkState, type Walk } from './walk-state.js';

/** How a recording of one version is read. */
export interface Reader {
  /** Whether it has `axes`, `answers`, `parts` and `details`, and a limit on nesting. */
  hasAdditions: boolean;
  /** Whether it counts uses of a save outside a step apart. */
  hasSaveTracks: boolean;
  /** The state agrees with the recording if any of these does. */
  checksums(engine: Engine): Iterable<{ whole: number; parts?: number }>;
  /** What its `details` were made from. */
  walk?: Walk;
  /** Called before the game sets itself up. */
  prepare?(engine: Engine): void;
}

const READERS: Record<Recording['version'], Reader> = {
  1: {
    hasAdditions: false,
    hasSaveTracks: false,
    checksums: checksumsOfVersion1,
    prepare: orderQueriesAsVersion1,
  },
  2: {
    hasAdditions: true,
    hasSaveTracks: true,
    checksums: checksumsOfVersion2,
    walk: walkVersion2,
  },
  3: {
    hasAdditions: true,
    hasSaveTracks: true,
    checksums: (engine) => [checksumOf(engine)],
    walk: walkState,
  },
};

export function readerOf(version: Recording['version']): Reader {
  return READERS[version];
}

/** The first two releases did not note whether a save replaced another tab's, since it always did. */
export function answersOf({ release, answers = [], saves }: Recording): Answer[] {
  if (release) return answers;
  const keys = new Set(saves.map(([key]) => key));
  return [...[...keys].map((key): Answer => [0, MAY_REPLACE, key, true, 0]), ...answers];
}

function* checksumsOfVersion1(engine: Engine): Generator<{ whole: number }> {
  const { random, camera, world } = engine;
  const hash = new Hash();
  for (const value of [random.state, camera.x, camera.y, camera.zoom]) hash.number(value);
  for (const root of world.roots) addEntity(hash, root);
  for (const added of addedStates(engine)) {
    const whole = new Hash(hash.value);
    for (const json of added) whole.text(json);
    yield { whole: whole.value };
  }
}

function addEntity(hash: Hash, entity: Entity): void {
  if (entity.has(Decorative)) return;
  hash.text(String(entity.name));
  for (const key of BOX_NUMBERS) hash.number(placementOf(entity)[key]);
  hash.word(entity.visible ? 1 : 0);
  if ('text' in entity && typeof entity.text === 'string') hash.text(entity.text);
  for (const child of entity.children) addEntity(hash, child);
  // Marks the end of the children, so that the tree's shape counts.
  hash.word(2);
}

/** In the runs that version 1 recorded, a query began in the tree's order when first asked for. */
function orderQueriesAsVersion1({ world }: Engine): void {
  const find = world.query.bind(world);
  const seen = new WeakSet<object>();
  world.query = (...components) => {
    const query = find(...components);
    if (!seen.has(query)) sortByTree(world.roots, query as unknown as Query);
    seen.add(query);
    return query;
  };
}
