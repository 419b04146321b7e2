/** The most `vec4`s that a material can have for each quad. */
export const MAX_VECTORS = 8;
/** The location of the first of them, as an input of the vertex shader. */
export const FIRST_VECTOR = 5;

/**
 * Another way to place or color quads: that of effects, shapes or swarms. Each brings its own, so a
 * game ships only those that it uses. Quads that follow each other with one share a draw call.
 */
export interface Material {
  /** GLSL that defines `void adjust(inout Quad quad)`, which runs first. See `vertex-shader.ts`. */
  readonly vertex: string;
  /**
   * GLSL that defines `vec4 material()`: this pixel's color, with alpha multiplied in. Edges and clips
   * apply afterward. It may use what `fragment-shader.ts` has. Default: `readPixel() * quadColor`.
   */
  readonly fragment?: string;
  /** The `vec4`s of the next quad, which follow its own words. */
  readonly numbers?: Float32Array;
  /** How many texture units the quads may use. The rest of the first 16 are its own. Default 16. */
  readonly slots?: number;
  /** Sets the uniforms that its quads share, before each draw call. */
  prepare?(gl: WebGL2RenderingContext, program: WebGLProgram): void;
  /** The error to throw for what the compiler said. */
  explain?(log: string): Error;
}
