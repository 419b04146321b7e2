import { SHADE, Shade, readColor } from './shade.js';
import type { Frame, Renderer, Tint } from '../../core/graphics/index.js';
import { checkColor } from '../../core/support/check-color.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { Recent, copiesOf } from '../offscreen/seams.js';
import { recolorColor, recolorFrame, type Recoloring } from './recolor.js';

/** The options of `createTint`. */
export interface TintOptions {
  /** A CSS color to multiply by, as strongly as it is opaque. Default '#fff', which changes nothing. */
  color?: string;
  /** Below 1 darkens and above 1 lightens. Default 1. */
  brightness?: number;
  /** A CSS color to cover every pixel with, whatever a child's own tint, as strongly as it is opaque. Default: none. */
  flash?: string;
}

/** What a tint does to a pixel, in this order. */
interface Recipe {
  readonly color: string;
  readonly brightness: number;
  /** The colors of flashes, from the lowest up. */
  readonly covers: readonly string[];
}

/** On a tint that was made here: its `Recipe`. */
const RECIPE = /* @__PURE__ */ Symbol('recipe');
/** How many CSS colors one tint remembers. */
const MAX_COLORS = 16_384;

/** Makes a value for `entity.tint`, which recolors pictures, shapes and text but keeps their alpha. */
export function createTint(options: TintOptions = {}): Tint {
  check(options && typeof options === 'object', 'The tint', 'an object such as { color }', options);
  const { color = '#fff', brightness = 1, flash } = options;
  checkColor(color, 'color');
  checkNotNegative(brightness, 'brightness');
  const covers = flash === undefined ? [] : [checkColor(flash, 'flash')];
  return followRecipe({ color, brightness, covers });
}

function followRecipe(recipe: Recipe): Tint {
  const { color, brightness, covers } = recipe;
  // Tints with equal recipes share their pictures.
  const key = [color, brightness, ...covers].join('|');
  let colors: Recent<string> | undefined;
  let shade: Shade | undefined;
  // Not until it is drawn, since only a browser can read every color.
  let recoloring: Recoloring | undefined;
  const how = (): Recoloring =>
    (recoloring ??= {
      factors: readFilter(color).map((channel) => (channel / 255) * brightness),
      cover: readCover(covers),
    });

  function toShade(): Shade {
    const made = new Shade(readFilter(color).map(Math.round));
    made.cover = readCover(covers).reduceRight((bytes, byte) => (bytes << 8) | byte);
    made.gain = brightness;
    return made;
  }

  const tint: Tint = {
    color: (original: string): string =>
      (colors ??= new Recent(MAX_COLORS)).get(recipe, original) ??
      colors.add(recipe, original, recolorColor(readColor(original), how())),
    frame(frame: Frame, renderer: Renderer): Frame {
      if (!frame.source.width || !frame.source.height) return frame;
      const copies = copiesOf(renderer);
      return copies.get(frame, key) ?? copies.add(frame, key, recolorFrame(renderer, frame, how()));
    },
  };
  if (covers.length) tint.over = layOver(covers);
  // Not enumerable, so that a game's own tint that is spread from this one does not take them.
  return Object.defineProperties(tint, {
    [SHADE]: { value: () => (shade ??= toShade()) },
    [RECIPE]: { value: recipe },
  });
}

/** Makes the `over` of a tint that has these covers. */
function layOver(covers: readonly string[]): (inner: Tint) => Tint {
  const made = new WeakMap<Tint, Tint>();
  return (inner) => {
    if (!made.has(inner)) made.set(inner, addCovers(inner, covers));
    return made.get(inner)!;
  };
}

function addCovers(inner: Tint & { [RECIPE]?: Recipe }, covers: readonly string[]): Tint {
  const recipe = inner[RECIPE];
  if (recipe) return followRecipe({ ...recipe, covers: [...recipe.covers, ...covers] });
  const outer = followRecipe({ color: '#fff', brightness: 1, covers });
  return {
    color: (color) => outer.color(inner.color(color)),
    frame: (frame, renderer) => outer.frame(inner.frame(frame, renderer), renderer),
    over: outer.over,
  };
}

/** Red, green and blue to multiply by. A translucent color lies that much nearer to white. */
function readFilter(color: string): number[] {
  const [red, green, blue, alpha] = readColor(color);
  return [red!, green!, blue!].map((channel) => 255 - (255 - channel) * (alpha! / 255));
}

/** The one color that several make when each is laid over the last. */
function readCover(covers: readonly string[]): Uint8ClampedArray {
  const result = new Uint8ClampedArray(4);
  for (const cover of covers) {
    const top = readColor(cover);
    const below = result[3]! * (1 - top[3]! / 255);
    const alpha = top[3]! + below;
    for (let i = 0; i < 3; i++) result[i] = (top[i]! * top[3]! + result[i]! * below) / alpha;
    result[3] = alpha;
  }
  return result;
}
