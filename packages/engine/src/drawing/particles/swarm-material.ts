// On WebGL a swarm's numbers go to the GPU as they are. Each look is first added to the batch as a
// whole quad, and the vertex shader takes from that what the swarm's short quads lack.
//
// It also rounds their edges, which `fitQuad` does for every other quad. Calling that for each
// particle doubles the time of `bench/browser/webgl-particles.js`.

import { TEXTURE_SLOTS, WORDS, type Material } from '../webgl/seams.js';

export class SwarmMaterial implements Material {
  readonly vertex = /* glsl */ `
    // The words of one whole quad, in pairs, for each of the swarm's looks.
    uniform ivec2 looks[${(TEXTURE_SLOTS * WORDS) / 2}];

    vec4 unpackColor(int bytes) {
      return vec4((ivec4(bytes) >> ivec4(0, 8, 16, 24)) & 255) / 255.;
    }

    void adjust(inout Quad quad) {
      // An upright quad's edges are rounded as the renderer does, never to less than a pixel.
      if (inSides.yz == vec2(0)) {
        quad.origin = floor(inOrigin.xy + .5001);
        vec2 size = floor(inOrigin.xy + inSides.xw + .5001) - quad.origin;
        size += max(abs(sign(inSides.xw)) - abs(size), 0.);
        quad.sides = mat2(size.x, 0, 0, size.y);
      }
      int look = int(inOrigin.w) * ${WORDS / 2};
      quad.alpha *= intBitsToFloat(looks[look + 3].x);
      quad.gain = intBitsToFloat(looks[look + 3].y);
      quad.source = intBitsToFloat(ivec4(looks[look + 4], looks[look + 5]));
      quad.shade = unpackColor(looks[look + 6].x);
      quad.cover = unpackColor(looks[look + 6].y);
    }
  `;
  /** The batch's words. */
  looks!: Int32Array;
  #program: WebGLProgram | undefined;
  #location: WebGLUniformLocation | null = null;

  prepare(gl: WebGL2RenderingContext, program: WebGLProgram): void {
    // Asking makes a new object each time.
    if (program !== this.#program) this.#location = gl.getUniformLocation(program, 'looks');
    this.#program = program;
    gl.uniform2iv(this.#location, this.looks, 0, TEXTURE_SLOTS * WORDS);
  }
}
