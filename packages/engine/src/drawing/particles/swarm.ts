// Many small things as plain numbers. WebGL takes them all at once, which spares the calls for each.
// On Canvas 2D they are drawn one by one.

import {
  UNIT,
  heightOf,
  isWholeFrame,
  widthOf,
  type DrawState,
} from '../../core/graphics/seams.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { SHADE } from '../tint/seams.js';
import { featuresOf, type GpuSurface } from '../webgl/seams.js';
import { SwarmMaterial } from './swarm-material.js';

/** The numbers of each quad in a swarm. */
export const SWARM_WORDS = 8;
/** Fewer than this are not worth the draw call of their own that a swarm costs. */
const MIN_AT_ONCE = 256;
/** What every GPU can do in one draw call: this many textures and a backdrop, each of this side. */
const MAX_LOOKS = 15;
const MAX_SIDE = 2048;
/** Makes a quad count as turned, and next to no longer. */
const SLANT = 1e-3;

export interface Swarm {
  /** For each: a matrix from the unit square to the bitmap, its alpha, and its look's index. */
  quads: Float32Array;
  count: number;
  /** Pictures, and CSS colors. */
  readonly looks: readonly (Frame | string)[];
  /** No quad is drawn narrower or wider than these, in the bitmap's pixels. */
  narrowest: number;
  widest: number;
  /** False if every quad is upright. */
  isTurned: boolean;
}

/** Draws with the present blend mode and tint. It changes the renderer's matrix and alpha. */
export function drawSwarm(swarm: Readonly<Swarm>, renderer: Renderer): void {
  if ('gpu' in renderer.surface && isSimple(swarm, renderer.state)) drawAtOnce(swarm, renderer);
  else drawOneByOne(swarm, renderer);
}

function drawAtOnce(swarm: Readonly<Swarm>, renderer: Renderer): void {
  const { quads, count, looks } = swarm;
  const { state } = renderer;
  const surface = renderer.surface as GpuSurface;
  const { batch } = surface.gpu;
  const quad = state.matrix;
  surface.end();
  state.alpha = 1;
  for (let i = 0; i < looks.length; i++) {
    // A program that can draw a look at its narrowest and its widest can draw it at any size.
    const look = looks[i]!;
    const aspect = typeof look === 'string' ? 1 : look.height / look.width;
    quad.a = swarm.narrowest || 1;
    quad.b = swarm.isTurned ? quad.a * SLANT : 0;
    quad.c = 0;
    quad.d = quad.a * aspect;
    if (typeof look === 'string') surface.fillRect(quad, renderer.color(look), state);
    else {
      surface.drawFrame(quad, look, renderer);
      quad.a = swarm.widest;
      quad.d = quad.a * aspect;
      batch.features |= featuresOf(quad, batch.slots[batch.slotOf(look.image)], look.source);
    }
  }
  const material = (batch.material = renderer.pictures.get(SwarmMaterial, createMaterial));
  material.looks = batch.integers;
  batch.quads = quads;
  batch.words = SWARM_WORDS;
  batch.count = count;
  batch.flush();
  renderer.drawCount += count;
}

function createMaterial(): SwarmMaterial {
  return new SwarmMaterial();
}

function drawOneByOne({ quads, count, looks }: Readonly<Swarm>, renderer: Renderer): void {
  const { state } = renderer;
  const { matrix } = state;
  for (let at = 0; at < count * SWARM_WORDS; at += SWARM_WORDS) {
    matrix.a = quads[at]!;
    matrix.b = quads[at + 1]!;
    matrix.c = quads[at + 2]!;
    matrix.d = quads[at + 3]!;
    matrix.e = quads[at + 4]!;
    matrix.f = quads[at + 5]!;
    state.alpha = quads[at + 6]!;
    const look = looks[quads[at + 7]!]!;
    if (typeof look === 'string') renderer.fillRect(look, UNIT);
    else renderer.drawFrame(look, UNIT);
  }
}

/** A game's own tint may give any frame. */
function isSimple({ count, looks }: Readonly<Swarm>, { tint }: DrawState): boolean {
  const isPlain = !tint || SHADE in tint;
  return isPlain && count >= MIN_AT_ONCE && looks.length <= MAX_LOOKS && looks.every(isOneQuad);
}

function isOneQuad(look: Frame | string): boolean {
  if (typeof look === 'string') return true;
  const { image, width, height } = look;
  const fits = Math.max(widthOf(image), heightOf(image)) <= MAX_SIDE;
  return fits && width * height > 0 && isWholeFrame(look);
}
