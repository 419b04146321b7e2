import type { Point, Rect, Size } from '../../core/geometry/index.js';

const TOP_LEFT: Point = { x: 0, y: 0 };

/** Whoever keeps count of textures, and ends them. */
interface Keeper {
  readonly gl: WebGL2RenderingContext;
  free(texture: Texture): void;
}

/** Pixels on the GPU, with their alpha multiplied in. It stands in for the `image` of a frame. */
export class Texture implements Size {
  readonly width: number;
  readonly height: number;
  readonly handle: WebGLTexture;
  /** What a frame names it by: the picture that it holds all of, or else itself. */
  image: object = this;
  /** For a picture's texture, the frame in which it was written. */
  lastFrame = -1;
  readonly #keeper: Keeper;

  constructor(keeper: Keeper, { width, height }: Readonly<Size>) {
    const { gl } = keeper;
    this.#keeper = keeper;
    this.width = width;
    this.height = height;
    this.handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }

  /** Fills `area` (by default from the top left) with what lies at `from` on a canvas. */
  write(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    area: Size & Partial<Rect>,
    from: Point = TOP_LEFT,
  ): void {
    const { gl } = this.#keeper;
    const { x = 0, y = 0, width, height } = area;
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, from.x);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, from.y);
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
  }

  /** Gives the memory back. It has the name that an `ImageBitmap` has for that. */
  close(): void {
    this.#keeper.free(this);
  }
}
