import type { Matrix } from '../../core/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { Sheet } from '../views/seams.js';
import type { GpuSurface } from '../webgl/seams.js';
import { CanvasStrips } from './canvas-strips.js';
import { GpuStrips } from './gpu-strips.js';
import { Mesh } from './mesh.js';
import { Path } from './path.js';
import type { Strip } from './strip.js';
import { swatchOf } from './swatch.js';

/** Draws all the strips of one engine, one at a time. */
class StripPainter {
  readonly path = new Path();
  readonly #curve = new Path();
  readonly #mesh = new Mesh();
  readonly #sheet = new Sheet();
  readonly #onCanvas = new CanvasStrips();
  #onGpu: GpuStrips | undefined;

  /** Draws `strip` along `path`, which `space` maps to the bitmap. */
  paint(strip: Strip, space: Matrix, renderer: Renderer): void {
    if (this.path.count < 2 || !(strip.thickness > 0)) return;
    const mesh = this.#mesh;
    const sheet = this.#sheet;
    const brush = this.#brushFor(renderer, strip);
    mesh.margin = brush.margin;
    mesh.build(strip.smooth ? this.#curve.smooth(this.path) : this.path, strip, space);
    if (!(mesh.length > 0 && sheet.cover(renderer, mesh.bounds))) return;
    const ink = strip.image ? swatchOf(strip.image, mesh, renderer) : renderer.color(strip.color);
    if (!ink) return;
    renderer.drawCount++;
    if (brush.canDrawOn(renderer, strip)) return brush.draw(renderer, mesh, ink, strip);

    const { state } = renderer;
    const { tint } = state;
    try {
      mesh.measureFrom(sheet.area);
      brush.draw(sheet.begin(renderer, strip.engine), mesh, ink, strip);
      // The ink has it already.
      state.tint = null;
      sheet.show(renderer);
    } finally {
      state.tint = tint;
      sheet.end();
    }
  }

  #brushFor(renderer: Renderer, { engine }: Strip): CanvasStrips | GpuStrips {
    const { gpu } = renderer.surface as Partial<GpuSurface>;
    return gpu ? (this.#onGpu ??= new GpuStrips(gpu, engine?.signal)) : this.#onCanvas;
  }
}

/** A lost context takes it along, with all that it holds. */
export function painterOf(renderer: Renderer): StripPainter {
  return renderer.pictures.get(StripPainter, createPainter);
}

function createPainter(): StripPainter {
  return new StripPainter();
}
