import * as GL from './constants.js';

/** How many textures a batch can read: the least that WebGL 2 promises. Later units are free. */
export const TEXTURE_SLOTS = 16;

/** Throws what the compiler says, unless the context has been lost. */
export function createProgram(
  gl: WebGL2RenderingContext,
  vertexSource: string,
  fragmentSource: string,
): WebGLProgram {
  const program = gl.createProgram();
  let log = '';
  for (const source of [vertexSource, fragmentSource]) {
    const shader = gl.createShader(source === vertexSource ? GL.VERTEX_SHADER : GL.FRAGMENT_SHADER);
    if (!shader) return program;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, GL.LINK_STATUS) || gl.isContextLost()) return program;
  log ||= gl.getProgramInfoLog(program)!;
  gl.deleteProgram(program);
  throw new Error(log);
}
