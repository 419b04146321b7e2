import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findUndocumented } from '../undocumented/find.js';
import { scratchFolder } from './outside.js';

const folder = scratchFolder();

test('finds what a user can reach and has no doc comment, and nothing else', () => {
  writeFileSync(join(folder, 'index.ts'), "export { Bee, buzz } from './bee.js';");
  writeFileSync(
    join(folder, 'bee.ts'),
    `interface Reached {
      bare?: number;
      /** Yes. */
      told?: number;
    }
    export interface NotExportedByIndex { bare: number }
    /** Yes. */
    class Insect {
      /** Yes. */
      fly(): void {}
      protected crawl(): void {}
    }
    /** Yes. */
    export class Bee extends Insect {
      // Not a doc comment.
      static count = 0;
      /** */
      empty = 0;
      /** @internal */
      inner = 0;
      private hidden = 0;
      #secret = 0;
      constructor(readonly hive: string, options: Reached) { super(); }
      override fly(): void {}
      /** Yes. */
      get size(): number { const local = 1; return local; }
      set size(size: number) {}
      /** Yes. */
      stop(options: { fade: number }): void {}
    }
    export function buzz(): void {}`,
  );
  const found = findUndocumented([join(folder, 'index.ts')], { types: [], noLib: true });
  expect(found.map(({ name }) => name)).toEqual([
    'Reached',
    'Reached.bare',
    'Insect.crawl',
    'Bee.count',
    'Bee.empty',
    'Bee.hive',
    'buzz',
  ]);
});
