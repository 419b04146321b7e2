// The W3C's blend modes and three more, rounded as Aseprite rounds them. A canvas has most of them,
// but rounds otherwise, and by device. Colors are 0xAABBGGRR, and are not premultiplied.

/** Gives the color, without alpha, that `top` takes on over an opaque `under`. */
type BlendMode = (under: number, top: number) => number;
type Rgb = [red: number, green: number, blue: number];

/** In the order of their numbers in a file. */
export const BLEND_MODES: readonly BlendMode[] = [
  (_under, top) => top & 0xffffff,
  byChannel(multiply),
  byChannel(screen),
  byChannel((under, top) => hardLight(top, under)), // Overlay
  byChannel(Math.min), // Darken
  byChannel(Math.max), // Lighten
  byChannel((under, top) => divide(under, 255 - top)), // Color dodge
  byChannel((under, top) => 255 - divide(255 - under, top)), // Color burn
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((under, top) => Math.abs(under - top)), // Difference
  byChannel((under, top) => under + top - 2 * multiply(under, top)), // Exclusion
  byColor((under, top) => withLuma(withSaturation(top, saturation(under)), luma(under))), // Hue
  byColor((under, top) => withLuma(withSaturation(under, saturation(top)), luma(under))),
  byColor((under, top) => withLuma(top, luma(under))), // Color
  byColor((under, top) => withLuma(under, luma(top))), // Luminosity
  byChannel((under, top) => Math.min(under + top, 255)), // Addition
  byChannel((under, top) => Math.max(under - top, 0)), // Subtract
  byChannel(divide),
];

/** Lays `top` on `under`. `opacity` is from 0 to 255, and `mode` is an index in `BLEND_MODES`. */
export function blend(under: number, top: number, opacity: number, mode: number): number {
  const alpha = multiply(top >>> 24, opacity);
  if (!alpha) return under;
  const plain = cover(under, top, alpha);
  const underAlpha = under >>> 24;
  if (!mode || !underAlpha) return plain;
  // The mode counts for as much as there is to blend with.
  const blended = cover(under, BLEND_MODES[mode]!(under, top), alpha);
  return mix(mix(plain, blended, underAlpha), blended, multiply(underAlpha, alpha));
}

/** Of two levels from 0 to 255, as if they were from 0 to 1. */
export function multiply(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

function cover(under: number, top: number, alpha: number): number {
  const total = alpha + (under >>> 24) - multiply(under >>> 24, alpha);
  let color = total << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const from = (under >> shift) & 255;
    color |= (from + Math.trunc(((((top >> shift) & 255) - from) * alpha) / total)) << shift;
  }
  return color;
}

function mix(a: number, b: number, share: number): number {
  let color = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const from = (a >> shift) & 255;
    color |= (from + multiply(((b >> shift) & 255) - from, share)) << shift;
  }
  return color;
}

function byChannel(mode: (under: number, top: number) => number): BlendMode {
  return (under, top) =>
    mode(under & 255, top & 255) |
    (mode((under >> 8) & 255, (top >> 8) & 255) << 8) |
    (mode((under >> 16) & 255, (top >> 16) & 255) << 16);
}

function screen(under: number, top: number): number {
  return under + top - multiply(under, top);
}

function divide(under: number, top: number): number {
  return under && Math.min(255, Math.round((under * 255) / top));
}

function hardLight(under: number, top: number): number {
  return top < 128 ? multiply(under, top * 2) : screen(under, top * 2 - 255);
}

function softLight(under: number, top: number): number {
  const base = under / 255;
  const light = (2 * top) / 255 - 1;
  const lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
  return Math.round((base + light * (light > 0 ? lit - base : base * (1 - base))) * 255);
}

function byColor(mode: (under: Rgb, top: Rgb) => Rgb): BlendMode {
  const toRgb = (color: number): Rgb => [
    (color & 255) / 255,
    ((color >> 8) & 255) / 255,
    ((color >> 16) & 255) / 255,
  ];
  return (under, top) => {
    const [red, green, blue] = mode(toRgb(under), toRgb(top));
    return (red * 255) | ((green * 255) << 8) | ((blue * 255) << 16);
  };
}

function luma([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function saturation(color: Rgb): number {
  return Math.max(...color) - Math.min(...color);
}

function withSaturation(color: Rgb, wanted: number): Rgb {
  const [least, range] = [Math.min(...color), saturation(color)];
  return color.map((level) => range && ((level - least) * wanted) / range) as Rgb;
}

/** A color that would leave the range from 0 to 1 is drawn toward gray. */
function withLuma(color: Rgb, wanted: number): Rgb {
  const shift = wanted - luma(color);
  const moved = color.map((level) => level + shift) as Rgb;
  const [gray, least, most] = [luma(moved), Math.min(...moved), Math.max(...moved)];
  if (least >= 0 && most <= 1) return moved;
  const [room, reach] = least < 0 ? [gray, gray - least] : [1 - gray, most - gray];
  return moved.map((level) => gray + (reach && ((level - gray) * room) / reach)) as Rgb;
}
