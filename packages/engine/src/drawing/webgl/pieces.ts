import type { Rect, Size } from '../../core/geometry/index.js';
import type { Frame } from '../../core/graphics/index.js';
import { placeRect } from '../../core/graphics/seams.js';
import { Matrix } from '../../core/index.js';
import type { Texture } from './texture.js';
import { PIECE_SIDE, type Textures } from './textures.js';

/** True when `source` reaches past its picture, as it does once that has been made smaller. */
export function overhangs(source: Readonly<Rect>, { width, height }: Readonly<Size>): boolean {
  return source.x + source.width > width || source.y + source.height > height;
}

/** Draws what a picture has of a frame: sets `quad` for each texture that it touches, and adds it. */
export function forEachPiece(
  textures: Textures,
  quad: Matrix,
  { image, source }: Frame,
  add: (texture: Texture, source: Rect) => void,
): void {
  const upload = textures.find(image);
  // From the picture's pixels to the bitmap.
  const space = placeRect(
    quad,
    {
      x: -source.x / source.width,
      y: -source.y / source.height,
      width: 1 / source.width,
      height: 1 / source.height,
    },
    new Matrix(),
  );
  const whole = { x: 0, y: 0, width: upload.width, height: upload.height };
  cutUp(whole, upload.isInPieces ? PIECE_SIDE : Infinity).forEach((piece, index) => {
    const { x, y } = piece;
    const left = Math.max(source.x, x);
    const top = Math.max(source.y, y);
    const width = Math.min(source.x + source.width, x + piece.width) - left;
    const height = Math.min(source.y + source.height, y + piece.height) - top;
    if (!(width > 0 && height > 0)) return;
    placeRect(space, { x: left, y: top, width, height }, quad);
    const texture = textures.textureOf(image, upload, index, upload.isInPieces ? piece : undefined);
    add(texture, { x: left - x, y: top - y, width, height });
  });
}

/** Cuts a rectangle into squares, row by row. Those at its right and bottom may be smaller. */
export function cutUp({ x, y, width, height }: Readonly<Rect>, side: number): Rect[] {
  const pieces: Rect[] = [];
  for (let down = 0; down < height; down += side) {
    for (let across = 0; across < width; across += side) {
      pieces.push({
        x: x + across,
        y: y + down,
        width: Math.min(side, width - across),
        height: Math.min(side, height - down),
      });
    }
  }
  return pieces;
}
