// Each pixel has a rank, from a hash of its place, and goes when the amount passes that.

import type { Effect } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { createScratch } from '../tint/seams.js';
import type { Layer } from '../views/seams.js';
import { OnePassEffect } from './base.js';
import { paintOn } from './layer.js';
import type { Recipe } from './recipe.js';
import type { Uniforms } from './uniforms.js';

/** The effect that `dissolved` returns. */
export interface Dissolved extends Effect {
  /** The share of the pixels that are gone, from 0 to 1. It may be changed or tweened. Default 0. */
  amount: number;
}

/** The options of `dissolved`. */
export type DissolvedOptions = Partial<Pick<Dissolved, 'amount'>>;

/** The ranks repeat after this many pixels, a power of two. */
const SIDE = 64;
const RANKS = 1024;
const MIX = 0x2c1b3c6d;

const SOURCE = /* glsl */ `
  precision highp int;
  uniform float amount;

  void main() {
    ivec2 cell = ivec2(floor(uv * waggleBox - .001)) & ${SIDE - 1};
    // As in rankOf.
    uint hash = uint(cell.y * ${SIDE} + cell.x + 1);
    for (int i = 0; i < 3; i++) hash = (hash ^ hash >> 15) * ${MIX}u;
    bool isGone = float(hash >> 22) + .5 < amount * ${RANKS}.;
    color = isGone ? vec4(0) : picture(uv);
  }
`;

/** From 0 to `RANKS`, for the index of a pixel in the square. */
function rankOf(index: number): number {
  let hash = index + 1;
  for (let i = 0; i < 3; i++) hash = Math.imul(hash ^ (hash >>> 15), MIX);
  return (hash >>> 22) + 0.5;
}

class DissolvedEffect extends OnePassEffect implements Dissolved {
  readonly name = 'dissolved';
  readonly reach = 0;
  readonly source = SOURCE;
  amount: number;
  readonly #uniforms = { amount: 0 };

  constructor({ amount = 0 }: DissolvedOptions) {
    super();
    check(
      typeof amount === 'number' && amount >= 0 && amount <= 1,
      'amount',
      'from 0 to 1',
      amount,
    );
    this.amount = amount;
  }

  get uniforms(): Uniforms {
    this.#uniforms.amount = this.amount;
    return this.#uniforms;
  }

  describe(recipe: Recipe): void {
    recipe.add(this.amount);
  }

  repaint(layer: Layer): void {
    const { space, box } = layer;
    const { square, pixels } = layer.renderer.pictures.get(createSieve, createSieve);
    const gone = this.amount * RANKS;
    for (let i = 0; i < SIDE * SIDE; i++) pixels.data[i * 4 + 3] = rankOf(i) < gone ? 255 : 0;
    square.putImageData(pixels, 0, 0);
    paintOn(layer, (ctx) => {
      ctx.beginPath();
      ctx.rect(0, 0, layer.width, layer.height);
      // The path stays in the layer's pixels, and the pattern takes this space.
      ctx.setTransform(space);
      ctx.translate(box.x, box.y);
      ctx.imageSmoothingEnabled = false;
      ctx.globalCompositeOperation = 'destination-out';
      ctx.fillStyle = ctx.createPattern(square.canvas, 'repeat')!;
      ctx.fill();
    });
  }
}

function createSieve(): { square: OffscreenCanvasRenderingContext2D; pixels: ImageData } {
  return { square: createScratch(SIDE, SIDE), pixels: new ImageData(SIDE, SIDE) };
}

/** Takes a share of a picture's pixels away, scattered all over it. */
export function dissolved(options: DissolvedOptions = {}): Dissolved {
  const isObject = options && typeof options === 'object';
  check(isObject, 'The options', 'an object such as { amount }', options);
  return new DissolvedEffect(options);
}
