// What targets on a canvas and on the GPU share.

import type { Size } from '../../core/geometry/index.js';
import type { Frame } from '../../core/graphics/index.js';
import { Renderer, type Surface } from '../../core/graphics/seams.js';

/** Makes a renderer like `parent` on a target's surface, and returns the target's `begin`. */
export function rendererBeside(
  parent: Renderer,
  surface: Surface,
  size: Readonly<Size>,
): () => Renderer {
  const renderer = new Renderer(surface, parent.smoothing, parent.pictures);
  return () => {
    renderer.begin('transparent', size);
    // Whoever borrowed it last may have left these changed.
    renderer.state.matrix.reset();
    renderer.state.alpha = 1;
    renderer.state.tint = null;
    return renderer;
  };
}

/** Makes a target's own frame show its top left `size`. */
export function cropFrame(frame: Frame, { width, height }: Readonly<Size>): Frame {
  const whole: Size = frame;
  const source: Size = frame.source;
  whole.width = source.width = width;
  whole.height = source.height = height;
  return frame;
}
