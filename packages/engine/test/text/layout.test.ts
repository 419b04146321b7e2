import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BitmapText, Engine, RichText, Text, createFrame, rich } from 'waggle-engine';
import type { BitmapFont, Frame, Rect, TextBlock, TextBlockOptions } from 'waggle-engine';

// Each letter is 10 px wide, and in "AV" and "VA" 3 px nearer to the next. Like a Latin-1 font, it
// has a picture for the soft hyphen.
const LETTERS = 'abAV -אב\xad';
const frames = [...LETTERS].map(() => createFrame({ width: 10, height: 10 } as ImageBitmap));
const font: BitmapFont = {
  lineHeight: 10,
  glyphs: new Map(
    [...LETTERS].map((letter, i) => {
      const next = { A: 'V', V: 'A' }[letter];
      const kerning = new Map(next ? [[next.charCodeAt(0), -3]] : []);
      const glyph = { frame: frames[i]!, offsetX: 0, offsetY: 0, advance: 10, kerning };
      return [letter.charCodeAt(0), glyph];
    }),
  ),
};

/** Adds it to an engine in which CSS fonts measure as that bitmap font does. */
function add<T extends TextBlock>(text: T) {
  const engine = Engine.headless();
  engine.measureText = (line) => new BitmapText(line, { font }).width;
  return engine.stage.add(text);
}

/** The left end of each string or picture that it draws. */
function drawnAt(text: TextBlock) {
  const xs: number[] = [];
  const ctx = { fillText: (_: string, x: number) => xs.push(x) };
  text.paint({
    state: { matrix: {} },
    surface: { plainContext: () => ctx },
    isVisible: () => true,
    setFont() {},
    color: String,
    drawFrame: (_: Frame, box: Rect) => xs.push(box.x),
  } as never);
  return xs;
}
const linesOf = (text: TextBlock) => text.lines.map((line) => line.text);

describe.each<[string, (content: string, options: TextBlockOptions) => TextBlock]>([
  ['Text', (content, options) => add(new Text(content, options))],
  ['BitmapText', (content, options) => add(new BitmapText(content, { ...options, font }))],
  ['RichText', (content, options) => add(new RichText(content, options))],
  ['bitmap RichText', (content, options) => add(new RichText(content, { ...options, font }))],
])('a %s', (_, make) => {
  test.each([
    [undefined, 0, 80],
    ['start', 0, 80],
    ['end', 80, 0],
    ['left', 0, 0],
    ['center', 40, 40],
    ['right', 80, 80],
  ] as const)('aligned %s lies at %i, and at %i in Hebrew', (align, latin, hebrew) => {
    const leftOf = (content: string) => drawnAt(make(content, { wrapWidth: 100, align }))[0];
    expect([leftOf('ab'), leftOf('אב')]).toEqual([latin, hebrew]);
  });

  test('follows a change of direction, and refuses a bad one', () => {
    const text = make('ab', { wrapWidth: 100 });
    text.direction = 'rtl';
    expect(() => (text.direction = 'up' as never)).toThrow("'auto', 'ltr' or 'rtl'");
    expect([text.direction, drawnAt(text)[0]]).toEqual(['rtl', 80]);
    expect(() => make('', { align: 'toString' as never })).toThrow("'start', 'end', 'left'");
  });

  test.each([
    ['aa\xadbb\xadaa', 60, ['aa\xadbb\xadaa']],
    ['aa\xadbb\xadaa', 50, ['aa\xadbb-', 'aa']],
    ['aa\xadbb\xadaa', 40, ['aa-', 'bb\xadaa']],
    ['a bb\xadaa', 50, ['a bb-', 'aa']],
    ['aa\xad bb\xad', 30, ['aa\xad', 'bb\xad']],
    ['aaa\xadbb', 30, ['aa', 'a\xadbb']],
  ])('breaks %j at %i px with a hyphen that fits', (content, wrapWidth, lines) => {
    const text = make(content, { wrapWidth });
    expect(linesOf(text)).toEqual(lines);
    expect(text.lines.map(({ width }) => width)).toEqual(
      lines.map((line) => line.replaceAll('\xad', '').length * 10),
    );
  });
});

test('tags that change no shapes move no letter and no break', () => {
  const part = fc.string({ unit: fc.constantFrom(...'AVAVa -\xad\nאב') });
  const parts = fc.array(fc.tuple(fc.constantFrom('same', 'still'), part));
  const styles = { same: { color: '#fff' }, still: { wave: 1e-12 } };
  const rounded = (text: TextBlock) => drawnAt(text).map((x) => Math.round(x) + 0);
  fc.assert(
    fc.property(parts, fc.nat(150), (tagged, wrapWidth) => {
      const source = rich(tagged.map(([tag, words]) => `[${tag}]${words}[/]`).join(''));
      const styled = new RichText(source, { font, wrapWidth, styles });
      const plain = new BitmapText(styled.text, { font, wrapWidth });
      const css = add(new RichText(source, { wrapWidth, styles }));
      expect([styled.lines, css.lines]).toEqual([plain.lines, plain.lines]);
      expect(rounded(styled).sort()).toEqual(rounded(plain).sort());
    }),
  );
});

test('what a text says and how it lies are in its own fields', () => {
  const text = add(new Text('ab'));
  const before = { ...text };
  text.text = 'a\nb';
  Object.assign(text, before);
  expect([text.text, linesOf(text)]).toEqual(['ab', ['ab']]);
});
