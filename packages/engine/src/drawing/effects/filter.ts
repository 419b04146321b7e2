// A filter is a fragment shader that reads one layer and writes all of another.

import { Matrix, type Engine } from '../../core/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { copyMatrix } from '../../core/seams.js';
import { onAbort } from '../../core/support/on-abort.js';
import { Recent } from '../offscreen/seams.js';
import { scaleOf, type Layer } from '../views/seams.js';
import { TEXTURE_SLOTS, createProgram, type GpuSurface } from '../webgl/seams.js';
import { explain, takesScale } from './glsl.js';
import { withSpareLayer } from './layer.js';
import { inputsOf, setUniforms, type Input, type Uniforms } from './uniforms.js';

const VERTEX_SHADER = /* glsl */ `#version 300 es
  // Four corners that cover all of the target.
  uniform mat3 waggleToUv;
  uniform vec2 waggleSize;
  out vec2 uv;

  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    uv = (waggleToUv * vec3(corner * waggleSize, 1)).xy;
    gl_Position = vec4(corner * 2. - 1., 0, 1);
  }
`;

const fragmentShader = (source: string): string => /* glsl */ `#version 300 es
  precision highp float;
  in vec2 uv;
  out vec4 color;
  uniform vec2 size;
  ${takesScale(source) ? 'uniform float scale;' : ''}
  uniform vec2 waggleBox;
  // The layer that is read: its texture, its size, and the map from uv to its pixels.
  uniform sampler2D waggleTexture;
  uniform vec2 waggleSize;
  uniform mat3 waggleFromUv;
  uniform bool waggleIsCutOut;

  // The layer lies in a corner of a pooled texture, so reads are kept half a pixel inside it.
  vec4 wagglePixel(vec2 at) {
    vec2 inside = clamp(at, vec2(.5), waggleSize - .5);
    return textureLod(waggleTexture, inside / vec2(textureSize(waggleTexture, 0)), 0.);
  }

  vec4 picture(vec2 at) {
    vec2 pixel = (waggleFromUv * vec3(at, 1)).xy;
    vec2 past = max(-pixel, pixel - waggleSize);
    return waggleIsCutOut && max(past.x, past.y) > .001 ? vec4(0) : wagglePixel(pixel);
  }

  // So that an error gives the line of the filter's own source.
  #line 1
  ${source}
`;

/** Reads `stride` pixels further on for each that it writes. */
export const RESIZE = /* glsl */ `
  uniform float stride;

  void main() {
    color = wagglePixel(gl_FragCoord.xy * stride);
  }
`;

/** Past this many different sources, the stalest is compiled again when it next comes up. */
const MAX_PROGRAMS = 64;
const GIVEN = /^(waggle[A-Z]|size$)/;
const CLEAR = [0, 0, 0, 0];
/** Working space for one call. */
const scratch = /* @__PURE__ */ new Matrix();

interface Program {
  readonly handle: WebGLProgram;
  /** The uniforms that the engine sets, and those of the source itself. */
  readonly given: readonly Input[];
  readonly own: readonly Input[];
}

export function filterInPlace(source: string, layer: Layer, uniforms: Uniforms): void {
  withSpareLayer(layer, layer, (spare) => {
    runFilter(RESIZE, layer, spare, { stride: 1 });
    runFilter(source, spare, layer, uniforms);
  });
}

/**
 * Draws `from` over all of `to` through `source`: in its place, or with `isAdded`, on top. `uv`
 * holds only where the two have one size.
 */
export function runFilter(
  source: string,
  from: Layer,
  to: Layer,
  uniforms: Uniforms,
  isAdded = false,
): void {
  const read = from.renderer.surface as GpuSurface;
  const { gpu, output } = to.renderer.surface as GpuSurface;
  const { gl, batch } = gpu;
  read.end();
  const { handle, given, own } = programFor(source, to.renderer, to.engine);
  gl.useProgram(handle);
  setUniforms(gpu, given, describe(from));
  setUniforms(gpu, own, uniforms);
  gl.bindTexture(gl.TEXTURE_2D, read.output.texture!.handle);
  batch.drawer.attach(output.texture);
  gl.viewport(0, 0, to.width, to.height);
  gl.scissor(0, 0, to.width, to.height);
  // So a pixel that the shader discards is clear.
  if (!isAdded) gl.clearBufferfv(gl.COLOR, 0, CLEAR);
  gl.blendFunc(gl.ONE, isAdded ? gl.ONE : gl.ZERO);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  // Left there, it could be both read and drawn on by a later filter, which WebGL refuses.
  gl.bindTexture(gl.TEXTURE_2D, null);
}

function describe({ space, box, width, height, isCutOut = false }: Layer): Uniforms {
  const fromUv = copyMatrix(space, scratch);
  ({ x: fromUv.e, y: fromUv.f } = space.point(box));
  fromUv.a *= box.width;
  fromUv.b *= box.width;
  fromUv.c *= box.height;
  fromUv.d *= box.height;
  const columns = ({ a, b, c, d, e, f }: Matrix): number[] => [a, b, 0, c, d, 0, e, f, 1];
  const { a, b, c, d } = fromUv;
  return {
    size: [Math.sqrt(a * a + b * b), Math.sqrt(c * c + d * d)],
    scale: scaleOf(space),
    waggleBox: [box.width, box.height],
    waggleSize: [width, height],
    waggleIsCutOut: isCutOut,
    waggleFromUv: columns(fromUv),
    waggleToUv: columns(fromUv.invert()),
  };
}

/** Throws for a source that does not compile. */
export function programFor(source: string, renderer: Renderer, engine: Engine | null): Program {
  const { gl } = (renderer.surface as GpuSurface).gpu;
  const { pictures } = renderer;
  const programs = pictures.get(programFor, () => {
    const made = new Recent<Program>(MAX_PROGRAMS, ({ handle }) => gl.deleteProgram(handle));
    const { losses } = pictures;
    onAbort(engine?.signal, () => losses === pictures.losses && made.clear());
    return made;
  });
  return programs.get(gl, source) ?? programs.add(gl, source, compile(gl, source));
}

function compile(gl: WebGL2RenderingContext, source: string): Program {
  let handle: WebGLProgram;
  try {
    handle = createProgram(gl, VERTEX_SHADER, fragmentShader(source));
  } catch (error) {
    throw explain(source, (error as Error).message);
  }
  // WebKit makes no program while the context is lost.
  if (gl.isContextLost()) return { handle, given: [], own: [] };
  gl.useProgram(handle);
  gl.uniform1i(gl.getUniformLocation(handle, 'waggleTexture'), TEXTURE_SLOTS);
  const inputs = inputsOf(gl, handle).filter(({ name }) => name !== 'waggleTexture');
  const isGiven = ({ name }: Input): boolean =>
    name === 'scale' ? takesScale(source) : GIVEN.test(name);
  return { handle, given: inputs.filter(isGiven), own: inputs.filter((input) => !isGiven(input)) };
}
