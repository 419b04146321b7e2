import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Engine, Text, record, replay, type TextOptions } from 'waggle-engine';

/** Text in an engine in which each UTF-16 unit is 10 px wide. */
function measured(text: string, options?: TextOptions) {
  const engine = Engine.headless();
  engine.measureText = (line) => line.length * 10;
  return engine.stage.add(new Text(text, options));
}
const linesOf = (text: Text) => text.lines.map((line) => line.text);

test('the box fits the lines, and follows each change at once', () => {
  const text = measured('one\r\nthree', { font: 'bold 20px serif', lineHeight: 1.5 });
  expect([text.width, text.height]).toEqual([50, 60]);
  text.text = 'a much longer line';
  expect([text.width, text.height]).toEqual([180, 30]);
  text.wrapWidth = 65;
  expect([text.width, linesOf(text)]).toEqual([65, ['a much', 'longer', 'line']]);
});

test('a word that is too long breaks between graphemes', () => {
  expect(linesOf(measured('ab👍🏽cd', { wrapWidth: 45 }))).toEqual(['ab', '👍🏽', 'cd']);
});

test('wrapping loses no letter and overflows no line', () => {
  const words = fc.string({ unit: fc.constantFrom(...'ab \n'), size: 'medium' });
  fc.assert(
    fc.property(words, fc.integer({ min: 10, max: 200 }), (content, wrapWidth) => {
      const text = measured(content, { wrapWidth });
      expect(linesOf(text).join('').replace(/\s/g, '')).toBe(content.replace(/\s/g, ''));
      for (const { width } of text.lines) expect(width).toBeLessThanOrEqual(wrapWidth);
    }),
  );
});

test('a bad font is refused, and the text stays as it was', () => {
  const text = measured('hi');
  expect(() => (text.font = 'serif')).toThrow(`such as '16px serif', but got "serif"`);
  expect([text.font, text.width]).toEqual(['16px sans-serif', 20]);
});

test.each([
  ['fire-breathing-dragon', 180, ['fire-breathing-', 'dragon']],
  ['it is -5', 70, ['it is', '-5']],
  ['one\u200btwo', 50, ['one\u200b', 'two']],
  ['a 1\xa0km', 50, ['a', '1\xa0km']],
  ['merci\u202f!', 50, ['merci', '\u202f!']],
  ['勇者だ。「剣」', 30, ['勇者', 'だ。', '「剣」']],
  ['ดาบในตำนาน', 60, ['ดาบใน', 'ตำนาน']],
])('%j at %i px breaks as a page would', (content, wrapWidth, lines) => {
  expect(linesOf(measured(content, { wrapWidth }))).toEqual(lines);
});

test('no emoji is cut in a word of any length', () => {
  const family = '👨‍👩‍👧';
  const flags = linesOf(measured(`x${'🇯🇵'.repeat(300)}`, { wrapWidth: 0 }));
  expect(new Set(flags)).toEqual(new Set(['x', '🇯🇵']));
  expect(new Set(linesOf(measured(family.repeat(99), { wrapWidth: 0 })))).toEqual(
    new Set([family]),
  );
});

test("a replay breaks Thai by the recording's dictionary, not by its own", () => {
  const play = (engine: Engine) => {
    const text = engine.stage.add(new Text('ดาบในตำนาน', { wrapWidth: 60 }));
    engine.step();
    return linesOf(text);
  };
  const [first, second] = [Engine.headless(), Engine.headless()];
  const recorder = record(first);
  const lines = play(first);
  replay(second, recorder.recording);
  const oneWord = (text: string) => [{ segment: text }] as never;
  const spy = vi.spyOn(Intl.Segmenter.prototype, 'segment').mockImplementation(oneWord);
  onTestFinished(() => spy.mockRestore());
  expect(play(Engine.headless())).not.toEqual(lines);
  expect(play(second)).toEqual(lines);
});

test.each([
  ['32px Press Start 2P', '32px "Press Start 2P"'],
  ['bold 8px/1.5 04b03, M+ Code,serif', 'bold 8px/1.5 "04b03", "M+ Code",serif'],
  ["700 8px / 1.5 'Exo 2', VT323, sans-serif", "700 8px / 1.5 'Exo 2', VT323, sans-serif"],
])('the font %s is asked for as %s', (font, asked) => {
  const engine = Engine.headless();
  const measureText = (engine.measureText = vi.fn(() => 1));
  expect(engine.stage.add(new Text('a', { font })).font).toBe(font);
  expect(measureText).toHaveBeenCalledWith('a', asked);
});
