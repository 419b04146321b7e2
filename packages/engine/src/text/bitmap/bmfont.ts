// Reads AngelCode's BMFont format, as text, XML or JSON.

import { notState } from '../../core/state/index.js';
import type { LinkedLoadOptions } from '../../files/assets/index.js';
import { loadFile, loadPageImage, readText, warnOf } from '../../files/assets/seams.js';
import { createImage, parseJson, parseXml, readPixels } from '../../files/assets/seams.js';
import { createFrame, type Picture } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import type { BitmapFont, Glyph } from './bitmap-font.js';

type Fields = Record<string, unknown>;
type Tag = 'common' | 'page' | 'char' | 'kerning' | 'distanceField';
/** Gives the file's records of one kind. */
type Records = (tag: Tag) => Fields[];

const CHANNEL_OF_ZEROS = 3;

/** Loads a BMFont file and the images that it names, which are found relative to it. */
export function loadBitmapFont(
  url: string | URL,
  options?: LinkedLoadOptions,
): Promise<BitmapFont> {
  return loadFile(url, options, async (blob, fontUrl) => {
    const records = await parse(blob);
    const [common] = records('common');
    if (!common) throw new Error('it is not a BMFont file: it has no "common" record');
    const lineHeight = readNumber(common, 'lineHeight', 1);

    const hasOneChannel = ({ chnl }: Fields): boolean => [1, 2, 4, 8].includes(Number(chnl));
    if (Number(common.packed) === 1 && records('char').some(hasOneChannel)) {
      throw new Error('its letters are packed into color channels. Export it without that option');
    }
    const isField = records('distanceField').length > 0;
    if (isField) warnOf(fontUrl, options, 'distance fields are not decoded.');

    const pages = await Promise.all(
      records('page').map(async (page, _, all): Promise<[number, Picture]> => {
        const id = readNumber(page, 'id', 0);
        const image = await loadPageImage(page.file, fontUrl, options, all.length);
        return [id, isField ? image : await withAlpha(image, common)];
      }),
    );
    return notState({
      lineHeight,
      glyphs: readGlyphs(records, new Map(pages), unitsPerPixel(common)),
    });
  });
}

/** BMFont can save a page with no alpha, as 8-bit gray or white on black. The gray is then the ink. */
async function withAlpha(page: ImageBitmap, { alphaChnl, redChnl }: Fields): Promise<ImageBitmap> {
  const bytes = alphaChnl === undefined ? undefined : readPixels(page);
  const isOpaqueGray = bytes?.every((byte, at) => byte === (at % 4 === 3 ? 255 : bytes[at & ~3]));
  if (!bytes || !isOpaqueGray) return page;
  const ink = Number(redChnl) === CHANNEL_OF_ZEROS ? 0 : 255;
  for (let at = 0; at < bytes.length; at += 4) {
    bytes[at + 3] = bytes[at]!;
    bytes[at] = bytes[at + 1] = bytes[at + 2] = ink;
  }
  const { width, height } = page;
  page.close();
  return createImage(bytes, width, height);
}

async function parse(blob: Blob): Promise<Records> {
  const isBinary = (await blob.slice(0, 3).text()) === 'BMF';
  if (isBinary) throw new Error('it is binary BMFont. Export it as text or XML');
  const text = (await readText(blob)).trim();
  if (text.startsWith('{')) return jsonRecords(parseJson(text) as Fields);
  if (!text.startsWith('<')) return textRecords(text);

  const root = await parseXml(text);
  return (tag) =>
    Array.from(root.querySelectorAll(tag), ({ attributes }) =>
      Object.fromEntries(Array.from(attributes, ({ name, value }) => [name, value])),
    );
}

function textRecords(text: string): Records {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  // A value's quotes end at a space, since some tools write the quotation mark as letter=""".
  const pairs = /\s(\w+)=(?:"(.*?)"(?!\S)|(\S*))/g;
  return (tag) =>
    lines
      .filter((line) => line.split(/\s/, 1)[0] === tag)
      .map((line) =>
        Object.fromEntries(
          Array.from(line.matchAll(pairs), ([, key, quoted, bare]) => [key, quoted ?? bare]),
        ),
      );
}

function jsonRecords({ common, pages, chars, kernings, distanceField }: Fields): Records {
  const list = (value: unknown): Fields[] => [value ?? []].flat().map((item) => Object(item));
  const page = [pages ?? []]
    .flat()
    .map((file, id) => ({ id, file, ...(typeof file === 'object' && file) }));
  const records = {
    common: list(common),
    page,
    char: list(chars),
    kerning: list(kernings),
    distanceField: list(distanceField),
  };
  return (tag) => records[tag];
}

/** SnowB can write advances and kerning as whole numbers of fractions of a pixel. */
function unitsPerPixel({ xFpBits = 0 }: Fields): number {
  check(/^[0-7]$/.test(String(xFpBits)), '"xFpBits"', 'a whole number from 0 to 7', xFpBits);
  return 1 << Number(xFpBits);
}

function readGlyphs(
  records: Records,
  pages: Map<number, Picture>,
  units: number,
): Map<number, Glyph> {
  const glyphs = new Map<number, Glyph & { kerning: Map<number, number> }>();
  for (const char of records('char')) {
    const id = readNumber(char, 'id');
    const image = pages.get(Number(char.page ?? 0));
    check(image, `"page" of char ${id}`, "one of the file's pages", char.page);
    const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((key) =>
      readNumber(char, key, 0),
    );
    if (width && height && (x + width > image.width || y + height > image.height)) {
      throw new Error(`char ${id} reaches outside its ${image.width} × ${image.height} image`);
    }
    glyphs.set(id, {
      frame: createFrame(image, { x, y, width, height }),
      offsetX: readNumber(char, 'xoffset'),
      offsetY: readNumber(char, 'yoffset'),
      advance: readNumber(char, 'xadvance') / units,
      kerning: new Map(),
    });
  }
  if (!glyphs.size) throw new Error('it has no "char" records');
  for (const pair of records('kerning')) {
    const first = glyphs.get(readNumber(pair, 'first'));
    first?.kerning.set(readNumber(pair, 'second'), readNumber(pair, 'amount') / units);
  }
  return glyphs;
}

function readNumber(record: Fields, key: string, min = -Infinity): number {
  const value = parseFloat(record[key] as string);
  const name = record.id === undefined ? `"${key}"` : `"${key}" of the record with id ${record.id}`;
  const expected = min === -Infinity ? 'a number' : `a number, ${min} or more`;
  check(Number.isFinite(value) && value >= min, name, expected, record[key]);
  return value;
}
