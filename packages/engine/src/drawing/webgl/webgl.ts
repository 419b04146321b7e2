import { askOutside, type Engine, type RendererChoice } from '../../core/index.js';
import { rendererOf } from '../../core/seams.js';
import { Gpu } from './gpu.js';
import { GpuSurface } from './gpu-surface.js';

/** The options of `webgl`. */
export interface WebglOptions {
  /** True takes WebGL even where it runs in software, as tests need. Default false. */
  force?: boolean;
}

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/**
 * For the engine's `renderer` option: draws with WebGL 2. Where that is missing or runs in
 * software, the game gets Canvas 2D; `usesWebgl` tells which.
 */
export function webgl({ force = false }: WebglOptions = {}): RendererChoice {
  return {
    name: 'webgl',
    create({ canvas, signal }, smoothing, isOpaque) {
      const settings: WebGLContextAttributes = { alpha: !isOpaque, antialias: false, depth: false };
      const gl = isWorthUsing(force) && canvas!.getContext('webgl2', settings);
      return gl ? new GpuSurface(new Gpu(gl, signal, smoothing), smoothing, isOpaque) : undefined;
    },
  };
}

/** True when the engine draws with WebGL; false on Canvas 2D and when headless. A recording keeps it. */
export function usesWebgl(engine: Engine): boolean {
  const renderer = rendererOf(engine);
  return askOutside(engine, 'webgl', '', () => renderer?.surface instanceof GpuSurface);
}

/** It asks a spare canvas, because one that has given a WebGL context gives no 2D one. */
function isWorthUsing(force: boolean): boolean {
  if (!globalThis.WebGL2RenderingContext) return false;
  const spare = document.createElement('canvas');
  const gl = spare.getContext('webgl2', { failIfMajorPerformanceCaveat: !force });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) as string;
  // A page may hold only a few contexts, and the oldest would be taken from a game.
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return force || !SOFTWARE.test(name);
}
