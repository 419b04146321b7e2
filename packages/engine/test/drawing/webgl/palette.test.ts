import { expect, test } from 'vitest';
import { Palette } from '../../../src/drawing/webgl/palette.js';

test('a full palette keeps the colors that are in use, and drops those that are not', () => {
  const palette = new Palette();
  const [used, unused] = [palette.get('#fff'), palette.get('#000')];
  const seen = new Set();
  for (let i = 0; i < 40_000; i++) {
    palette.get(`#${i.toString(16).padStart(6, '0')}`);
    if (i % 1000 === 0) seen.add(palette.get('#fff'));
  }
  expect([...seen]).toHaveLength(1);
  expect(palette.get('#fff')).toBe(used);
  expect(palette.get('#000')).not.toBe(unused);
});
