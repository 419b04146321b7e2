// Gathers quads, and sends as many as it can to the GPU in one call. Only another output, clip or
// blend mode, or a seventeenth texture, ends a batch.

import type { Rect } from '../../core/geometry/index.js';
import type { Swarm } from '../../core/graphics/seams.js';
import type { Matrix } from '../../core/index.js';
import { SWARM_WORDS } from '../particles/seams.js';
import type { Shade } from '../tint/seams.js';
import { BLENDS } from './blend-modes.js';
import type { Output } from './output.js';
import { TEXTURE_SLOTS, createProgram } from './program.js';
import { FRAGMENT_SHADER, SMOOTH, VERTEX_SHADER, WORDS } from './shaders.js';
import type { Texture } from './texture.js';

/** In quads. More would save draw calls, but no longer stay in the processor's cache. */
const CAPACITY = 16_384;
/** For each input of the vertex shader: its first word in a quad, and the type of its four numbers. */
const INPUTS = [
  { word: 0, type: 'FLOAT' },
  { word: 4, type: 'FLOAT' },
  { word: 8, type: 'FLOAT' },
  { word: 12, type: 'UNSIGNED_BYTE' },
  { word: 13, type: 'UNSIGNED_BYTE' },
] as const;
const WORD_BYTES = 4;

type Uniform = 'screen' | 'clips' | 'counts' | 'looks' | 'textures';

/** How the next quads look. A surface is one, and changes it as it goes. */
export interface Brush {
  readonly output: Output;
  /** From the unit square to the bitmap. */
  readonly patch: Matrix;
  alpha: number;
  blendMode: string;
  shade: Shade;
  isSmooth: boolean;
}

export class Batch {
  readonly floats = new Float32Array(CAPACITY * WORDS);
  /** The textures that the gathered quads show, and their blend mode. */
  readonly slots: (Texture | undefined)[] = [];
  blendMode = '';

  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #buffer: WebGLBuffer;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #uniforms: Record<Uniform, WebGLUniformLocation | null>;
  readonly #integers = new Int32Array(this.floats.buffer);
  /** How many quads have been gathered. */
  #count = 0;
  /** How many numbers WebGL has been told that a quad has. */
  #words = 0;
  #output: Output | undefined;
  /** The blend mode, as WebGL takes it. */
  #sourceFactor = 0;
  #behindFactor = 0;
  #isUnbounded = false;
  /** True when one quad must land before the next can be blended. */
  #isOneAtATime = false;
  #boundCount = TEXTURE_SLOTS;
  readonly #warnedOf = new Set<string>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
    this.#program = program;
    this.#uniforms = {
      screen: gl.getUniformLocation(program, 'screen'),
      clips: gl.getUniformLocation(program, 'clips'),
      counts: gl.getUniformLocation(program, 'counts'),
      looks: gl.getUniformLocation(program, 'looks'),
      textures: gl.getUniformLocation(program, 'textures'),
    };
    gl.useProgram(program);
    gl.uniform1iv(this.#uniforms.textures, [...Array(TEXTURE_SLOTS).keys()]);
    this.#framebuffer = gl.createFramebuffer();
    this.#buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
  }

  /** Adds a quad that shows `source` of a texture, or with no texture, the brush's own color. */
  add(brush: Brush, texture: Texture | undefined, source: Readonly<Rect>): void {
    const { patch, shade } = brush;
    if (!this.roomOn(brush.output) || brush.blendMode !== this.blendMode) this.#restart(brush);
    let slot = texture ? this.slotOf(texture.image) : TEXTURE_SLOTS;
    if (texture && slot === TEXTURE_SLOTS) {
      this.flush();
      slot = 0;
    }
    this.slots[slot] = texture;
    const { floats } = this;
    const at = this.addLook(slot, brush.isSmooth, source, shade);
    floats[at] = patch.a;
    floats[at + 1] = patch.b;
    floats[at + 2] = patch.c;
    floats[at + 3] = patch.d;
    floats[at + 4] = patch.e;
    floats[at + 5] = patch.f;
    floats[at + 6] = brush.alpha * shade.alpha;
  }

  /** How many more quads for `output` can join those that have been gathered. */
  roomOn(output: Output): number {
    return output !== this.#output || this.#isOneAtATime ? 0 : CAPACITY - this.#count;
  }

  /** The slot that holds a picture's texture, or else the first free one. */
  slotOf(image?: object): number {
    let slot = 0;
    while (this.slots[slot] && this.slots[slot]!.image !== image) slot++;
    return slot;
  }

  /** Adds a quad but for its patch and its alpha, and returns where in `floats` those go. */
  addLook(slot: number, isSmooth: boolean, source: Readonly<Rect>, shade: Shade): number {
    const { floats } = this;
    const at = this.#count++ * WORDS;
    floats[at + 7] = shade.gain;
    floats[at + 8] = source.x;
    floats[at + 9] = source.y;
    floats[at + 10] = source.width;
    floats[at + 11] = source.height;
    this.#integers[at + 12] = shade.color | ((isSmooth ? slot + SMOOTH : slot) << 24);
    this.#integers[at + 13] = shade.cover;
    return at;
  }

  /**
   * Draws what has been gathered. Call it before changing a clip, or a texture that may be in it.
   * With a swarm, that is drawn instead, and the gathered quads serve as its looks.
   */
  flush(swarm?: Readonly<Swarm>): void {
    if (!this.#count) return;
    const gl = this.#gl;
    const output = this.#output!;
    const uniforms = this.#uniforms;
    const words = swarm ? SWARM_WORDS : WORDS;
    const count = swarm?.count ?? this.#count;
    const slotCount = this.slotOf();
    gl.useProgram(this.#program);
    this.aimAt(output);
    // One that stayed bound might be drawn on next, which WebGL refuses.
    for (let slot = 0; slot < Math.max(slotCount, this.#boundCount); slot++) {
      const texture = this.slots[slot];
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, texture?.handle ?? null);
      this.slots[slot] = undefined;
    }
    // Uploads bind their texture to a unit that no shader reads.
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
    gl.uniform4f(
      uniforms.screen,
      output.width,
      output.height,
      output.texture ? 1 : -1,
      this.#isUnbounded ? 1 : 0,
    );
    gl.uniform2f(uniforms.counts, output.turnedCount, swarm ? 1 : 0);
    gl.uniformMatrix3x2fv(uniforms.clips, false, output.turnedClips);
    if (swarm) gl.uniform2iv(uniforms.looks, this.#integers, 0, this.#count * WORDS);
    if (words !== this.#words) this.#layOut(words);
    gl.bufferData(gl.ARRAY_BUFFER, swarm?.quads ?? this.floats, gl.STREAM_DRAW, 0, count * words);
    if (this.#isOneAtATime) {
      // Multiplying gives nothing where nothing lies behind, so a second pass fills that in.
      gl.blendFuncSeparate(this.#sourceFactor, this.#behindFactor, gl.ZERO, gl.ONE);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
      gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
    } else gl.blendFunc(this.#sourceFactor, this.#behindFactor);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    this.#boundCount = slotCount;
    this.#count = 0;
  }

  /** Has WebGL draw on `output`, within its upright clips. */
  aimAt({ texture, width, height, scissor }: Output): void {
    const gl = this.#gl;
    this.attach(texture);
    gl.viewport(0, 0, width, height);
    // The screen's rows run upward; a texture's are stored from the top, as pictures are.
    const bottom = texture ? scissor[1]! : height - scissor[3]!;
    gl.scissor(scissor[0]!, bottom, scissor[2]! - scissor[0]!, scissor[3]! - scissor[1]!);
  }

  /** Has WebGL draw on and read from `texture`, or else the screen. */
  attach(texture: Texture | undefined): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture ? this.#framebuffer : null);
    if (texture) {
      gl.framebufferTexture2D(
        gl.FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0,
        gl.TEXTURE_2D,
        texture.handle,
        0,
      );
    }
  }

  destroy(): void {
    const gl = this.#gl;
    // A program that is in use is not deleted.
    gl.useProgram(null);
    gl.deleteProgram(this.#program);
    gl.deleteBuffer(this.#buffer);
    gl.deleteFramebuffer(this.#framebuffer);
  }

  #restart({ output, blendMode }: Brush): void {
    this.flush();
    this.#output = output;
    this.blendMode = blendMode;
    const blend = BLENDS[blendMode] ?? BLENDS['source-over']!;
    this.#sourceFactor = this.#gl[blend.source];
    this.#behindFactor = this.#gl[blend.behind];
    this.#isUnbounded = blend.isUnbounded ?? false;
    this.#isOneAtATime = blendMode === 'multiply' && !output.isOpaque;
    if (BLENDS[blendMode] || this.#warnedOf.has(blendMode)) return;
    this.#warnedOf.add(blendMode);
    console.warn(`WebGL has no blend mode '${blendMode}', and draws it as 'source-over'.`);
  }

  /** Tells WebGL where the inputs lie in a quad of so many words. */
  #layOut(words: number): void {
    const gl = this.#gl;
    this.#words = words;
    for (let i = 0; i < INPUTS.length; i++) {
      const { word, type } = INPUTS[i]!;
      // A swarm's quads are too short for the last three, which are then not used.
      const offset = word < words ? word * WORD_BYTES : 0;
      gl.enableVertexAttribArray(i);
      gl.vertexAttribDivisor(i, 1);
      gl.vertexAttribPointer(i, 4, gl[type], true, words * WORD_BYTES, offset);
    }
  }
}
