import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findLosses } from '../scripts/promises/api-losses.js';

/** A declaration as it was released, and as it is now. */
type Change = [released: string, now: string];

const ADDITIONS: Change[] = [
  ['function $(a: number): void;', 'function $(a: number | string, b?: number): number;'],
  ['function $(a: number): void;', 'function $(a?: number): void;'],
  ['class $ { x: number; }', 'class $ { x: number; y: number; move(): void; }'],
  ["class $ { fit: 'a' | 'b'; }", "class $ { fit: 'a' | 'b' | 'c'; }"],
  ['class $ { x: number; }', 'class $ { get x(): number; set x(value: number); }'],
  ["type $ = 'a';", "type $ = 'a' | 'b';"],
  ['interface $Options { a?: number; }', 'interface $Options { a?: number | null; b?: number; }'],
];

const LOSSES: Change[] = [
  ['function $(): void;', 'function other$(): void;'],
  ['function $(a?: number): void;', 'function $(a: number): void;'],
  ['function $(a?: number): void;', 'function $(): void;'],
  ['function $(a: number | string): void;', 'function $(a: number): void;'],
  ['function $(): number;', 'function $(): number | null;'],
  ['class $ { x: number; }', 'class $ {}'],
  ['class $ { x: number; }', 'class $ { readonly x: number; }'],
  ['class $ { x: number; }', 'class $ { protected x: number; }'],
  ['class $ { get x(): number; }', 'class $ { get x(): string; }'],
  ['class $ { get x(): number; }', 'class $ { get x(): number | undefined; }'],
  ['class $ { m(a: 1 | 2): void; }', 'class $ { m(a: 1): void; }'],
  ['class $ { protected m(): void; }', 'class $ {}'],
  ['class $ { static m(): void; }', 'class $ {}'],
  ['class $ { constructor(a?: number); }', 'class $ { constructor(a: number); }'],
  ['class $ extends Error {}', 'class $ {}'],
  ['class $ {}', 'interface $ {}'],
  ['abstract class $ {}', 'abstract class $ { abstract m(): void; }'],
  ["type $ = 'a' | 'b';", "type $ = 'a';"],
  ['type $ = { a?: 1; b?: 1 };', 'type $ = { a?: 1 };'],
  ['interface $Options { a?: 1; b?: 1; }', 'interface $Options { a?: 1; }'],
  ['interface $Options { a?: 1; }', 'interface $Options { a?: 1; b: 1; }'],
];

test('every loss in an API report is found, and no addition is taken for one', () => {
  const changes = [...ADDITIONS, ...LOSSES];
  const names = changes.map((_, index) => `Name${index}_`);
  const declarations = (side: 0 | 1) =>
    changes.map((change, index) => `export ${change[side].replace('$', names[index]!)}`).join('\n');

  const folder = mkdtempSync(join(tmpdir(), 'waggle-api-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const engine = join(folder, 'node_modules/waggle-engine');
  mkdirSync(engine, { recursive: true });
  writeFileSync(join(engine, 'index.d.ts'), declarations(1));

  const losses = findLosses(`\`\`\`ts\n${declarations(0)}\n\`\`\``, names, folder);
  const isLost = (index: number) => losses.some(({ name }) => name.startsWith(names[index]));
  expect(changes.filter((_, index) => isLost(index))).toEqual(LOSSES);
});
