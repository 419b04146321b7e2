// Gathers quads, so that as many as possible go to the GPU in one call. Only another output, clip,
// blend mode or material, or a seventeenth texture, ends a batch.

import type { Rect } from '../../core/geometry/index.js';
import type { DrawState } from '../../core/graphics/seams.js';
import type { Matrix } from '../../core/index.js';
import type { Shade } from '../tint/seams.js';
import { blendOf } from './blend-modes.js';
import { FEATURES, featuresOf } from './features.js';
import { Looks } from './looks.js';
import type { Material } from './material.js';
import type { Output } from './output.js';
import { QuadDrawer, type Run } from './quad-drawer.js';
import { slotsFor } from './quad-programs.js';
import { IS_SMOOTH, SHAPE, TRIANGLE, WORDS, writeLook } from './quad-words.js';
import type { Texture } from './texture.js';

/** In words. More would save draw calls, but no longer stay in the processor's cache. */
const CAPACITY = 16_384 * WORDS;

export class Batch implements Run {
  readonly floats = new Float32Array(CAPACITY);
  readonly integers = new Int32Array(this.floats.buffer);
  readonly drawer: QuadDrawer;
  readonly looks = new Looks();
  // As a run. Its material, quads, words and count may be changed until the next `flush`.
  output: Output | undefined;
  blendMode = '';
  blend = blendOf('source-over');
  material: Material | undefined;
  quads: Float32Array = this.floats;
  words = WORDS;
  count = 0;
  features = 0;
  /** It has an empty entry for each slot that is no texture's too. */
  readonly slots = Array.from<Texture | undefined>({ length: SHAPE + 1 });

  readonly #beforeDraw: () => void;
  /** What `open` was last given. */
  #material: Material | undefined;

  /** `beforeDraw` sends whatever the gathered quads show and the GPU does not have yet. */
  constructor(gl: WebGL2RenderingContext, beforeDraw: () => void) {
    this.#beforeDraw = beforeDraw;
    this.drawer = new QuadDrawer(gl);
  }

  /** Makes room for one more quad, and says where and how it is drawn. */
  open(output: Output, blendMode: string, material: Material | undefined): void {
    const isAlike =
      output === this.output && blendMode === this.blendMode && material === this.#material;
    if (!isAlike || (this.count + 1) * this.words > CAPACITY)
      this.#restart(output, blendMode, material);
  }

  /** How many more quads for `output`, with no material, can join those that have been gathered. */
  roomOn(output: Output): number {
    return output !== this.output || this.#material ? 0 : CAPACITY / WORDS - this.count;
  }

  /** The slot that holds a picture's texture, or else the first free one. */
  slotOf(image: object): number {
    let slot = 0;
    while (this.slots[slot] && this.slots[slot]!.image !== image) slot++;
    return slot;
  }

  /** Gives the texture a slot, in a new batch if this one has none left. */
  place(texture: Texture): number {
    let slot = this.slotOf(texture.image);
    if (slot === slotsFor(this.blend, this.material)) {
      this.flush();
      slot = 0;
    }
    this.slots[slot] = texture;
    return slot;
  }

  /**
   * Adds a quad that shows `source` of the texture in `slot`, or else is a `FILL`, a `TRIANGLE` or a
   * `SHAPE`. Returns where in `floats` it starts.
   */
  add(quad: Matrix, slot: number, source: Readonly<Rect>, shade: Shade, state: DrawState): number {
    const { floats } = this;
    const texture = this.slots[slot];
    const at = this.count++ * this.words;
    if (slot < TRIANGLE) this.features |= featuresOf(quad, texture, source);
    if (shade.gain > 1 || shade.cover) this.features |= FEATURES.COVERS;
    writeLook(
      floats,
      this.integers,
      at,
      texture?.isSmooth ? slot + IS_SMOOTH : slot,
      source,
      shade,
    );
    floats[at] = quad.a;
    floats[at + 1] = quad.b;
    floats[at + 2] = quad.c;
    floats[at + 3] = quad.d;
    floats[at + 4] = quad.e;
    floats[at + 5] = quad.f;
    floats[at + 6] = state.alpha * shade.alpha;
    if (this.words > WORDS) floats.set(this.#material!.numbers!, at + WORDS);
    return at;
  }

  /** Draws what has been gathered. Call it before changing a clip, or a texture that may be in it. */
  flush(): void {
    if (!this.count) return;
    try {
      this.#beforeDraw();
      this.drawer.draw(this, this.output!);
    } finally {
      // So a material that does not compile throws only once.
      this.#empty();
    }
  }

  #restart(output: Output, blendMode: string, material: Material | undefined): void {
    this.flush();
    this.output = output;
    this.blend = blendOf((this.blendMode = blendMode));
    this.#material = material;
    this.#empty();
  }

  #empty(): void {
    this.material = this.#material;
    this.quads = this.floats;
    this.words = WORDS + (this.material?.numbers?.length ?? 0);
    this.count = this.features = 0;
    this.looks.forget();
    // `fill` would allocate.
    for (let slot = 0; this.slots[slot]; slot++) this.slots[slot] = undefined;
  }
}
