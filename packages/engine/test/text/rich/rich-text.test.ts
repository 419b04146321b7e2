import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Engine,
  RichText,
  Text,
  createBitmapFont,
  createFrame,
  rich,
  typewrite,
} from 'waggle-engine';
import type { Markup, RichTextOptions } from 'waggle-engine';

const picture = { width: 8, height: 4 } as ImageBitmap;

/** In an engine where each UTF-16 unit is as wide as its font is large. */
function setUp(content: Markup | string, options?: RichTextOptions) {
  const engine = Engine.headless({ stepLength: 0.1 });
  const fonts = new Set<string>();
  engine.measureText = (line, font) => (
    fonts.add(font),
    line.length * Number(/([\d.]+)px/.exec(font)![1])
  );
  return {
    engine,
    fonts,
    text: engine.stage.add(new RichText(content, { font: '10px serif', ...options })),
  };
}
const linesOf = (text: Text | RichText) => text.lines.map((line) => line.text);

test('sizes and pictures count in the box, and it is one entity', () => {
  const { text } = setUp(rich`ab [size=2]cd[/size] ${picture}\n\nx`, { lineHeight: 1 });
  expect([text.width, text.height, text.children]).toEqual([100, 40, []]);
  text.wrapWidth = 75;
  expect(linesOf(text)).toEqual(['ab cd', '\ufffc', '', 'x']);
});

test('tags and named styles combine into fonts that CSS takes', () => {
  const styles = { loud: { bold: true, size: 2 }, sign: { font: '12px Exo 2' } };
  const content = rich`[i]a[loud]b[/loud][/i][sign][b]c[/b][/sign]`;
  const { fonts } = setUp(content, { font: 'italic 300 10px serif', styles });
  expect([...fonts]).toEqual([
    'italic 300 10px serif',
    'italic bold 20px serif',
    'bold 12px "Exo 2"',
  ]);
});

test('it wraps as a Text does, wherever its tags lie', () => {
  const part = fc.string({ unit: fc.constantFrom(...'ab -\n日本。「') });
  const tag = fc.constantFrom('red', 'wave', 'b');
  fc.assert(
    fc.property(fc.array(fc.tuple(tag, part)), fc.nat(120), (parts, wrapWidth) => {
      const source = parts.map(([name, words]) => `[${name}]${words}[/]`).join('');
      const { engine, text } = setUp(rich(source), { wrapWidth });
      const plain = engine.stage.add(new Text(text.text, { font: '10px serif', wrapWidth }));
      expect([text.lines, text.height]).toEqual([plain.lines, plain.height]);
    }),
  );
});

test('in a bitmap font it has its size at once, and bold letters are a pixel wider', () => {
  const font = createBitmapFont(Array(2).fill(createFrame(picture)), 'ab');
  const text = new RichText(rich`a[b]b[/b][size=2]a[/size]${picture}`, { font, pixelSize: 2 });
  expect([text.width, text.height]).toEqual([16 + 18 + 32 + 16, 16]);
});

test('typewrite waits at each pause: at the start, at a line break and at the end', () => {
  const content = rich`[pause=0.2]ab [pause=0.3]c[pause]`;
  const { engine, text } = setUp(content, { wrapWidth: 30 });
  const heard: string[] = [];
  const note = (what: string) => heard.push(`${what} ${engine.time.step}`);
  typewrite(text, { speed: 10, onLetter: note, onEnd: () => note('end') });
  engine.step(4);
  // Laying it out again neither repeats a pause nor loses one.
  text.lineHeight = 2;
  engine.step(20);
  expect(heard).toEqual(['a 3', 'b 4', 'c 8', 'end 12']);
});
