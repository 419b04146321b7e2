// Colors are read here and not by the browser, so that a tween gives the same ones in Node.

import { clamp } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { namedColor, type Rgba } from '../../core/support/color-names.js';

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/;
const FUNCTION = /^(rgb|hsl)a?\((.*)\)$/;

/** Gives the color at a share of the way from one CSS color to another. `name` is for errors. */
export function mixColors(start: string, end: string, name: string): (share: number) => string {
  const from = readColor(start, `The ${name} of the tween's target`);
  const to = readColor(end, `The end value of ${name}`);
  return (share) => {
    if (share === 0 || share === 1) return share ? end : start;
    const alpha = from[3] + (to[3] - from[3]) * share;
    // Each counts as much as it is opaque, so a fade from 'transparent' does not pass through gray.
    const weight = alpha > 0 ? (to[3] * share) / alpha : share;
    const channels = [0, 1, 2].map((i) => from[i]! + (to[i]! - from[i]!) * weight);
    if (alpha < 1) channels.push(alpha * 255);
    const bytes = channels.map((channel) => Math.round(clamp(channel, 0, 255)));
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  };
}

function readColor(color: string, name: string): Rgba {
  const text = String(color).trim().toLowerCase();
  const hex = HEX.exec(text)?.[1];
  const rgba = hex ? readHex(hex) : (namedColor(text) ?? readFunction(text));
  const isValid = rgba?.every(Number.isFinite);
  check(isValid, name, "a color as '#f80', rgb(), hsl() or a CSS name", color);
  return rgba!;
}

function readHex(hex: string): Rgba {
  const pairs = (hex.length < 6 ? hex.replace(/./g, '$&$&') : hex).match(/../g)!;
  const [red, green, blue, alpha = 255] = pairs.map((pair) => parseInt(pair, 16));
  return [red!, green!, blue!, alpha / 255];
}

function readFunction(text: string): Rgba | undefined {
  const [, kind, list] = FUNCTION.exec(text) ?? [];
  if (!list) return undefined;
  const [first = '?', second = '?', third = '?', fourth = '1'] = list.trim().split(/[\s,/]+/);
  const read = (part: string, whole: number): number =>
    clamp(part.endsWith('%') ? (Number(part.slice(0, -1)) / 100) * whole : Number(part), 0, whole);
  const alpha = read(fourth, 1);
  if (kind === 'rgb') return [read(first, 255), read(second, 255), read(third, 255), alpha];

  const hue = ((Number(first.replace(/deg$/, '')) % 360) + 360) % 360;
  const lightness = read(third, 100) / 100;
  const reach = (read(second, 100) / 100) * Math.min(lightness, 1 - lightness);
  // A channel is at its strongest within 60 degrees of its own hue, and its weakest beyond 120.
  const channel = (ownHue: number): number => {
    const apart = 180 - Math.abs(Math.abs(hue - ownHue) - 180);
    return (lightness + reach * clamp((90 - apart) / 30, -1, 1)) * 255;
  };
  return [channel(0), channel(120), channel(240), alpha];
}
