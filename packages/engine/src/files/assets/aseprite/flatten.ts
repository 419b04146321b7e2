// Merges a frame's layers into one picture, as Aseprite shows it.

import type { Rect } from '../../../core/geometry/index.js';
import { blend, multiply } from './blend-modes.js';
import { colorsOf, unpackCels, type ColorAt } from './cels.js';
import type { AsepriteDocument, DocumentFrame, Layer } from './document.js';

/** The layers with something to show in each group. Those in no group are under `undefined`. */
type Stacks = Map<Layer | undefined, Set<Layer>>;

/** The frame's colors, row by row. */
export async function flatten(file: AsepriteDocument, frame: DocumentFrame): Promise<Int32Array> {
  await unpackCels(file, frame);
  const { width, height } = file;
  const stacks = findStacks(file, frame);
  const zIndex = (layer: Layer): number => frame.cels.get(layer)?.zIndex ?? 0;
  const bottomUp = (a: Layer, b: Layer): number =>
    a.order + zIndex(a) - (b.order + zIndex(b)) || zIndex(a) - zIndex(b);

  function flattenGroup(group?: Layer): Int32Array {
    const pixels = new Int32Array(width * height);
    for (const layer of [...(stacks.get(group) ?? [])].sort(bottomUp)) {
      const cel = frame.cels.get(layer);
      if (cel) {
        const { x, y, content } = cel;
        const cell = content.tiles?.tileset ?? { width: 1, height: 1 };
        const box = {
          x,
          y,
          width: content.width * cell.width,
          height: content.height * cell.height,
        };
        const opacity = multiply(cel.opacity, layer.opacity);
        paint(pixels, colorsOf(content, file, frame, layer), box, opacity, layer.blendMode);
      } else {
        const inner = flattenGroup(layer);
        const box = { x: 0, y: 0, width, height };
        paint(pixels, (x, y) => inner[y * width + x]!, box, layer.opacity, layer.blendMode);
      }
    }
    return pixels;
  }

  function paint(
    pixels: Int32Array,
    colorAt: ColorAt,
    box: Rect,
    opacity: number,
    mode: number,
  ): void {
    const right = Math.min(width, box.x + box.width);
    const bottom = Math.min(height, box.y + box.height);
    const isPlain = opacity === 255 && !mode;
    for (let y = Math.max(0, box.y); y < bottom; y++) {
      for (let x = Math.max(0, box.x); x < right; x++) {
        const color = colorAt(x - box.x, y - box.y);
        const at = y * width + x;
        pixels[at] =
          isPlain && color >>> 24 === 255 ? color : blend(pixels[at]!, color, opacity, mode);
      }
    }
  }

  return flattenGroup();
}

function findStacks({ composesGroups }: AsepriteDocument, { cels }: DocumentFrame): Stacks {
  const stacks: Stacks = new Map();
  function add(layer: Layer): void {
    const group = composesGroups ? layer.group : undefined;
    stacks.set(group, (stacks.get(group) ?? new Set<Layer>()).add(layer));
    if (group) add(group);
  }
  for (const layer of cels.keys()) add(layer);
  return stacks;
}
