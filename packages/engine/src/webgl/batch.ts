// Gathers quads, and sends as many as it can to the GPU in one call. Only another output, clip or
// blend mode, or a seventeenth texture, ends a batch.

import type { Matrix } from '../core/index.js';
import type { Shade } from '../core/seams.js';
import type { Rect } from '../geometry/index.js';
import { BLENDS } from './blend-modes.js';
import type { Output } from './output.js';
import { TEXTURE_SLOTS, createProgram } from './program.js';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders.js';
import type { Texture } from './texture.js';

/** The 32-bit numbers of one quad: twelve floats, then two colors. */
const WORDS = 14;
const FIRST_CAPACITY = 1024;
const MAX_CAPACITY = 65_536;
/** Added to a slot's number, this has the shader mix neighboring texels. */
const SMOOTH = 128;

/** How the next quads look. A surface keeps one, and changes it as it goes. */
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
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #buffer: WebGLBuffer;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #screen: WebGLUniformLocation | null;
  readonly #clips: WebGLUniformLocation | null;
  readonly #clipCount: WebGLUniformLocation | null;
  #floats = new Float32Array(FIRST_CAPACITY * WORDS);
  #integers = new Int32Array(this.#floats.buffer);
  /** How many of those numbers are in use. */
  #length = 0;
  #output: Output | undefined;
  #blendMode = '';
  /** True when one quad must land before the next can be blended. */
  #isOneAtATime = false;
  readonly #slots: (Texture | undefined)[] = [];
  #slotCount = 0;
  #boundCount = TEXTURE_SLOTS;
  readonly #warnedOf = new Set<string>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    const program = (this.#program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER));
    const locate = (name: string): WebGLUniformLocation | null =>
      gl.getUniformLocation(program, name);
    this.#screen = locate('screen');
    this.#clips = locate('clips');
    this.#clipCount = locate('clipCount');
    gl.useProgram(program);
    gl.uniform1iv(locate('textures'), [...Array(TEXTURE_SLOTS).keys()]);
    this.#framebuffer = gl.createFramebuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#buffer = gl.createBuffer()));
    [0, 16, 32, 48, 52].forEach((offset, index) => {
      const isColor = index > 2;
      gl.enableVertexAttribArray(index);
      gl.vertexAttribDivisor(index, 1);
      gl.vertexAttribPointer(
        index,
        4,
        isColor ? gl.UNSIGNED_BYTE : gl.FLOAT,
        isColor,
        WORDS * 4,
        offset,
      );
    });
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.#endBinding();
  }

  /** Adds a quad that shows `source` of a texture, or with no texture, the brush's own color. */
  add(brush: Brush, texture: Texture | undefined, source: Readonly<Rect>): void {
    const { patch, shade } = brush;
    if (
      brush.output !== this.#output ||
      brush.blendMode !== this.#blendMode ||
      this.#isOneAtATime
    ) {
      this.#restart(brush);
    }
    if (this.#length === this.#floats.length) this.#makeRoom();
    const slot = texture ? (texture.slot < 0 ? this.#bind(texture) : texture.slot) : TEXTURE_SLOTS;

    const floats = this.#floats;
    const at = this.#length;
    floats[at] = patch.a;
    floats[at + 1] = patch.b;
    floats[at + 2] = patch.c;
    floats[at + 3] = patch.d;
    floats[at + 4] = patch.e;
    floats[at + 5] = patch.f;
    floats[at + 6] = brush.alpha * shade.alpha;
    floats[at + 7] = shade.gain;
    floats[at + 8] = source.x;
    floats[at + 9] = source.y;
    floats[at + 10] = source.width;
    floats[at + 11] = source.height;
    this.#integers[at + 12] = shade.color | ((brush.isSmooth ? slot + SMOOTH : slot) << 24);
    this.#integers[at + 13] = shade.cover | (shade.covered << 24);
    this.#length = at + WORDS;
  }

  /** Draws what has been gathered. Call it before changing a clip, or a texture that may be in it. */
  flush(): void {
    if (!this.#length) return;
    const gl = this.#gl;
    const output = this.#output!;
    const blend = BLENDS[this.#blendMode] ?? BLENDS['source-over']!;
    const count = this.#length / WORDS;
    gl.useProgram(this.#program);
    this.aimAt(output);
    // One that stayed bound might be drawn on next, which WebGL refuses.
    for (let slot = 0; slot < Math.max(this.#slotCount, this.#boundCount); slot++) {
      const texture = this.#slots[slot];
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, texture ? texture.handle : null);
      if (texture) texture.slot = -1;
      this.#slots[slot] = undefined;
    }
    this.#endBinding();
    gl.uniform4f(this.#screen, output.width, output.height, output.texture ? 1 : -1, blend[2] ?? 0);
    gl.uniform1i(this.#clipCount, output.turnedCount);
    if (output.turnedCount) gl.uniformMatrix3x2fv(this.#clips, false, output.turnedClips);
    gl.bufferData(gl.ARRAY_BUFFER, this.#floats, gl.STREAM_DRAW, 0, this.#length);
    if (this.#isOneAtATime) {
      // Multiplying gives nothing where nothing lies behind, so a second pass fills that in.
      gl.blendFuncSeparate(blend[0], blend[1], gl.ZERO, gl.ONE);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
      gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
    } else gl.blendFunc(blend[0], blend[1]);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    this.#boundCount = this.#slotCount;
    this.#length = this.#slotCount = 0;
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
    this.#blendMode = blendMode;
    this.#isOneAtATime = blendMode === 'multiply' && !output.isOpaque;
    if (BLENDS[blendMode] || this.#warnedOf.has(blendMode)) return;
    this.#warnedOf.add(blendMode);
    console.warn(`WebGL has no blend mode '${blendMode}', and draws it as 'source-over'.`);
  }

  #makeRoom(): void {
    if (this.#length === MAX_CAPACITY * WORDS) return this.flush();
    const integers = new Int32Array(this.#length * 2);
    integers.set(this.#integers);
    this.#integers = integers;
    this.#floats = new Float32Array(integers.buffer);
  }

  #bind(texture: Texture): number {
    if (this.#slotCount === TEXTURE_SLOTS) this.flush();
    this.#slots[this.#slotCount] = texture;
    return (texture.slot = this.#slotCount++);
  }

  /** Uploads bind their texture to a unit that no shader reads. */
  #endBinding(): void {
    this.#gl.activeTexture(this.#gl.TEXTURE0 + TEXTURE_SLOTS);
  }
}
