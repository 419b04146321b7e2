import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RichText, rich } from 'waggle-engine';

const tricky = fc.string({ unit: fc.constantFrom(...'[]{}/=0 ab\n$&', '[b]', '[/]', '{0}', '😀') });
const escape = (text: string) => text.replace(/[[\]{}]/g, '$&$&');

test('a value stays text whatever is in it, in a template and in a translation', () => {
  fc.assert(
    fc.property(tricky, (name) => {
      const { height } = new RichText(`{${name}}!`);
      for (const markup of [rich`{[b]${name}[/b]}!`, rich('{{[b]{name}[/b]}}!', { name })]) {
        expect(new RichText(markup)).toMatchObject({ text: `{${name}}!`, height });
      }
    }),
  );
});

test('well nested markup reads as its text, written out or put together from values', () => {
  const { tree } = fc.letrec<{ tree: { source: string; text: string } }>((tie) => ({
    tree: fc.oneof(
      tricky.map((text) => ({ source: escape(text), text })),
      fc
        .tuple(
          fc.constantFrom('b', 'gold', 'size=2', 'wave'),
          fc.boolean(),
          fc.array(tie('tree'), { maxLength: 3 }),
        )
        .map(([tag, isShort, inner]) => ({
          source: `[${tag}]${inner.map(({ source }) => source).join('')}[/${isShort ? '' : tag.split('=')[0]}]`,
          text: inner.map(({ text }) => text).join(''),
        })),
    ),
  }));
  fc.assert(
    fc.property(tree, ({ source, text }) => {
      expect(new RichText(rich(source)).text).toBe(text);
      expect(String(rich`<[i]${rich(source)}[/i]>`)).toBe(`<${text}>`);
    }),
  );
});

test('any string is read, or refused with a place that lies in it', () => {
  fc.assert(
    fc.property(tricky, (source) => {
      try {
        new RichText(rich(source, { 0: 'x' }));
      } catch (error) {
        const [, line, column] = /^Bad markup at line (\d+), column (\d+)/.exec(
          (error as Error).message,
        )!;
        expect([...source.split('\n')[Number(line) - 1]!][Number(column) - 1]).toMatch(/[[{]/);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['Hi\r\nthe [b]key', 'line 2, column 5, near "Hi\\r\\nthe [b]key": [b] has no [/b].'],
  ['[b][i]x[/b][/i]', '[/i] must come before [/b].'],
  ['x[/b]', '[/b] closes nothing.'],
  ['a [ b', 'To show one, write [[.'],
  ['[press A]', '[press A] is not a tag.'],
  ['[{tag}]x[/]', '[{tag}] is not a tag.'],
  ['Hi {nmae}', 'There is no value for {nmae}.'],
  ['{constructor}', 'There is no value for {constructor}.'],
  ['{list}', 'This value must be a string, a number'],
  ['[glod]x[/]', 'no tag or style named "glod". Nearest names: "gold"'],
  ['[size=big]x[/]', '[size] takes a number, 0 or more, but got "big".'],
  ['[size]x[/]', 'as in [size=1.5]'],
  ['[picture=gem]', 'There is no picture named "gem"'],
])('%j is refused, and the text stays as it was', (source, message) => {
  const text = new RichText('before');
  expect(() => (text.content = rich(source, { tag: 'b', list: [] as never }))).toThrow(message);
  expect(text.text).toBe('before');
});

test("a value can be a tag's argument, and cannot end the tag", () => {
  expect(new RichText(rich`[size=${2}]a[/]`).height).toBe(40);
  expect(() => new RichText(rich`[size=${'2]b[size=2'}]a[/]`)).toThrow('[size] takes a number');
});
