import { decodeImage } from '#platform';
import { clamp, type Rect } from '../../core/geometry/index.js';
import { ON_SHEET, toFrame } from '../../core/graphics/seams.js';
import type { Frame, Picture } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { loadFile, type LoadOptions } from './load-file.js';

/** How equal frames are laid out in a sheet. All measures are whole pixels. */
export interface SheetGrid {
  /** The width of one frame, in pixels. */
  frameWidth: number;
  /** The height of one frame, in pixels. */
  frameHeight: number;
  /** The border above and to the left of the first frame. Default 0. */
  margin?: number;
  /** The gap between neighbouring frames. Default 0. */
  spacing?: number;
  /** How many frames there are, when the last row is not full. Default: all that fit. */
  count?: number;
}

/** Loads an image and cuts it into equal frames, row by row. */
export function loadSpriteSheet(
  url: string | URL,
  options: SheetGrid & LoadOptions,
): Promise<Frame[]> {
  return loadFile(url, options, async (blob, imageUrl) =>
    sliceSpriteSheet(await decodeImage(blob, imageUrl), options),
  );
}

/** Cuts a picture, or a strip that was packed into an atlas, into equal frames, row by row. */
export function sliceSpriteSheet(imageOrFrame: Picture | Frame, grid: SheetGrid): Frame[] {
  const sheet = toFrame(imageOrFrame);
  const { frameWidth: width, frameHeight: height, margin = 0, spacing = 0 } = { ...grid };
  checkWhole(width, 'frameWidth', 1, sheet.width);
  checkWhole(height, 'frameHeight', 1, sheet.height);
  checkWhole(margin, 'margin', 0, Math.min(sheet.width - width, sheet.height - height));
  checkWhole(spacing, 'spacing', 0, Math.max(sheet.width, sheet.height));

  const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing));
  const rows = Math.floor((sheet.height - margin + spacing) / (height + spacing));
  const { count = columns * rows } = grid;
  checkWhole(count, 'count', 1, columns * rows);

  return Array.from({ length: count }, (_, index) => {
    const x = margin + (index % columns) * (width + spacing);
    const y = margin + Math.floor(index / columns) * (height + spacing);
    return cutFrame(sheet, { x, y, width, height });
  });
}

function checkWhole(value: number, name: string, min: number, max: number): void {
  const valid = Number.isInteger(value) && value >= min && value <= max;
  check(valid, name, `a whole number from ${min} to ${max} for this sheet`, value);
}

/** The part of `sheet` under `cell`, which is measured in the upright, untrimmed sheet. */
export function cutFrame(sheet: Frame, cell: Rect): Frame {
  const { image, source, trimLeft, trimTop, rotated, scale = 1 } = sheet;
  // The cell's edges, measured within the upright pixels that the packer kept.
  const keptWidth = (rotated ? source.height : source.width) / scale;
  const keptHeight = (rotated ? source.width : source.height) / scale;
  const left = clamp(cell.x - trimLeft, 0, keptWidth);
  const right = clamp(cell.x + cell.width - trimLeft, 0, keptWidth);
  const top = clamp(cell.y - trimTop, 0, keptHeight);
  const bottom = clamp(cell.y + cell.height - trimTop, 0, keptHeight);
  const width = (right - left) * scale;
  const height = (bottom - top) * scale;
  return {
    image,
    width: cell.width,
    height: cell.height,
    source: rotated
      ? {
          x: source.x + (keptHeight - bottom) * scale,
          y: source.y + left * scale,
          width: height,
          height: width,
        }
      : { x: source.x + left * scale, y: source.y + top * scale, width, height },
    trimLeft: clamp(trimLeft - cell.x, 0, cell.width),
    trimTop: clamp(trimTop - cell.y, 0, cell.height),
    rotated,
    packing: ON_SHEET,
    ...(scale !== 1 && { scale }),
  };
}
