// Decodes the cells of a layer or a chunk. The layer's size says how much to expect, and nothing
// is unpacked beyond that.

import { inflate, unlessStalled } from '../../../files/assets/seams.js';
import { check } from '../../../core/support/check.js';
import type { Fields } from './fields.js';
import { isGid } from './gid.js';
import { MAX_CELLS } from './limits.js';

type Bytes = Uint8Array<ArrayBuffer>;
type Sink = (bytes: Uint8Array) => void;

const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];

/** The `count` global ids in `data`, in the encoding that `layer` names. */
export async function decodeCells(
  data: unknown,
  layer: Fields,
  count: number,
): Promise<Int32Array> {
  if (Array.isArray(data)) return parseNumbers(data, count);
  check(typeof data === 'string', '"data"', 'text or a list of tile ids', data);
  if (layer.choice('encoding', ['csv', 'base64']) === 'csv') return parseCsv(data, count);

  const compression = layer.choice('compression', ['none', 'zlib', 'gzip', 'zstd']);
  const bytes = new Uint8Array(count * 4);
  let length = 0;
  const sink: Sink = (part) => {
    if (length + part.length <= bytes.length) bytes.set(part, length);
    length += part.length;
    if (length > bytes.length) throw new Error('too long');
  };
  try {
    const packed = decodeBase64(data);
    if (compression === 'none') sink(packed);
    else await (compression === 'zstd' ? unpackZstd : inflate)(packed, sink);
  } catch (cause) {
    if (length <= bytes.length) {
      const format = compression === 'none' ? 'base64' : compression;
      const reason = (cause as Error).message;
      throw new Error(`its ${format} data is cut short or damaged (${reason})`, { cause });
    }
  }
  checkCount(length / 4, count);
  return new Int32Array(bytes.buffer);
}

function checkCount(found: number, count: number): void {
  if (found > count) throw new Error(`its data holds more than the ${count} cells of its size`);
  if (found < count) throw new Error(`its data ends after ${Math.floor(found)} of ${count} cells`);
}

function toGid(value: unknown): number {
  const gid = typeof value === 'object' ? NaN : Number(value);
  check(isGid(gid), 'each cell', 'a tile id', value);
  return gid;
}

function parseNumbers(values: unknown[], count: number): Int32Array {
  checkCount(values.length, count);
  return new Int32Array(count).map((_, index) => toGid(values[index]));
}

/** Scans in place, since splitting would make millions of strings at once. */
function parseCsv(text: string, count: number): Int32Array {
  const gids = new Int32Array(count);
  const cell = /[^\s,]+/g;
  let found = 0;
  for (let match; found <= count && (match = cell.exec(text));) gids[found++] = toGid(match[0]);
  checkCount(found, count);
  return gids;
}

function decodeBase64(text: string): Bytes {
  const binary = atob(text.replace(/\s+/g, ''));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

async function unpackZstd(packed: Bytes, sink: Sink): Promise<void> {
  const { Decompress } = await unlessStalled(() => import('fzstd'));
  // The decoder takes whatever memory a frame's header asks for, so each header is read first.
  for (let at = 0; at < packed.length; at++) {
    const isFrame = ZSTD_MAGIC.every((byte, index) => packed[at + index] === byte);
    if (isFrame && zstdWindow(packed.subarray(at + ZSTD_MAGIC.length)) > MAX_CELLS * 4) {
      throw new Error(`it unpacks to more than the limit of ${MAX_CELLS * 4} bytes`);
    }
  }
  new Decompress(sink).push(packed, true);
}

/** The bytes of history that a frame needs, from its header (RFC 8878, section 3.1.1.1). */
function zstdWindow(header: Uint8Array): number {
  const flags = header[0]!;
  const isSingleSegment = flags & 0x20;
  if (!isSingleSegment) return 1024 * ((1 << (header[1]! >> 3)) >>> 0);
  const start = 1 + [0, 1, 2, 4][flags & 3]!;
  const size = header.subarray(start, start + (1 << (flags >> 6)));
  return size.reduceRight((total, byte) => total * 256 + byte, 0);
}
