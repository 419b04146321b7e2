// Firefox, to resist fingerprinting, answers `getImageData` with noise. But it still runs an SVG
// filter on a canvas, so that is how pixels are changed there.

import type { Size } from '../../core/geometry/index.js';
import { createScratch, readColor } from './shade.js';

const SVG = 'http://www.w3.org/2000/svg';
const ID = 'waggle-filter';

/** An element of SVG: its name, its attributes and its children. */
export type SvgPart = readonly [string, Readonly<Record<string, string>>, ...SvgPart[]];

/** False where `getImageData` gives noise. */
export function readsTruly(): boolean {
  const side = 16;
  const ctx = createScratch(side, side);
  ctx.fillStyle = '#204060';
  ctx.fillRect(0, 0, side, side);
  const drawn = readColor(ctx.fillStyle);
  return ctx.getImageData(0, 0, side, side).data.every((value, i) => value === drawn[i % 4]);
}

/** The top left `size` of a picture, through a filter of these steps. Safari gives nothing. */
export function throughSvgFilter(
  picture: CanvasImageSource,
  { width, height }: Readonly<Size>,
  ...steps: SvgPart[]
): HTMLCanvasElement | undefined {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = canvas.getContext('2d')!;
  if (typeof ctx.filter !== 'string') return undefined;
  const filter: SvgPart = ['filter', { id: ID, 'color-interpolation-filters': 'sRGB' }, ...steps];
  // A filter is found only while it is in the page.
  const svg = document.documentElement.appendChild(build(['svg', {}, filter]));
  try {
    ctx.filter = `url(#${ID})`;
    ctx.drawImage(picture, 0, 0);
    return canvas;
  } finally {
    svg.remove();
  }
}

function build([name, attributes, ...children]: SvgPart): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children.map(build));
  return element;
}
