// Players' saves outlive releases: the fixture must load for ever, so never rewrite it.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore, SaveSlot } from '../../../src/index.js';
import { Engine } from '../../../src/index.js';

const engine = Engine.headless();

const fixture = readFileSync(new URL('fixtures/save-v2.json', import.meta.url), 'utf8');
const data = {
  name: 'Zoë "Z" 🐝',
  times: [41.5, 38.25, null],
  settings: { volume: 0.8, muted: false },
};

test.each([
  ['as it is', fixture],
  [
    'after an editor saved it',
    `\ufeff${JSON.stringify(JSON.parse(fixture), null, 2).replaceAll('\n', '\r\n')}\r\n`,
  ],
])('the fixture loads %s, and is what saving writes', (_name, text) => {
  const store = new MemoryStore({ game: text });
  const slot = new SaveSlot<unknown>('game', { engine, version: 2, defaults: null, store });
  expect(slot.load()).toEqual(data);
  slot.save(data);
  expect(store.getItem('game')).toBe(fixture);
});

test('a mutated fixture loads, or is reported and kept', () => {
  const edit = fc.record({
    at: fc.nat(fixture.length),
    cut: fc.oneof(fc.nat(3), fc.nat(fixture.length)),
    insert: fc.oneof(
      fc.constantFrom('', '1', '9', '-', '"', '}', '[', ',', 'e999', 'null'),
      fc.string({ maxLength: 2 }),
    ),
  });
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const text = edits.reduce(
        (old, { at, cut, insert }) => old.slice(0, at) + insert + old.slice(at + cut),
        fixture,
      );
      const store = new MemoryStore({ game: text });
      const migrations = { 3: (old: typeof data) => old.times.length };
      const slot = new SaveSlot('game', { engine, version: 3, defaults: -1, migrations, store });
      const loaded = slot.load();
      const { problem } = slot;
      outcomes.add(problem?.reason ?? 'loaded');
      expect(loaded === -1).toBe(problem !== null);
      if (!problem) return;
      expect(problem.message).toMatch(/^Could not load "game": the (stored|migration) /);
      expect(slot.save(0).ok).toBe(false);
      expect(store.getItem('game')).toBe(text);
    }),
    { numRuns: 5000 },
  );
  expect([...outcomes].sort()).toEqual(['corrupt', 'loaded', 'migration', 'newer']);
});
