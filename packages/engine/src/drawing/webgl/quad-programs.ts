import type { Blend } from './blend-modes.js';
import { FEATURES } from './features.js';
import { fragmentShader } from './fragment-shader.js';
import type { Material } from './material.js';
import { TEXTURE_SLOTS, createProgram } from './program.js';
import { vertexShader } from './vertex-shader.js';

/** Past this many, the one that was used longest ago is compiled again when it next comes up. */
const MAX_PROGRAMS = 128;
const UNIFORMS = [
  'bitmapSize',
  'sheetSizes',
  'turnedClips',
  'turnedClipCount',
  'backdropCorner',
] as const;

export interface QuadProgram {
  readonly handle: WebGLProgram;
  readonly uniforms: Record<(typeof UNIFORMS)[number], WebGLUniformLocation | null>;
  readonly features: number;
  readonly mix: string | undefined;
  readonly material: Material | undefined;
  lastUse: number;
}

/** How many textures quads can show in one draw call. A blend mode's backdrop takes one. */
export function slotsFor(blend: Blend, material: Material | undefined): number {
  return (material?.slots ?? TEXTURE_SLOTS) - (blend.mix ? 1 : 0);
}

/** The programs that draw quads. Each is compiled when it is first needed. */
export class QuadPrograms {
  readonly #gl: WebGL2RenderingContext;
  readonly #all: QuadProgram[] = [];
  #uses = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Has WebGL use the program for these. */
  use(features: number, blend: Blend, material?: Material): QuadProgram {
    let program: QuadProgram | undefined;
    for (let i = 0; i < this.#all.length && !program; i++) {
      const each = this.#all[i]!;
      if (each.features === features && each.mix === blend.mix && each.material === material)
        program = each;
    }
    program ??= this.#add(features, blend, material);
    program.lastUse = this.#uses++;
    this.#gl.useProgram(program.handle);
    return program;
  }

  destroy(): void {
    // A program that is in use is not deleted.
    this.#gl.useProgram(null);
    for (const { handle } of this.#all) this.#gl.deleteProgram(handle);
  }

  #add(features: number, blend: Blend, material?: Material): QuadProgram {
    const gl = this.#gl;
    const handle = compile(gl, features, blend, material);
    const uniforms = {} as QuadProgram['uniforms'];
    const program = { handle, uniforms, features, mix: blend.mix, material, lastUse: 0 };
    // WebKit makes no program while the context is lost.
    if (!gl.isContextLost()) {
      for (const name of UNIFORMS) uniforms[name] = gl.getUniformLocation(handle, name);
      gl.useProgram(handle);
      const units = [...Array(slotsFor(blend, material)).keys()];
      gl.uniform1iv(gl.getUniformLocation(handle, 'sheets'), units);
      gl.uniform1i(gl.getUniformLocation(handle, 'backdrop'), TEXTURE_SLOTS);
    }
    if (this.#all.length === MAX_PROGRAMS) {
      gl.deleteProgram(this.#all.sort((a, b) => b.lastUse - a.lastUse).pop()!.handle);
    }
    this.#all.push(program);
    return program;
  }
}

function compile(
  gl: WebGL2RenderingContext,
  features: number,
  blend: Blend,
  material?: Material,
): WebGLProgram {
  let head = '#version 300 es\n';
  for (const [name, bit] of Object.entries(FEATURES)) head += `#define ${name} ${features & bit}\n`;
  try {
    return createProgram(
      gl,
      head + vertexShader(material),
      head + fragmentShader(slotsFor(blend, material), blend, material),
    );
  } catch (error) {
    throw material?.explain?.((error as Error).message) ?? error;
  }
}
