import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeEach } from 'vitest';

/** The first of these programs that is on the path. */
export function findOnPath(names: string[], env = process.env): string | undefined {
  const folders = env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Skips the tests of this file or `describe` when `find` finds nothing. In CI they fail. */
export function skipWithout(find: () => unknown, reason: string): void {
  beforeEach(({ skip }) => {
    if (find()) return;
    if (process.env.CI) throw new Error(`${reason} Its tests are never skipped in CI.`);
    console.warn(`Skipping a test. ${reason}`);
    skip(reason);
  });
}
