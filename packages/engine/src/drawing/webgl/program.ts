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
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = gl.createShader(type);
    if (!shader) return program;
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertexSource : fragmentSource);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
  log ||= gl.getProgramInfoLog(program)!;
  gl.deleteProgram(program);
  throw new Error(log);
}
