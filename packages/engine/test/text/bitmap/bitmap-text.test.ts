import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  BitmapText,
  Engine,
  createBitmapFont,
  loadBitmapFont,
  sliceSpriteSheet,
} from '../../../src/index.js';
import { png, tempFolder } from '../../files/assets/fixtures.js';
import { eachDamaged, expectClearError } from '../../support/damage.js';

const glyph = { y: 0, width: 4, height: 6, xoffset: 0, yoffset: 1, xadvance: 5, page: 0 };
const chars = [
  { id: 65, x: 0, ...glyph },
  { id: 86, x: 4, ...glyph },
  { id: 0x1f41d, x: 8, ...glyph, xadvance: 9 },
  { id: 32, x: 0, ...glyph, width: 0, height: 0, xadvance: 3 },
];
const kernings = [{ first: 65, second: 86, amount: -1 }];
const common = { lineHeight: 8 };
const records: [string, object][] = [
  ['common', common],
  ['page', { id: 0, file: 'my font.png' }],
  ['chars', { count: 4 }],
  ...chars.map((char): [string, object] => ['char', char]),
  ['kerning', kernings[0]!],
];
const write = (quote: (value: unknown) => string) =>
  records.map(([tag, fields]) =>
    [tag, ...Object.entries(fields).map(([key, value]) => `${key}=${quote(value)}`)].join('  '),
  );
const TEXT = write(JSON.stringify).join('\n');
const FORMS = {
  text: TEXT,
  'text with a mark, CRLF and letters': `\ufeff${TEXT.replaceAll('\n', ' letter="""\r\n')}`,
  xml: `<?xml version="1.0"?><font>${write((value) => `"${value}"`)
    .map((line) => `<${line}/>`)
    .join('\n')}</font>`,
  json: JSON.stringify({ common, pages: ['my font.png'], chars, kernings }),
};

const load = (content: string) =>
  loadBitmapFont(join(tempFolder({ 'a.fnt': content, 'my font.png': png(12, 6) }), 'a.fnt'));

test.each(Object.entries(FORMS))('BMFont as %s', async (_, content) => {
  const font = await load(content);
  const widths = ['AV', 'VA', 'A V', '🐝A'].map((text) => new BitmapText(text, { font }).width);
  expect(widths).toEqual([9, 10, 13, 14]);
  expect(font.glyphs.get(86)).toMatchObject({ offsetY: 1, frame: { source: { x: 4, width: 4 } } });
});

test.each([
  ['', 'not a BMFont file'],
  ['BMF\x03\x01', 'Export it as text or XML'],
  ['<font><common', 'not valid XML'],
  [TEXT.replace('x=8', 'x=9'), 'char 128029 reaches outside'],
  [TEXT.replace('page=0', 'page=2'), '"page" of char 65'],
  [TEXT.replace('xadvance=5', 'xadvance='), '"xadvance" of the record with id 65'],
  [TEXT.replace('my font', 'other'), 'other.png'],
])('bad font %# is refused', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});

test.each(['text', 'xml', 'json'] as const)(
  'a damaged %s font works, or says why not',
  async (form) => {
    const use = async (content: string) => {
      const font = await load(content).catch(expectClearError);
      if (!font) return;
      const { width, height } = new BitmapText('AV 🐝?', { font, wrapWidth: 12 });
      expect(Number.isFinite(width + height)).toBe(true);
    };
    await eachDamaged(FORMS[form], use);
  },
);

test('a grid font wraps, scales and changes as a Text does', () => {
  const frames = sliceSpriteSheet({ width: 20, height: 6 } as ImageBitmap, {
    frameWidth: 4,
    frameHeight: 6,
  });
  const font = createBitmapFont(frames, 'ai ?', { widths: { 'i ': 1 }, letterSpacing: 1 });
  const text = Engine.headless().hud.add(new BitmapText('aa ai é', { font, pixelSize: 2 }));
  expect([text.width, text.height]).toEqual([52, 12]);
  text.wrapWidth = 30;
  expect(text.lines).toEqual([
    { text: 'aa', width: 20 },
    { text: 'ai é', width: 28 },
  ]);
  text.pixelSize = 1;
  expect([text.lines.length, text.height]).toEqual([1, 6]);
  expect(() => createBitmapFont(frames, 'abcdef')).toThrow('a string of 1 to 5');
  expect(() => new BitmapText('a', { font: '8px serif' as never })).toThrow('loadBitmapFont');
});
