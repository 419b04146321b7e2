// Reads the XML atlases of Starling and Sparrow, which Kenney's packs, ShoeBox and Adobe Animate use.

import { parseXml } from './file-text.js';

/** In pixels, by the name of an animation. Adobe Animate writes one on the first frame alone. */
type Pivots = Map<string | undefined, { x: number; y: number }>;

/** The same atlas in the array form of TexturePacker's JSON. */
export async function starlingToJson(text: string): Promise<unknown> {
  const root = await parseXml(text);
  const elements = Array.from(root.querySelectorAll('SubTexture'));
  if (!elements.length) {
    throw new Error('it has no <SubTexture>. Export it as Starling or Sparrow XML, or as JSON');
  }
  const pivots: Pivots = new Map();
  const frames = elements.map((element) => toEntry(element, pivots));
  return { frames, meta: { image: root.getAttribute('imagePath') } };
}

function toEntry(element: Element, pivots: Pivots): unknown {
  const number = (name: string): number => Number(element.getAttribute(name) ?? NaN);
  const rotated = /^(true|1)$/i.test(element.getAttribute('rotated') ?? '');
  // The width and height are those of the stored pixels, which may be turned.
  const w = number(rotated ? 'height' : 'width');
  const h = number(rotated ? 'width' : 'height');
  const trimmed = number('frameWidth') > 0 && number('frameHeight') > 0;
  const sourceSize = trimmed ? { w: number('frameWidth'), h: number('frameHeight') } : { w, h };
  const filename = element.getAttribute('name');
  const animation = filename?.replace(/(?<!\d)\d+$/, '');
  if (element.hasAttribute('pivotX') || element.hasAttribute('pivotY')) {
    pivots.set(animation, { x: number('pivotX') || 0, y: number('pivotY') || 0 });
  }
  const pivot = sourceSize.w && sourceSize.h ? pivots.get(animation) : undefined;
  return {
    filename,
    frame: { x: number('x'), y: number('y'), w, h },
    rotated,
    trimmed,
    // `frameX` is where the whole picture starts, seen from the pixels that were kept.
    spriteSourceSize: { x: -number('frameX') || 0, y: -number('frameY') || 0, w, h },
    sourceSize,
    ...(pivot && { pivot: { x: pivot.x / sourceSize.w, y: pivot.y / sourceSize.h } }),
  };
}
