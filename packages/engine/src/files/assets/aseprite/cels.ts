// Turns a cel's bytes into colors, whatever the file's color mode, and whether of pixels or tiles.

import { inflate } from '../inflate.js';
import { damaged } from './cursor.js';
import type { AsepriteDocument, DocumentFrame, Grid, Layer } from './document.js';

/** The color at a point of a cel, as 0xAABBGGRR. */
export type ColorAt = (x: number, y: number) => number;

/** Unpacks, in place, what a frame shows. What it shares with an earlier frame is done already. */
export async function unpackCels(file: AsepriteDocument, frame: DocumentFrame): Promise<void> {
  for (const [{ name }, { content }] of frame.cels) {
    const tileset = content.tiles?.tileset;
    await unpack(content, tileset ? 4 : file.bytesPerPixel, `a cel of layer "${name}"`);
    if (!tileset) continue;
    if (!tileset.strip) throw new Error(`tileset "${tileset.name}" is kept in another file`);
    await unpack(tileset.strip, file.bytesPerPixel, `tileset "${tileset.name}"`);
  }
}

async function unpack(grid: Grid, bytesPerCell: number, name: string): Promise<void> {
  const size = grid.width * grid.height * bytesPerCell;
  const failure = (): Error => damaged(`${name} does not hold its ${size} bytes`);
  if (grid.isPacked && size) {
    const bytes = new Uint8Array(size);
    let length = 0;
    // `set` throws at the first piece too many, which ends the unpacking.
    await inflate(grid.bytes, (piece) => {
      bytes.set(piece, length);
      length += piece.length;
    }).catch(() => Promise.reject(failure()));
    grid.bytes = bytes.subarray(0, length);
    grid.isPacked = false;
  }
  if (grid.bytes.length < size) throw failure();
}

export function colorsOf(
  grid: Grid,
  file: AsepriteDocument,
  frame: DocumentFrame,
  layer: Layer,
): ColorAt {
  const { bytes, width, tiles } = grid;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const numberAt: ColorAt = (x, y) => view.getInt32((y * width + x) * 4, true);
  if (tiles) return tileColors(tiles, numberAt, colorsOf(tiles.tileset.strip!, file, frame, layer));
  if (file.bytesPerPixel === 4) return numberAt;
  if (file.bytesPerPixel === 2) {
    return (x, y) => {
      const at = (y * width + x) * 2;
      return (bytes[at]! * 0x010101) | (bytes[at + 1]! << 24);
    };
  }
  const clear = layer.isBackground ? -1 : file.transparentIndex;
  return (x, y) => {
    const index = bytes[y * width + x]!;
    return index === clear ? 0 : frame.palette[index]!;
  };
}

function tileColors(
  { tileset, idMask, flipX, flipY, transpose }: NonNullable<Grid['tiles']>,
  tileAt: ColorAt,
  stripAt: ColorAt,
): ColorAt {
  const { width, height, strip } = tileset;
  return (x, y) => {
    const tile = tileAt(Math.floor(x / width), Math.floor(y / height));
    const across = tile & flipX ? width - 1 - (x % width) : x % width;
    const down = tile & flipY ? height - 1 - (y % height) : y % height;
    const column = tile & transpose ? down : across;
    const row = tile & transpose ? across : down;
    const top = ((tile & idMask) >>> 0) * height;
    return top < strip!.height && column < width && row < height ? stripAt(column, top + row) : 0;
  };
}
