import { Matrix } from '../core/index.js';
import type { Frame } from '../graphics/index.js';
import type { Brush } from './batch.js';
import type { Gpu } from './gpu.js';
import { placeRect } from './patch.js';
import { PIECE_SIDE, type Upload } from './textures.js';

/** Draws a frame of a picture that is too large for one texture: a quad for each square it touches. */
export function addPieces(
  { batch, textures }: Gpu,
  brush: Brush,
  { image, source }: Frame,
  upload: Upload,
): void {
  // From the picture's pixels to the bitmap.
  const space = placeRect(
    brush.patch,
    {
      x: -source.x / source.width,
      y: -source.y / source.height,
      width: 1 / source.width,
      height: 1 / source.height,
    },
    new Matrix(),
  );
  const right = Math.min(source.x + source.width, upload.width);
  const bottom = Math.min(source.y + source.height, upload.height);
  const columns = Math.ceil(upload.width / PIECE_SIDE);
  for (let top = source.y; top < bottom; top = startOfPiece(top) + PIECE_SIDE) {
    for (let left = source.x; left < right; left = startOfPiece(left) + PIECE_SIDE) {
      const x = startOfPiece(left);
      const y = startOfPiece(top);
      const width = Math.min(x + PIECE_SIDE, right) - left;
      const height = Math.min(y + PIECE_SIDE, bottom) - top;
      placeRect(space, { x: left, y: top, width, height }, brush.patch);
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
