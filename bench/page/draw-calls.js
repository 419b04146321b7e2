// With no GPU, WebGL's draw calls would take far longer than any engine's own work. So they can be
// turned into nothing, for every engine alike. Uploads and all other calls still happen.

export const drawCalls = { areMuted: false, count: 0 };

const NAMES = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of NAMES.filter((name) => prototype[name])) {
    const draw = prototype[name];
    prototype[name] = function (a, b, c, d, e) {
      drawCalls.count++;
      if (!drawCalls.areMuted) draw.call(this, a, b, c, d, e);
    };
  }
}

// WebGL 1 draws instances through an extension.
const { getExtension } = WebGLRenderingContext.prototype;
WebGLRenderingContext.prototype.getExtension = function (name) {
  const extension = getExtension.call(this, name);
  if (name === 'ANGLE_instanced_arrays' && extension) {
    for (const method of ['drawArraysInstancedANGLE', 'drawElementsInstancedANGLE']) {
      const draw = Object.getPrototypeOf(extension)[method];
      extension[method] = (a, b, c, d, e) =>
        drawCalls.areMuted || draw.call(extension, a, b, c, d, e);
    }
  }
  return extension;
};
