/** The most `vec4`s that a material can have for each quad. */
export const MAX_VECTORS = 8;

/** Another way to color quads. Those that follow each other with one material share a draw call. */
export interface Material {
  /**
   * GLSL that defines `vec4 material()`: this pixel's color, with alpha multiplied in. The quad's
   * tint, edges and clips apply afterward. It may use `quadUv`, `quadFrame`, `readTexel` and
   * `readFrame` (see `fragment-shader.ts`), and the quad's own `quadNumbers0`, `quadNumbers1`…
   */
  readonly source: string;
  /** How many of those `vec4`s each quad has. */
  readonly vectors: number;
  /** How many texture units the quads may use. The rest of the first 16 are its own. Default 16. */
  readonly slots?: number;
  /** Sets the uniforms that its quads share, before each draw call. */
  prepare?(gl: WebGL2RenderingContext, program: WebGLProgram): void;
  /** The error to throw for what the compiler said. */
  explain?(log: string): Error;
}
