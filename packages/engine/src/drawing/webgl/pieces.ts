import type { Frame } from '../../core/graphics/index.js';
import { Matrix } from '../../core/index.js';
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
  for (let y = 0, index = 0; y < upload.height; y += PIECE_SIDE) {
    for (let x = 0; x < upload.width; x += PIECE_SIDE, index++) {
      const piece = {
        x,
        y,
        width: Math.min(PIECE_SIDE, upload.width - x),
        height: Math.min(PIECE_SIDE, upload.height - y),
      };
      const left = Math.max(source.x, x);
      const top = Math.max(source.y, y);
      const width = Math.min(source.x + source.width, x + piece.width) - left;
      const height = Math.min(source.y + source.height, y + piece.height) - top;
      if (!(width > 0 && height > 0)) continue;
      placeRect(space, { x: left, y: top, width, height }, brush.patch);
      const texture = textures.textureOf(image, upload, index, piece);
      batch.add(brush, texture, { x: left - x, y: top - y, width, height });
    }
  }
}
