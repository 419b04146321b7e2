import { expect, test } from 'vitest';
import { BitmapText, createBitmapFont, createFrame, type Frame } from 'waggle-engine';
import { bidiRuns } from '../../../src/text/bidi.js';

const LETTERS = '0125 ?!-()אבג';
const frames = [...LETTERS].map(() => createFrame({ width: 4, height: 4 } as ImageBitmap));
const font = createBitmapFont(frames, LETTERS);

/** The letters that it draws, from left to right. */
function drawn(text: BitmapText) {
  let letters = '';
  const drawFrame = (frame: Frame) => (letters += LETTERS[frames.indexOf(frame)]);
  text.paint({ isVisible: () => true, drawFrame } as never);
  return letters;
}

test.each([
  [(1500).toLocaleString('fr'), '1 500'],
  ['1\xa02\u30005\u2009', '1 2 5 '],
  [(-15).toLocaleString('sv'), '-15'],
  ['1\u200b2\u200e\ufe0f\xad5', '125'],
  ['1x', '1?'],
  ['1 \u2068אב!\u2069 2', '1 !בא 2'],
  ['\u2066(12!)\u2069 אב!', '!בא (12!)'],
  ['אב (ג) 120!', '!120 (ג) בא'],
])('%j is drawn as %j', (content, expected) => {
  const text = new BitmapText(content, { font });
  expect([drawn(text), text.width]).toEqual([expected, expected.length * 4]);
});

test('a bracket that is left open does not part the pair around it', () => {
  const runs = bidiRuns('a(b[)', true);
  expect(runs).toMatchObject([{ start: 0, end: 5, isRightToLeft: false }]);
});

test('a direction can be given', () => {
  expect(drawn(new BitmapText('אב!', { font, direction: 'ltr' }))).toBe('בא!');
});
