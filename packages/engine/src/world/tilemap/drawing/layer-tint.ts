import { editFrame } from '../../../drawing/offscreen/seams.js';
import type { Frame, Renderer, Tint } from '../../../core/graphics/index.js';

/** Multiplies pictures by a color as Tiled does: translucent pixels lighten, and text is left alone. */
export class LayerTint implements Tint {
  readonly #color: string;

  constructor(rgb: readonly number[]) {
    this.#color = `rgb(${rgb})`;
  }

  color(color: string): string {
    return color;
  }

  frame(frame: Frame, renderer: Renderer): Frame {
    const copies = renderer.pictures.get(this, createCopies);
    if (!copies.has(frame)) copies.set(frame, this.#recolor(frame, renderer));
    return copies.get(frame)!;
  }

  #recolor(frame: Frame, renderer: Renderer): Frame {
    const { x, y, width, height } = frame.source;
    if (!width || !height) return frame;
    return editFrame(renderer, frame, (ctx) => {
      ctx.globalCompositeOperation = 'multiply';
      ctx.fillStyle = this.#color;
      ctx.fillRect(0, 0, width, height);
      // Multiplying made every pixel opaque.
      ctx.globalCompositeOperation = 'destination-in';
      ctx.drawImage(frame.image, -x, -y);
    });
  }
}

function createCopies(): WeakMap<Frame, Frame> {
  return new WeakMap();
}
