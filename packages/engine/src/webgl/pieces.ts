import type { Frame } from '../graphics/index.js';
import type { Brush } from './batch.js';
import type { Gpu } from './gpu.js';
import { PIECE_SIDE, type Upload } from './textures.js';

/** Draws a frame of a picture that is too large for one texture: a quad for each square it touches. */
export function addPieces(
  { batch, textures }: Gpu,
  brush: Brush,
  { image, source }: Frame,
  upload: Upload,
): void {
  const { a, b, c, d, e, f } = brush.patch;
  const right = Math.min(source.x + source.width, upload.width);
  const bottom = Math.min(source.y + source.height, upload.height);
  const columns = Math.ceil(upload.width / PIECE_SIDE);
  for (let top = source.y; top < bottom; top = startOfPiece(top) + PIECE_SIDE) {
    for (let left = source.x; left < right; left = startOfPiece(left) + PIECE_SIDE) {
      const x = startOfPiece(left);
      const y = startOfPiece(top);
      const width = Math.min(x + PIECE_SIDE, right) - left;
      const height = Math.min(y + PIECE_SIDE, bottom) - top;
      // Where this part starts, as shares of the frame.
      const u = (left - source.x) / source.width;
      const v = (top - source.y) / source.height;
      const { patch } = brush;
      patch.a = (a * width) / source.width;
      patch.b = (b * width) / source.width;
      patch.c = (c * height) / source.height;
      patch.d = (d * height) / source.height;
      patch.e = a * u + c * v + e;
      patch.f = b * u + d * v + f;
      const piece = {
        x,
        y,
        width: Math.min(PIECE_SIDE, upload.width - x),
        height: Math.min(PIECE_SIDE, upload.height - y),
      };
      const texture = textures.textureOf(image, upload, (y * columns + x) / PIECE_SIDE, piece);
      batch.add(brush, texture, { x: left - x, y: top - y, width, height });
    }
  }
}

function startOfPiece(position: number): number {
  return Math.floor(position / PIECE_SIDE) * PIECE_SIDE;
}
