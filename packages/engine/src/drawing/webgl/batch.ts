// Gathers quads, so that as many as possible go to the GPU in one call. Only another output, clip,
// blend mode or material, or a seventeenth texture, ends a batch.

import type { Rect } from '../../core/geometry/index.js';
import type { Swarm } from '../../core/graphics/seams.js';
import type { Matrix } from '../../core/index.js';
import { SWARM_WORDS } from '../particles/seams.js';
import type { Shade } from '../tint/seams.js';
import { blendOf } from './blend-modes.js';
import { FEATURES, featuresOf } from './features.js';
import type { Material } from './material.js';
import type { Output } from './output.js';
import { QuadDrawer, Run } from './quad-drawer.js';
import { slotsFor } from './quad-programs.js';
import { IS_SMOOTH, WORDS } from './quad-words.js';
import type { Texture } from './texture.js';

/** In quads. More would save draw calls, but no longer stay in the processor's cache. */
const CAPACITY = 16_384;

/** How the next quads look. A surface is one, and changes it as it goes. */
export interface Brush {
  readonly output: Output;
  /** From the unit square to the bitmap. */
  readonly patch: Matrix;
  alpha: number;
  blendMode: string;
  shade: Shade;
  isSmooth: boolean;
  material: Material | undefined;
  /** The material's numbers for the next quad. */
  readonly numbers: Float32Array;
}

export class Batch {
  readonly floats = new Float32Array(CAPACITY * WORDS);
  readonly integers = new Int32Array(this.floats.buffer);
  /** The textures that the gathered quads show, and their blend mode. */
  readonly slots: (Texture | undefined)[] = [];
  blendMode = '';

  readonly #drawer: QuadDrawer;
  readonly #beforeDraw: () => void;
  readonly #run = new Run(this);
  /** How many quads have been gathered. */
  #count = 0;

  /** `beforeDraw` sends whatever the gathered quads show and the GPU does not have yet. */
  constructor(gl: WebGL2RenderingContext, beforeDraw: () => void) {
    this.#beforeDraw = beforeDraw;
    this.#drawer = new QuadDrawer(gl);
  }

  /**
   * Adds a quad that shows `source` of a texture, or else is a `FILL`, a `TRIANGLE` or a `SHAPE`.
   * Returns where in `floats` it starts.
   */
  add(brush: Brush, shown: Texture | number, source: Readonly<Rect>): number {
    const { patch, shade, material } = brush;
    const run = this.#run;
    const isAlike =
      brush.output === run.output &&
      brush.blendMode === this.blendMode &&
      material === run.material;
    if (!isAlike || this.#count === CAPACITY) this.#restart(brush);
    const slot = typeof shown === 'number' ? shown : this.#place(shown, brush.isSmooth);
    const length = material ? material.vectors * 4 : 0;
    for (let i = 0; i < length; i++) run.numbers[this.#count * length + i] = brush.numbers[i]!;

    const { floats } = this;
    const at = this.addLook(slot, brush.isSmooth, source, shade);
    floats[at] = patch.a;
    floats[at + 1] = patch.b;
    floats[at + 2] = patch.c;
    floats[at + 3] = patch.d;
    floats[at + 4] = patch.e;
    floats[at + 5] = patch.f;
    floats[at + 6] = brush.alpha * shade.alpha;
    return at;
  }

  /** How many more quads for `output`, with no material, can join those that have been gathered. */
  roomOn(output: Output): number {
    return output !== this.#run.output || this.#run.material ? 0 : CAPACITY - this.#count;
  }

  /** The slot that holds a picture's texture, or else the first free one. */
  slotOf(image?: object): number {
    let slot = 0;
    while (this.slots[slot] && this.slots[slot]!.image !== image) slot++;
    return slot;
  }

  /** Adds a quad but for its patch and its alpha, and returns where in `floats` those go. */
  addLook(slot: number, isSmooth: boolean, source: Readonly<Rect>, shade: Shade): number {
    const { floats, integers } = this;
    const at = this.#count++ * WORDS;
    floats[at + 7] = shade.gain;
    floats[at + 8] = source.x;
    floats[at + 9] = source.y;
    floats[at + 10] = source.width;
    floats[at + 11] = source.height;
    integers[at + 12] = shade.color | ((isSmooth ? slot + IS_SMOOTH : slot) << 24);
    integers[at + 13] = shade.cover;
    return at;
  }

  /**
   * Draws what has been gathered. Call it before changing a clip, or a texture that may be in it.
   * With a swarm, that is drawn instead, and the gathered quads serve as its looks.
   */
  flush(swarm?: Readonly<Swarm>): void {
    if (!this.#count) return;
    this.#beforeDraw();
    const run = this.#run;
    const quads = (run.quads = swarm?.quads ?? this.floats);
    const words = (run.words = swarm ? SWARM_WORDS : WORDS);
    run.count = swarm?.count ?? this.#count;
    let features = swarm ? FEATURES.SWARM : 0;
    for (let at = 0, end = run.count * words; at < end; at += words) {
      features |= featuresOf(quads, at, this, swarm ? quads[at + 7]! * WORDS : at);
    }
    run.features = features;
    // Emptied first, so that a material that does not compile throws only once.
    this.#count = 0;
    try {
      this.#drawer.draw(run);
    } finally {
      this.slots.fill(undefined);
    }
  }

  /** Has WebGL draw on `output`, within its upright clips. */
  aimAt(output: Output): void {
    this.#drawer.aimAt(output);
  }

  /** Has WebGL draw on and read from `texture`, or else the screen. */
  attach(texture: Texture | undefined): void {
    this.#drawer.attach(texture);
  }

  destroy(): void {
    this.#drawer.destroy();
  }

  #restart({ output, blendMode, material }: Brush): void {
    this.flush();
    const run = this.#run;
    run.output = output;
    run.blend = blendOf((this.blendMode = blendMode));
    run.material = material;
    const length = CAPACITY * 4 * (material?.vectors ?? 0);
    if (run.numbers.length < length) run.numbers = new Float32Array(length);
  }

  /** Gives the texture a slot, in a new batch if this one has none left. */
  #place(texture: Texture, isSmooth: boolean): number {
    let slot = this.slotOf(texture.image);
    if (slot === slotsFor(this.#run.blend, this.#run.material)) {
      this.flush();
      slot = 0;
    }
    this.slots[slot] = texture;
    texture.isSmooth = isSmooth;
    return slot;
  }
}
