// Writes Aseprite files, by docs/ase-file-specs.md in Aseprite's repository.
import { deflateSync } from 'node:zlib';

const numbers =
  (size: number) =>
  (...values: number[]) =>
    Buffer.from(values.flatMap((value) => [0, 8, 16, 24].slice(0, size).map((by) => value >> by)));
const [u8, u16, u32] = [numbers(1), numbers(2), numbers(4)];
const zeros = (count: number) => Buffer.alloc(count);
const text = (value: string) => join(u16(Buffer.byteLength(value)), Buffer.from(value));
const join = (...parts: Uint8Array[]) => Buffer.concat(parts);
const block = (...parts: Uint8Array[]) => join(u32(join(...parts).length + 4), ...parts);

export const chunk = (type: number, ...parts: Uint8Array[]) => block(u16(type), ...parts);

/** Each frame is a list of chunks. The first lasts 100 ms, the second 101, and so on. */
export function aseprite(
  { width = 1, height = 1, bits = 32, flags = 1, clear = 0 },
  ...frames: Buffer[][]
) {
  const header = join(u16(0xa5e0, frames.length, width, height, bits), u32(flags), u16(100));
  const blocks = frames.map((chunks, index) =>
    block(u16(0xf1fa, chunks.length, 100 + index, 0), u32(chunks.length), ...chunks),
  );
  return block(header, zeros(8), u8(clear), zeros(99), ...blocks);
}

/** Its `type` is 1 for a group, and 2 for a tilemap of tileset 0. */
export function layer({ flags = 1, type = 0, depth = 0, mode = 0, opacity = 255 } = {}) {
  const fields = u16(flags, type, depth, 0, 0, mode);
  return chunk(0x2004, fields, u8(opacity, 0, 0, 0), text('Art'), type === 2 ? u32(0) : zeros(0));
}

type CelOptions = Partial<Record<'x' | 'y' | 'z' | 'opacity' | 'width' | 'height', number>>;

function celOfType(type: number, index: number, options: CelOptions, ...parts: Uint8Array[]) {
  const { x = 0, y = 0, z = 0, opacity = 255 } = options;
  return chunk(0x2005, u16(index, x, y), u8(opacity), u16(type, z), zeros(5), ...parts);
}

const sizeOf = ({ width = 1, height = 1 }: CelOptions) => u16(width, height);

export const cel = (index: number, bytes: ArrayLike<number>, options: CelOptions = {}) =>
  celOfType(2, index, options, sizeOf(options), deflateSync(Uint8Array.from(bytes)));

export const rawCel = (index: number, bytes: number[], options: CelOptions = {}) =>
  celOfType(0, index, options, sizeOf(options), u8(...bytes));

export const linkedCel = (index: number, frame: number, options: CelOptions = {}) =>
  celOfType(1, index, options, u16(frame));

export const [FLIP_X, FLIP_Y, TRANSPOSE] = [1 << 31, 1 << 30, 1 << 29];

export function tilemapCel(index: number, tiles: number[], options: CelOptions = {}) {
  const masks = u32(0x1fffffff, FLIP_X, FLIP_Y, TRANSPOSE);
  const packed = deflateSync(u32(...tiles));
  return celOfType(3, index, options, sizeOf(options), u16(32), masks, zeros(10), packed);
}

export function tileset(side: number, count: number, bytes: number[]) {
  const packed = deflateSync(Uint8Array.from(bytes));
  const fields = join(u32(0, 6, count), u16(side, side), zeros(16), text('Tiles'));
  return chunk(0x2023, fields, u32(packed.length), packed);
}

export function palette(first: number, ...colors: number[][]) {
  const entries = colors.map((color) => join(u16(1), u8(...color), text('A name')));
  return chunk(0x2019, u32(256, first, first + colors.length - 1), zeros(8), ...entries);
}

export const oldPalette = (type: 4 | 0x11, ...colors: number[][]) =>
  chunk(type, u16(1), u8(0, colors.length, ...colors.flat()));

type Tag = [name: string, from: number, to: number, direction?: number, repeat?: number];

export function tags(...list: Tag[]) {
  const entries = list.map(([name, from, to, direction = 0, repeat = 0]) =>
    join(u16(from, to), u8(direction), u16(repeat), zeros(10), text(name)),
  );
  return chunk(0x2018, u16(list.length), zeros(8), ...entries);
}

/** A key is its frame and its box, then a center if `flags` has 1, and a pivot if it has 2. */
export const slice = (name: string, flags: number, ...keys: number[][]) =>
  chunk(0x2022, u32(keys.length, flags, 0), text(name), u32(...keys.flat()));

export const userData = (value: string) => chunk(0x2020, u32(1), text(value));
