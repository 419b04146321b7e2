import type { Point, Rect, Size } from '../../core/geometry/index.js';
import * as GL from './constants.js';
import { UNIT } from './patch.js';

/** Whoever keeps count of textures, and ends them. */
interface Keeper {
  readonly gl: WebGL2RenderingContext;
  free(texture: Texture): void;
}

/** Pixels on the GPU, with their alpha multiplied in. It stands in for the `image` of a frame. */
export class Texture implements Size {
  declare readonly width: number;
  declare readonly height: number;
  declare readonly handle: WebGLTexture;
  /** What a frame names it by: the picture that it holds all of, or else itself. */
  image: object = this;
  /** For a picture's texture, the frame in which it was written. */
  declare lastFrame: number;
  readonly #keeper: Keeper;

  constructor(keeper: Keeper, { width, height }: Readonly<Size>) {
    const { gl } = (this.#keeper = keeper);
    this.width = width;
    this.height = height;
    gl.bindTexture(GL.TEXTURE_2D, (this.handle = gl.createTexture()));
    gl.texStorage2D(GL.TEXTURE_2D, 1, GL.RGBA8, width, height);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.LINEAR);
  }

  /** Fills `area` (by default from the top left) with what lies at `from` on a canvas. */
  write(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    area: Size & Partial<Rect>,
    from: Point = UNIT,
  ): void {
    const { gl } = this.#keeper;
    const { x = 0, y = 0, width, height } = area;
    gl.pixelStorei(GL.UNPACK_SKIP_PIXELS, from.x);
    gl.pixelStorei(GL.UNPACK_SKIP_ROWS, from.y);
    gl.bindTexture(GL.TEXTURE_2D, this.handle);
    gl.texSubImage2D(GL.TEXTURE_2D, 0, x, y, width, height, GL.RGBA, GL.UNSIGNED_BYTE, canvas);
  }

  /** Gives the memory back. It has the name that an `ImageBitmap` has for that. */
  close(): void {
    this.#keeper.free(this);
  }
}
