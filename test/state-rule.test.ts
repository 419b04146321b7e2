// The lint rule that the templates ship, and that this repository's games and snippets pass.
import parser from '@typescript-eslint/parser';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { stateInFields } from '../scripts/new-game/template/scripts/state-in-fields.js';

const lint = (code) => new Linter().verify(code, { ...stateInFields, languageOptions: { parser } });

test.each([
  ['let score = 0; on(() => score++)', 'variable', 'score'],
  ['function play() { let hero; return { enter() { hero = make(); } }; }', 'variable', 'hero'],
  ['var a; on(() => ([a] = pair))', 'variable', 'a'],
  ['function count(left) { on(() => left--); }', 'variable', 'left'],
  ['let n = 0; class A { update() { list.forEach(() => n++); } }', 'variable', 'n'],
  ['let n = 0; list.forEach(() => on(() => n++))', 'variable', 'n'],
  ['const run = { score: 0 }; on(() => (run.score += 1))', 'object', 'run'],
  ['const run = { at: [] } as Run; on(() => run.at![0]!.x++)', 'object', 'run'],
  ['const run = {}; on(() => delete run.key)', 'object', 'run'],
  ['const run = {}; on(() => Object.assign(run, news))', 'object', 'run'],
  ['const offset = { y: 0 }; on(() => tween(offset, { y: 1 }))', 'object', 'offset'],
  ['const seen = new Set(); on(() => seen.add(1))', 'object', 'seen'],
  ['const grid = Array(9).fill(0); on(() => (grid[0] = 1))', 'object', 'grid'],
  ['class Bag {} const bag = new Bag(); on(() => bag.coins++)', 'object', 'bag'],
  ['class Hero extends Entity { #health = 3; }', 'field', '#health'],
  ['class Hero extends Entity { readonly #speed = { x: 0 }; }', 'field', '#speed'],
])('points at %s', (code, messageId, name) => {
  const found = lint(code).map((problem) => ({
    messageId: problem.messageId,
    name: code.slice(problem.column - 1, problem.endColumn - 1),
  }));
  expect(found).toEqual([{ messageId, name }]);
});

test.each([
  'function update() { let hits = 0; for (const a of all) hits++; }',
  'function update() { let sum = 0; all.forEach((a) => (sum += a)); }',
  'for (let i = 0; i < 3; i++) on(() => fire(i))',
  'let speed = 1; if (hard) speed = 2; on(() => move(speed))',
  'const RULES = { speed: 1 }; on(() => (hero.x = RULES.speed))',
  'const rows = []; rows.push(1); on(() => rows.includes(1))',
  'const run = keepState(scope, { score: 0 }); on(() => run.score++)',
  'const run = { score: 0 }; keepState(scope, run); on(() => run.score++)',
  'const meter = { left: 5 }; notState(meter); on(() => meter.left--)',
  'class A { constructor() { const all = []; this.all = all; on(() => all.pop()); } }',
  'const hero = new Sprite(); on(() => hero.x++)',
  'class Hero extends Entity { private health = 3; #die() {} }',
])('passes %s', (code) => {
  expect(lint(code)).toEqual([]);
});
