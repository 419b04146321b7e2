// Makes the WebGL calls for a run of quads that a batch has gathered.

import { blendOf, type Blend } from './blend-modes.js';
import { Extent } from './extent.js';
import { FEATURES } from './features.js';
import { MAX_VECTORS, type Material } from './material.js';
import type { Output } from './output.js';
import { TEXTURE_SLOTS } from './program.js';
import { QuadPrograms, type QuadProgram } from './quad-programs.js';
import { FILL, SHAPE, WORDS } from './quad-words.js';
import type { Texture } from './texture.js';

/** The first word of each input of the vertex shader. A material's vectors follow. */
const INPUTS = [0, 4, 8, 12, 13];
/** The inputs that start at these words are four bytes, and the others four floats. */
const COLORS = [12, 13];
const WORD_BYTES = 4;

/** Quads that one program can draw. */
export interface Run {
  readonly blend: Blend;
  readonly material: Material | undefined;
  readonly features: number;
  readonly quads: Float32Array;
  /** How many numbers each quad has. */
  readonly words: number;
  readonly count: number;
  /** The textures that they show. */
  readonly slots: readonly (Texture | undefined)[];
}

export class QuadDrawer {
  readonly #gl: WebGL2RenderingContext;
  readonly #programs: QuadPrograms;
  readonly #quadBuffer: WebGLBuffer;
  readonly #framebuffer: WebGLFramebuffer;
  /** Reads whole texels, whatever the texture's own filter is. */
  readonly #nearest: WebGLSampler;
  /** A copy of what lies behind a quad, for the blend modes that read it. */
  readonly #backdrop: WebGLTexture;
  readonly #sheetSizes = new Float32Array((SHAPE + 1) * 4).fill(1);
  /** One white quad over the whole bitmap. */
  readonly #white = new Float32Array(WORDS).fill(1, 6, 12);
  readonly #extent = new Extent();
  /** The left, bottom, width and height of the present scissor, as WebGL counts them. */
  readonly #area = new Int32Array(4);
  // What WebGL was last told: the words of a quad, and how many textures there are.
  #words = 0;
  #boundCount = TEXTURE_SLOTS;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#programs = new QuadPrograms(gl);
    this.#quadBuffer = gl.createBuffer();
    this.#framebuffer = gl.createFramebuffer();
    this.#backdrop = gl.createTexture();
    this.#nearest = gl.createSampler();
    new Int32Array(this.#white.buffer)[12] = 0xffffff | (FILL << 24);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#quadBuffer);
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
    // Metal takes `flat` numbers from a triangle's first corner. To give the last, as WebGL
    // otherwise must, the browser would rebuild the indices of every draw call.
    const provoking = gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    // WebKit makes no sampler while the context is lost.
    if (gl.isContextLost()) return;
    gl.samplerParameteri(this.#nearest, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.samplerParameteri(this.#nearest, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.samplerParameteri(this.#nearest, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(this.#nearest, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  draw(run: Run, output: Output): void {
    const { blend } = run;
    this.aimAt(output);
    this.#bindTextures(run.slots);
    if (blend.mix) return this.#drawOneByOne(run, output);
    if (blend.fillsHoles && !output.isOpaque) return this.#multiplyOverHoles(run, output);
    this.#useProgramOf(run, output);
    this.#gl.blendFunc(this.#gl[blend.source], this.#gl[blend.behind]);
    this.#drawPart(run, 0, run.count);
  }

  /** Has WebGL draw on `output`, within its upright clips. */
  aimAt(output: Output): void {
    this.attach(output.texture);
    this.#gl.viewport(0, 0, output.width, output.height);
    this.#cutTo(output.scissor, output);
  }

  /** Has WebGL draw on and read from `texture`, or else the screen. */
  attach(texture: Texture | undefined): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture ? this.#framebuffer : null);
    if (!texture) return;
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.handle, 0);
    texture.hasFreshMipmaps = false;
  }

  destroy(): void {
    const gl = this.#gl;
    this.#programs.destroy();
    gl.deleteBuffer(this.#quadBuffer);
    gl.deleteFramebuffer(this.#framebuffer);
    gl.deleteTexture(this.#backdrop);
    gl.deleteSampler(this.#nearest);
  }

  /** For a blend mode that reads what lies behind, which the quad before may have changed. */
  #drawOneByOne(run: Run, output: Output): void {
    const gl = this.#gl;
    const area = this.#area;
    const { uniforms } = this.#useProgramOf(run, output);
    const format = output.isOpaque ? gl.RGB : gl.RGBA;
    gl.blendFunc(gl[run.blend.source], gl[run.blend.behind]);
    gl.bindTexture(gl.TEXTURE_2D, this.#backdrop);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    for (let i = 0; i < run.count; i++) {
      this.#cutToQuads(run, output, i, 1);
      if (!(area[2] && area[3])) continue;
      gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, area[0]!, area[1]!, area[2], area[3], 0);
      gl.uniform2i(uniforms.backdropCorner, area[0]!, area[1]!);
      this.#drawPart(run, i, 1);
    }
  }

  /**
   * Where nothing lies behind, 'multiply' shows the quad as it is, just as it does on white. So
   * white goes behind the colors for as long as the quads are drawn, and alpha keeps count of it.
   */
  #multiplyOverHoles(run: Run, output: Output): void {
    const gl = this.#gl;
    this.#cutToQuads(run, output, 0, run.count);
    this.#drawWhiteBehind(output);
    this.#useProgramOf(run, output);
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#drawPart(run, 0, run.count);
    gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT);
    this.#drawWhiteBehind(output);
    gl.blendEquation(gl.FUNC_ADD);
  }

  #drawWhiteBehind(output: Output): void {
    const gl = this.#gl;
    this.#white[0] = output.width;
    this.#white[3] = output.height;
    this.#setSizes(this.#programs.use(0, blendOf('source-over')), output);
    this.#layOut(WORDS);
    gl.blendFuncSeparate(gl.ONE_MINUS_DST_ALPHA, gl.ONE, gl.ZERO, gl.ONE);
    gl.bufferData(gl.ARRAY_BUFFER, this.#white, gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, 1);
  }

  #drawPart({ quads, words }: Run, first: number, count: number): void {
    const gl = this.#gl;
    this.#layOut(words);
    gl.bufferData(gl.ARRAY_BUFFER, quads, gl.STREAM_DRAW, first * words, count * words);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  #useProgramOf({ features, blend, material }: Run, output: Output): QuadProgram {
    const gl = this.#gl;
    if (output.turnedCount) features |= FEATURES.TURNED_CLIPS;
    if (blend.isUnbounded) features |= FEATURES.UNBOUNDED | FEATURES.SOFT_EDGES | FEATURES.FRAMES;
    if (material?.fragment) features |= FEATURES.FRAMES;
    const program = this.#programs.use(features, blend, material);
    const { uniforms } = program;
    this.#setSizes(program, output);
    if (uniforms.turnedClips) {
      gl.uniformMatrix3x2fv(uniforms.turnedClips, false, output.turnedClips);
      gl.uniform1i(uniforms.turnedClipCount, output.turnedCount);
    }
    if (!gl.isContextLost()) material?.prepare?.(gl, program.handle);
    return program;
  }

  #setSizes({ uniforms }: QuadProgram, { width, height, texture }: Output): void {
    this.#gl.uniform3f(uniforms.bitmapSize, width, height, texture ? 1 : -1);
    this.#gl.uniform4fv(uniforms.sheetSizes, this.#sheetSizes);
  }

  #bindTextures(slots: Run['slots']): void {
    const gl = this.#gl;
    let count = 0;
    // One that stayed bound might be drawn on next, which WebGL refuses.
    for (let slot = 0; slots[slot] || slot < this.#boundCount; slot++) {
      const texture = slots[slot];
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, texture?.handle ?? null);
      gl.bindSampler(slot, texture?.isSmooth === false ? this.#nearest : null);
      if (!texture) continue;
      if (texture.needsMipmaps) texture.refreshMipmaps();
      this.#sheetSizes.set(texture.sizes, slot * 4);
      count++;
    }
    this.#boundCount = count;
    // Uploads bind their texture to a unit that no quad reads.
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
  }

  /** Has WebGL draw only on the pixels that some of a run's quads can reach. */
  #cutToQuads({ quads, words }: Run, output: Output, first: number, count: number): void {
    const extent = this.#extent;
    extent.clear();
    for (let at = first * words; at < (first + count) * words; at += words) {
      extent.addQuad(quads, at);
    }
    const { scissor } = output;
    const edges = this.#area;
    edges[0] = Math.max(scissor[0]!, Math.floor(extent.left));
    edges[1] = Math.max(scissor[1]!, Math.floor(extent.top));
    edges[2] = Math.min(scissor[2]!, Math.ceil(extent.right));
    edges[3] = Math.min(scissor[3]!, Math.ceil(extent.bottom));
    this.#cutTo(edges, output);
  }

  /** `edges` are the left, top, right and bottom. */
  #cutTo(edges: Int32Array, { texture, height }: Output): void {
    const area = this.#area;
    const top = edges[1]!;
    area[0] = edges[0]!;
    area[2] = Math.max(0, edges[2]! - area[0]);
    area[3] = Math.max(0, edges[3]! - top);
    // The screen's rows run upward; a texture's are stored from the top, as pictures are.
    area[1] = texture ? top : height - top - area[3];
    this.#gl.scissor(area[0], area[1], area[2], area[3]);
  }

  /** Tells WebGL where the inputs lie in a quad of so many words. */
  #layOut(words: number): void {
    if (words === this.#words) return;
    this.#words = words;
    const gl = this.#gl;
    for (let i = 0; i < INPUTS.length + MAX_VECTORS; i++) {
      const word = INPUTS[i] ?? WORDS + (i - INPUTS.length) * 4;
      const type = COLORS.includes(word) ? gl.UNSIGNED_BYTE : gl.FLOAT;
      // One that lies past the quad's end is not read, but must still point into the buffer.
      const offset = word < words ? word : 0;
      gl.enableVertexAttribArray(i);
      gl.vertexAttribDivisor(i, 1);
      gl.vertexAttribPointer(i, 4, type, true, words * WORD_BYTES, offset * WORD_BYTES);
    }
  }
}

/** TypeScript does not know this extension. */
interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}
