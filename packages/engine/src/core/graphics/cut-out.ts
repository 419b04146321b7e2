import { createFrame, heightOf, widthOf, type Frame } from './frame.js';

/** True for a frame that has other pixels around it. */
export function isOnSheet({ image, source }: Frame): boolean {
  return (
    source.width * source.height > 0 &&
    (source.width < widthOf(image) || source.height < heightOf(image))
  );
}

/** The frame as an upright picture of its own, where it needs and can have one. */
export function cutOut(frame: Frame): Frame {
  const { image, source, rotated } = frame;
  if (!rotated && (!isOnSheet(frame) || 'getContext' in image)) return frame;
  const { x, y, width, height } = source;
  const canvas = new OffscreenCanvas(
    Math.ceil(rotated ? height : width),
    Math.ceil(rotated ? width : height),
  );
  const ctx = canvas.getContext('2d')!;
  if (rotated) ctx.setTransform(0, -1, 1, 0, 0, width);
  ctx.drawImage(image, x, y, width, height, 0, 0, width, height);
  return createFrame(canvas.transferToImageBitmap());
}
