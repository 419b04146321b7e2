// The stored text is `{"version":3,"data":…}`, where the version is the game's own.

import { toExactJson } from './exact-json.js';
import { SaveError, messageOf } from './problem.js';

/**
 * Functions that bring old data up to date, each under the version that it makes: `2` turns
 * version 1 into version 2. Annotate each parameter with the old version's type.
 */
export type Migrations = Record<number, (old: never) => unknown>;

export function encodeSave(data: unknown, version: number): string {
  return `{"version":${version},"data":${toExactJson(data, 'data')}}`;
}

/** The data in a stored text, migrated to `version`. */
export function decodeSave(text: string, version: number, migrations: Migrations): unknown {
  const saved = parse(text);
  if (saved.version > version) {
    throw new SaveError('newer', `the stored version is ${saved.version}, newer than ${version}`);
  }
  let { data } = saved;
  for (let next = saved.version + 1; next <= version; next++) {
    try {
      const migrate = migrations[next];
      if (!migrate) throw new Error(`there is no migrations[${next}]`);
      data = migrate(data as never);
      // Catches a forgotten `return`, and the NaN that comes of a field which was not there.
      toExactJson(data, 'data');
    } catch (error) {
      const message = `the migration to version ${next} failed (${messageOf(error)})`;
      throw new SaveError('migration', message);
    }
  }
  return data;
}

function parse(text: string): { version: number; data: unknown } {
  try {
    // Trimming drops the byte order mark of a save that has been through a file.
    const { version, data } = { ...JSON.parse(text.trim()) };
    if (!Number.isSafeInteger(version) || version < 1) throw new Error('it has no version');
    // Catches missing data, and a number so long that it parses as Infinity.
    toExactJson(data, 'data');
    return { version, data };
  } catch (error) {
    throw new SaveError('corrupt', `the stored text is not a save (${messageOf(error)})`);
  }
}
