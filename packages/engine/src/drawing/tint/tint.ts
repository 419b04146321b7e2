import { SHADE, Shade, readColor } from './shade.js';
import type { Frame, Renderer, Tint } from '../../core/graphics/index.js';
import { checkColor } from '../../core/support/check-color.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { tintedFrames } from './tinted-frames.js';

/** The options of `createTint`. */
export interface TintOptions {
  /** A CSS color to multiply by, as strongly as it is opaque. Default '#fff', which changes nothing. */
  color?: string;
  /** Below 1 darkens and above 1 lightens. Default 1. */
  brightness?: number;
  /** A CSS color to cover every pixel with, as strongly as it is opaque. Default: none. */
  flash?: string;
}

/** How many CSS colors one tint remembers. */
const MAX_COLORS = 256;

/** Makes a value for `entity.tint`, which recolors pictures, shapes and text but keeps their alpha. */
export function createTint(options: TintOptions = {}): Tint {
  check(options && typeof options === 'object', 'The tint', 'an object such as { color }', options);
  const { color = '#fff', brightness = 1, flash = '#0000' } = options;
  checkColor(color, 'color');
  checkColor(flash, 'flash');
  checkNotNegative(brightness, 'brightness');
  // Tints with equal options share their pictures.
  const key = [color, brightness, flash].join('|');
  const colors = new Map<string, string>();

  function recolor(pixels: Uint8ClampedArray): void {
    const filter = readColor(color);
    const cover = readColor(flash);
    const covered = cover[3]! / 255;
    for (let channel = 0; channel < 3; channel++) {
      const factor = (1 - (1 - filter[channel]! / 255) * (filter[3]! / 255)) * brightness;
      for (let i = channel; i < pixels.length; i += 4) {
        pixels[i] = Math.min(255, pixels[i]! * factor) * (1 - covered) + cover[channel]! * covered;
      }
    }
  }

  function addColor(original: string): string {
    const pixel = readColor(original);
    recolor(pixel);
    const tinted = `rgb(${pixel[0]} ${pixel[1]} ${pixel[2]} / ${pixel[3]! / 255})`;
    if (colors.size >= MAX_COLORS) colors.clear();
    colors.set(original, tinted);
    return tinted;
  }

  function toShade(): Shade {
    const filter = readColor(color);
    const channels = filter.map((channel) => 255 - (255 - channel) * (filter[3]! / 255));
    const cover = new DataView(readColor(flash).buffer).getInt32(0, true);
    return Object.assign(new Shade(channels), { cover, gain: brightness });
  }

  let shade: Shade | undefined;
  const tint = {
    color: (original: string): string => colors.get(original) ?? addColor(original),
    frame: (frame: Frame, renderer: Renderer): Frame =>
      tintedFrames(renderer).get(renderer, frame, key, recolor),
  };
  // Not enumerable, so that a game's own tint that is spread from this one does not take it.
  return Object.defineProperty(tint, SHADE, { value: () => (shade ??= toShade()) });
}
