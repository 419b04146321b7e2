import type { Engine } from '../../core/index.js';
import { seenArea, targetsOf } from '../offscreen/seams.js';
import type { Size } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import type { GpuSurface } from '../webgl/seams.js';

/** A picture in the top left corner of a target. */
export interface Layer extends Readonly<Size> {
  readonly renderer: Renderer;
  readonly surface: GpuSurface;
  readonly engine: Engine;
}

/** What a pass has drawn on its target. */
export function layerOf(renderer: Renderer, engine: Engine): Layer {
  const { width, height } = seenArea(renderer, { x: 0, y: 0, width: 0, height: 0 });
  return { renderer, surface: renderer.surface as GpuSurface, engine, width, height };
}

/** Lends `use` an empty layer, `shrink` times smaller than `beside`. */
export function withSpareLayer(beside: Layer, shrink: number, use: (spare: Layer) => void): void {
  const { renderer, engine } = beside;
  const width = Math.ceil(beside.width / shrink);
  const height = Math.ceil(beside.height / shrink);
  const pool = targetsOf(renderer, engine);
  const target = pool.borrow(renderer, { width, height });
  try {
    use({ renderer, surface: target.begin().surface as GpuSurface, engine, width, height });
  } finally {
    pool.giveBack(target);
  }
}
