import { createScratch } from './shade.js';
import { readsTruly, throughSvgFilter, type SvgPart } from './svg-filter.js';

/** A copy of a picture that is clear where that has just this red, green and blue. It closes the picture. */
export function keyOut(image: ImageBitmap, key: readonly number[]): Promise<ImageBitmap> {
  const keyed = (!readsTruly() && byFilter(image, key)) || byPixels(image, key);
  image.close();
  return createImageBitmap(keyed);
}

function byPixels(image: ImageBitmap, [red, green, blue]: readonly number[]): ImageData {
  const ctx = createScratch(image.width, image.height);
  ctx.drawImage(image, 0, 0);
  const pixels = ctx.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    const isKey = data[i] === red && data[i + 1] === green && data[i + 2] === blue;
    if (isKey && data[i + 3] === 255) data[i + 3] = 0;
  }
  return pixels;
}

function byFilter(image: ImageBitmap, key: readonly number[]): HTMLCanvasElement | undefined {
  // Each channel becomes 1 where it matches, and else 0. What matches in all four is then cut out.
  const matches = [...'RGBA'].map((channel, i): SvgPart => {
    const table = Array.from({ length: 256 }, (_, value) => Number(value === (key[i] ?? 255)));
    return [`feFunc${channel}`, { type: 'discrete', tableValues: table.join(' ') }];
  });
  return throughSvgFilter(
    image,
    image,
    ['feComponentTransfer', {}, ...matches],
    ['feColorMatrix', { values: `${'0 '.repeat(15)}1 1 1 1 -3`, result: 'keyed' }],
    ['feComposite', { in: 'SourceGraphic', in2: 'keyed', operator: 'out' }],
  );
}
