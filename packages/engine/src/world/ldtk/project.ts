import type { LoadOptions } from '../../files/assets/index.js';
import { loadFile, loadLinked, parseJson, readText, warnOf } from '../../files/assets/seams.js';
import { unknownName } from '../../core/support/nearest-names.js';
import type { Tilemap, TilemapLoadOptions } from '../tilemap/index.js';
import { Fields, within } from '../tilemap/seams.js';
import { readDefinitions, type Project } from './definitions.js';
import { readLevels, type LdtkLevel } from './levels.js';
import { readLevel } from './read-level.js';

/** A project of the LDtk editor, from `loadLdtk`. */
export interface LdtkProject {
  /** The levels of all of its worlds, in the order of the file. */
  readonly levels: readonly LdtkLevel[];
  /** What is known of a level without loading it, by its name, `'World/Level'` or its iid. */
  find(name: string): LdtkLevel;
  /** Loads a level's file and images, and makes a new map of it, with its top left at 0, 0. */
  level(level: string | LdtkLevel, options?: LoadOptions): Promise<Tilemap>;
}

/**
 * Loads an `.ldtk` file. Images and separate level files are loaded when a level needs them, with
 * the same options.
 */
export function loadLdtk(
  url: string | URL,
  options: TilemapLoadOptions = {},
): Promise<LdtkProject> {
  return loadFile(url, options, async (blob, projectUrl) => {
    const root = await readDocument(blob, projectUrl);
    checkIsProject(root);
    const warned = new Set<string>();
    const project: Project = {
      ...readDefinitions(root),
      url: projectUrl,
      images: new Map(),
      warn(message) {
        if (!warned.has(message)) warnOf(projectUrl, options, message);
        warned.add(message);
      },
    };
    return createProject(project, readLevels(root, project), options);
  });
}

async function readDocument(blob: Blob, url: string): Promise<Fields> {
  return new Fields(parseJson(await readText(blob)), url, 'the file');
}

function checkIsProject(root: Fields): void {
  if (root.has('pxWid'))
    throw new Error('it is a single level: load the .ldtk file of its project');
  if (!root.has('defs')) throw new Error('it is not an LDtk project: it has no "defs"');
  const version = root.text('jsonVersion');
  if (version.startsWith('0.')) {
    throw new Error(`it is from LDtk ${version}: open it in LDtk 1.0 or later, and save it again`);
  }
}

function createProject(
  project: Project,
  sources: ReadonlyMap<LdtkLevel, Fields>,
  { resolve, onWarning, turns }: TilemapLoadOptions,
): LdtkProject {
  const levels = [...sources.keys()];
  const find = createFinder(levels);

  async function load(level: LdtkLevel, options: TilemapLoadOptions): Promise<Tilemap> {
    let fields = sources.get(level)!;
    const path = fields.text('externalRelPath');
    if (path && !fields.has('layerInstances')) {
      // The paths in a level's own file still start from the project.
      fields = await loadLinked(path, project.url, options, (url) =>
        loadFile(url, options, (blob) => readDocument(blob, project.url)),
      );
    }
    return readLevel(fields, project, options);
  }

  return {
    levels,
    find,
    async level(wanted, { signal } = {}) {
      const level = find(typeof wanted === 'string' ? wanted : wanted?.iid);
      const place = `Could not load ${project.url.slice(0, 300)}: level "${level.name}"`;
      try {
        return await within(place, () => load(level, { resolve, onWarning, turns, signal }));
      } finally {
        signal?.throwIfAborted();
      }
    },
  };
}

function createFinder(levels: readonly LdtkLevel[]): (name: string) => LdtkLevel {
  const byName = new Map<string, LdtkLevel[]>();
  for (const level of levels) {
    for (const key of new Set([level.iid, level.name, `${level.world}/${level.name}`])) {
      if (!byName.has(key)) byName.set(key, []);
      byName.get(key)!.push(level);
    }
  }
  return (name) => {
    const [level, other] = byName.get(name) ?? [];
    if (!level) throw unknownName('level', name, new Set(levels.map((each) => each.name)));
    if (!other) return level;
    throw new Error(`Several levels are named "${name}". Ask as in "${other.world}/${name}".`);
  };
}
