// A Gaussian blur from `drawImage` alone, since Safari has no `ctx.filter`. Drawing a picture a
// fraction of a pixel aside mixes each pixel with its neighbor, and a few such mixes make a bell.
// Their variances add up, so that is what is counted here, in pixels squared.

import type { Layer } from '../views/seams.js';
import { canvasOf, halfOf, paintOn, withSpareLayer } from './layer.js';

/** What halving a picture and doubling it again adds. */
const OF_HALVING = 1;
/** What half a pixel aside and back adds. */
const OF_SWAY = 0.5;
/** More is done on a picture of half the size. */
const MOST = 4;
/** The edges are carried on no further than this many pixels. */
const MAX_BORDER = 256;

/** `sigma` is the standard deviation, in the layer's pixels. */
export function blurCanvas(layer: Layer, sigma: number): void {
  const { width, height } = layer;
  // A whole number of halvings, so that the border does not move the grid that those lie on.
  const border = Math.min(MAX_BORDER, 1 << (32 - Math.clz32(sigma * 3)));
  withSpareLayer(layer, { width: width + border * 2, height: height + border * 2 }, (wide) => {
    carryEdgesOn(layer, wide, border);
    spread(wide, sigma * sigma);
    copy(wide, layer, -border, 1);
  });
}

/** So that a picture which fills its layer does not fade toward the edges. */
function carryEdgesOn(from: Layer, to: Layer, border: number): void {
  const strips = (
    side: number,
  ): [from: number, length: number, to: number, stretched: number][] => [
    [0, 1, 0, border],
    [0, side, border, side],
    [side - 1, 1, border + side, border],
  ];
  const canvas = canvasOf(from);
  paintOn(to, (ctx) => {
    ctx.imageSmoothingEnabled = false;
    for (const [x, width, toX, toWidth] of strips(from.width)) {
      for (const [y, height, toY, toHeight] of strips(from.height))
        ctx.drawImage(canvas, x, y, width, height, toX, toY, toWidth, toHeight);
    }
  });
}

function spread(layer: Layer, variance: number): void {
  if (layer.width * layer.height === 1) return;
  withSpareLayer(layer, variance > MOST ? halfOf(layer) : layer, (spare) => {
    if (variance > MOST) {
      copy(layer, spare, 0, 0.5);
      spread(spare, (variance - OF_HALVING) / 4);
      copy(spare, layer, 0, 2);
      return;
    }
    for (let left = variance; left > 0; left -= OF_SWAY) {
      // A shift of t and back adds 2 t (1 - t).
      const exact = (1 - Math.sqrt(Math.max(0, 1 - left / OF_SWAY))) / 2;
      // WebKit rounds a shift to sixteenths, always the same way, so the picture would drift.
      const shift = Math.round(exact * 16) / 16;
      copy(layer, spare, shift, 1);
      copy(spare, layer, -shift, 1);
    }
  });
}

/** Replaces `to` with `from`, scaled and then moved along both axes. */
function copy(from: Layer, to: Layer, shift: number, scale: number): void {
  const { width, height } = from;
  const canvas = canvasOf(from);
  paintOn(to, (ctx) => {
    ctx.clearRect(0, 0, to.width, to.height);
    ctx.drawImage(canvas, 0, 0, width, height, shift, shift, width * scale, height * scale);
  });
}
