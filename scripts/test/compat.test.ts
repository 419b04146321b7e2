import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findLacks, readVersions } from '../compat/support.js';
import { findUses } from '../compat/uses.js';
import { scratchFolder } from './outside.js';

const versions = readVersions('A game needs Chrome 111, Firefox 115, Safari 17 or later.');

/** A line of code, and what one of those browsers lacks in it. */
const PLANTED = [
  ['ctx.reset();', 'api.CanvasRenderingContext2D.reset'],
  ['ctx?.isContextLost();', 'api.CanvasRenderingContext2D.isContextLost'],
  ['const { preservesPitch } = new Audio();', 'api.HTMLMediaElement.preservesPitch'],
  ['new Intl.Segmenter();', 'javascript.builtins.Intl.Segmenter'],
  ['Promise.withResolvers();', 'javascript.builtins.Promise.withResolvers'],
  ['new Map().keys().toArray();', 'javascript.builtins.Iterator.toArray'],
  ['URL.parse("");', 'api.URL.parse_static'],
  ['requestIdleCallback(() => {});', 'api.Window.requestIdleCallback'],
  [
    'ctx.canvas.addEventListener("contextlost", () => {});',
    'api.HTMLCanvasElement.contextlost_event',
  ],
  [
    'ctx.canvas.focus({ focusVisible: true });',
    'api.HTMLElement.focus.options_focusVisible_parameter',
  ],
  [
    'listen(signal, ctx.canvas, "blur contextrestored");',
    'api.HTMLCanvasElement.contextrestored_event',
  ],
  ['ctx.canvas.style.userSelect = "none";', 'css.properties.user-select'],
  ['Object.assign(ctx.canvas.style, { zoom: "2" });', 'css.properties.zoom'],
  ['`a { color: light-dark(red, blue) }`;', 'css.types.color.light-dark'],
  ['`a:has(b) { color: red }`;', 'css.selectors.has'],
  ['ctx.save(); [1].at(-1); ({ reset() {} }).reset(); let later: Intl.Segmenter;', undefined],
];

const file = join(scratchFolder(), 'planted.ts');

test('finds what a browser lacks, and nothing else', () => {
  const lines = [...PLANTED.map(([code]) => code), 'declare const ctx: CanvasRenderingContext2D;'];
  writeFileSync(file, lines.join('\n'));
  const uses = findUses([file], { types: [], lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'] });
  const lacking = uses.filter(({ feature }) => findLacks(feature, versions).length);
  const lastOn = (line: number) => lacking.findLast((use) => use.line === line)?.feature;
  expect(PLANTED.map(([code], index) => [code, lastOn(index + 1)])).toEqual(PLANTED);
});

test('says which version is needed', () => {
  expect(findLacks('api.CanvasRenderingContext2D.reset', versions)).toEqual([
    'needs safari 17.2',
    'needs safari_ios 17.2',
  ]);
});

test('refuses a manual that leaves a browser out', () => {
  expect(() => readVersions('A game needs Chrome 111 or later.')).toThrow('no version of Firefox');
});
