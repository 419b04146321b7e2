import { createFrame, heightOf, widthOf, type Frame, type Picture } from './frame.js';

/** True for a frame that has other pixels around it. */
export function isOnSheet({ image, source }: Frame): boolean {
  return (
    source.width * source.height > 0 &&
    (source.width < widthOf(image) || source.height < heightOf(image))
  );
}

/** The frame as an upright picture of its own, where it needs one. */
export function cutOut(frame: Frame): Frame {
  return frame.rotated || isOnSheet(frame) ? copy(frame, 1) : frame;
}

/** A picture at half its size, each pixel the mean of four. */
export function halve(image: Picture): Frame {
  return copy(createFrame(image), 2);
}

function copy({ image, source, rotated }: Frame, shrink: number): Frame {
  const { x, y, width, height } = source;
  const across = Math.ceil(width / shrink);
  const down = Math.ceil(height / shrink);
  const canvas = new OffscreenCanvas(rotated ? down : across, rotated ? across : down);
  const ctx = canvas.getContext('2d')!;
  if (rotated) ctx.setTransform(0, -1, 1, 0, 0, across);
  ctx.drawImage(image, x, y, width, height, 0, 0, across, down);
  return createFrame(canvas.transferToImageBitmap());
}
