// Runs an effect's shader on sprites in the batch. Its uniforms become numbers of each quad, so
// sprites share a draw call however those differ.

import type { Picture, Renderer } from '../../core/graphics/index.js';
import {
  FIRST_VECTOR,
  MAX_VECTORS,
  TEXTURE_SLOTS,
  type GpuSurface,
  type Material,
} from '../webgl/seams.js';
import { apartFromBatch, explain, takesScale, withoutComments } from './glsl.js';
import { setUniforms, valueOf, type Input, type Uniform, type Uniforms } from './uniforms.js';

/** A quad's first numbers tell of its frame. See `prelude`. */
export const FRAME_NUMBERS = 12;
/** Captures the type and the names of a declaration whose values fit in floats. */
const DECLARATION =
  /\buniform\s+(?:(?:low|medium|high)p\s+)?(float|int|bool|[ib]?vec\d|mat\d)\s+([^;]+);/g;

const prelude = (source: string, isSmooth: boolean): string => /* glsl */ `
  // In texels of the sheet: the edges of the frame's own pixels, and its place before it was trimmed.
  #define waggleInk quadNumbers0
  #define waggleWhole quadNumbers1
  // The box's width is negative for a frame that is stored turned.
  #define waggleBox abs(quadNumbers2.xy)
  #define waggleIsTurned (quadNumbers2.x < 0.)
  vec2 uv;
  vec2 size;
  vec4 color;
  ${takesScale(source) ? 'float scale;' : ''}

  // Around the frame's own pixels lies nothing, whatever the sheet has there.
  vec4 waggleTexel(vec2 texel) {
    vec2 past = max(waggleInk.xy - texel, texel - waggleInk.zw);
    vec2 gone = (past - 1e-4) / ${isSmooth ? '(min(waggleWhole.zw / (waggleIsTurned ? size.yx : size), 1.) * .5)' : '1e-4'};
    float share = clamp(1. - max(gone.x, gone.y), 0., 1.);
    return readTexel(clamp(texel, waggleInk.xy + .5, waggleInk.zw - .5), 0.) * share;
  }

  vec4 picture(vec2 at) {
    vec2 texel = waggleWhole.xy + waggleWhole.zw * (waggleIsTurned ? vec2(1. - at.y, at.x) : at);
    #if SHRINKING
      // Mipmaps would mix in the neighbors, so shrunk art is averaged on a grid.
      vec2 reads = clamp(ceil(quadShrink.xy - .01), 1., 8.);
      vec4 sum = vec4(0);
      for (float y = .5; y < reads.y; y++) {
        for (float x = .5; x < reads.x; x++) {
          sum += waggleTexel(texel + (vec2(x, y) / reads - .5) * quadShrink.xy);
        }
      }
      return sum / (reads.x * reads.y);
    #else
      return waggleTexel(texel);
    #endif
  }

  #define main waggleMain
  #line 1
`;

const ending = (source: string, assignments: string): string => /* glsl */ `
  vec4 material() {
    uv = (quadUv - waggleWhole.xy) / waggleWhole.zw;
    if (waggleIsTurned) uv = vec2(uv.y, 1. - uv.x);
    size = quadNumbers2.zw;
    ${takesScale(source) ? 'scale = sqrt(size.x * size.y / (waggleBox.x * waggleBox.y));' : ''}
    ${assignments}
    main();
    return clamp(color, 0., 1.) * quadColor;
  }
`;

export class SpriteMaterial implements Material {
  readonly vertex: string;
  readonly fragment: string;
  readonly numbers: Float32Array;
  readonly slots: number;
  readonly #original: string;
  readonly #gpu: GpuSurface['gpu'];
  /** The uniforms that each quad has for itself, in order, and how many numbers each takes. */
  readonly #lifted: { readonly name: string; readonly length: number }[] = [];
  /** The others: pictures, and what there was no room for. A quad that differs in one starts a new call. */
  readonly #shared: readonly Input[];
  readonly #sharedValues: Record<string, Uniform> = {};

  /** `inputs` are the uniforms that `source` uses. */
  constructor(source: string, inputs: readonly Input[], { surface, smoothing }: Renderer) {
    const { gpu } = surface as GpuSurface;
    let count = FRAME_NUMBERS;
    let assignments = '';
    const nextNumber = (): string => `quadNumbers${count >> 2}[${count++ & 3}]`;
    const declare = (type: string, declarator: string): string => {
      const input = inputs.find(({ name }) => name === /\w+/.exec(declarator)?.[0]);
      const side = Number(/\d/.exec(type) ?? 1);
      const width = type.startsWith('mat') ? side * side : side;
      if (!input || count + width * input.size > MAX_VECTORS * 4)
        return `uniform ${type} ${declarator};`;
      this.#lifted.push({ name: input.name, length: width * input.size });
      for (let i = 0; i < input.size; i++) {
        const element = declarator.includes('[') ? `${input.name}[${i}]` : input.name;
        assignments += `${apartFromBatch(element)} = ${type}(${Array.from({ length: width }, nextNumber)});`;
      }
      return `${type} ${declarator};`;
    };
    const rewritten = withoutComments(source).replace(
      DECLARATION,
      (_, type: string, names: string) =>
        names
          .split(',')
          .map((declarator) => declare(type, declarator))
          .join(''),
    );
    const vectors = Math.ceil(count / 4);
    const eachVector = (write: (index: number) => string): string =>
      Array.from({ length: vectors }, (_, index) => write(index)).join('');
    this.vertex =
      eachVector((i) => `layout(location=${FIRST_VECTOR + i}) in vec4 inNumbers${i};`) +
      eachVector((i) => `flat out vec4 quadNumbers${i};`) +
      `void adjust(inout Quad quad){${eachVector((i) => `quadNumbers${i}=inNumbers${i};`)}}`;
    this.fragment = [
      eachVector((i) => `flat in vec4 quadNumbers${i};`),
      prelude(source, smoothing).trimEnd(),
      apartFromBatch(rewritten),
      ending(source, assignments),
    ].join('\n');
    this.numbers = new Float32Array(vectors * 4);
    this.#original = source;
    this.#gpu = gpu;
    this.#shared = inputs.filter((input) => !this.#lifted.some(({ name }) => name === input.name));
    this.slots = TEXTURE_SLOTS - inputs.filter(({ type }) => type === gpu.gl.SAMPLER_2D).length;
  }

  /** Readies the next quad. Its own values go in `numbers`, after those of its frame. */
  take(uniforms: Uniforms): void {
    const { gl, batch, textures } = this.#gpu;
    for (let i = 0; i < this.#shared.length; i++) {
      const { name, type } = this.#shared[i]!;
      const value = valueOf(uniforms, name);
      if (!isSame(value, this.#sharedValues[name])) batch.flush();
      this.#sharedValues[name] = value;
      // Now, since an upload may flush the batch, and `prepare` is called in the middle of that.
      if (type === gl.SAMPLER_2D)
        textures.textureOf(value as Picture, textures.find(value as Picture));
    }
    for (let i = 0, at = FRAME_NUMBERS; i < this.#lifted.length; i++) {
      const { name, length } = this.#lifted[i]!;
      const value = valueOf(uniforms, name) as number | ArrayLike<number>;
      for (let n = 0; n < length; n++)
        this.numbers[at++] = typeof value === 'object' ? (value[n] ?? 0) : value;
    }
  }

  prepare(gl: WebGL2RenderingContext, program: WebGLProgram): void {
    if (!this.#shared.length) return;
    const inputs = this.#shared.map((input) => ({
      ...input,
      location: gl.getUniformLocation(program, apartFromBatch(input.name)),
    }));
    setUniforms(this.#gpu, inputs, this.#sharedValues);
  }

  explain(log: string): Error {
    return explain(this.#original, log);
  }
}

/** Arrays count by their numbers, since each sprite's effect may have been given its own. */
function isSame(value: Uniform, other: Uniform | undefined): boolean {
  if (value === other) return true;
  const first = value as ArrayLike<number>;
  const second = other as ArrayLike<number> | undefined;
  if (!first.length || first.length !== second?.length) return false;
  for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return false;
  return true;
}
