import type { Size } from '../../core/geometry/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { wholeFrame, type Still, type Surface, type Target } from '../../core/graphics/seams.js';
import type { Gpu, GpuSurface, Texture } from '../webgl/seams.js';
import { cropFrame, rendererBeside } from './target-parts.js';

/** A target whose pixels never leave the GPU. The `image` of its frames is a `Texture`. */
export class GpuTarget implements Target {
  readonly #surface: GpuSurface;
  readonly #begin: () => Renderer;
  readonly #size: Size;
  #frame!: Frame;

  constructor(surface: Surface, parent: Renderer, size: Readonly<Size>) {
    this.#surface = surface as GpuSurface;
    this.#size = size;
    this.#begin = rendererBeside(parent, surface, size);
  }

  begin(): Renderer {
    const { output, gpu } = this.#surface;
    if (!output.texture || !gpu.textures.has(output.texture)) {
      output.texture = gpu.textures.create(this.#size);
      output.texture.readBack = (frame) => readBack(gpu, frame);
      this.#frame = wholeFrame(output.texture as unknown as ImageBitmap);
    }
    return this.#begin();
  }

  take(): Still {
    const still = this.peek(this.#size) as Still;
    this.#surface.output.texture = undefined;
    return still;
  }

  peek(size: Readonly<Size>): Frame {
    this.#surface.end();
    return cropFrame(this.#frame, size);
  }

  release(): void {
    this.#surface.release();
  }
}

/** A target's frame as a real bitmap. It makes the page wait for the GPU. */
function readBack({ gl, batch }: Gpu, frame: Frame): Still {
  const { width, height } = frame;
  const pixels = new ImageData(width, height);
  const { data } = pixels;
  batch.flush();
  batch.drawer.attach(frame.image as unknown as Texture);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  // A texture's colors have their alpha multiplied in, and an `ImageData`'s have not.
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const gain = 255 / data[pixel + 3]!;
    for (let channel = 0; channel < 3; channel++) data[pixel + channel]! *= gain;
  }
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  ctx.putImageData(pixels, 0, 0);
  return wholeFrame(ctx.canvas.transferToImageBitmap()) as Still;
}
