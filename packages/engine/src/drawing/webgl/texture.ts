import type { Point, Rect, Size } from '../../core/geometry/index.js';
import type { Frame } from '../../core/graphics/index.js';
import type { Still } from '../../core/graphics/seams.js';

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
  /** Its width and height, and one over each, as a shader takes them. */
  readonly sizes: Float32Array;
  readonly handle: WebGLTexture;
  /** What a frame names it by: the picture that it holds all of, or else itself. */
  image: object = this;
  /** For a picture's texture, the frame in which it was written. */
  lastFrame = -1;
  /** False to read whole texels. */
  isSmooth = true;
  /** False for one that changes too often to be worth them. */
  takesMipmaps = true;
  /** True once it has been drawn shrunk, until `refreshMipmaps`. */
  needsMipmaps = false;
  /** Whoever changes its pixels clears this. */
  hasFreshMipmaps = false;
  /** For a target's texture: copies a frame of it to a real bitmap, which a game can read. */
  readBack: ((frame: Frame) => Still) | undefined;
  readonly #keeper: Keeper;

  constructor(keeper: Keeper, { width, height }: Readonly<Size>) {
    const { gl } = keeper;
    this.#keeper = keeper;
    this.width = width;
    this.height = height;
    this.sizes = Float32Array.of(width, height, 1 / width, 1 / height);
    this.handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    // Unlike `texStorage2D`, this lets mipmaps take their memory only when they are needed.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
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
    this.hasFreshMipmaps = false;
  }

  /** Call it while the texture is bound. */
  refreshMipmaps(): void {
    const { gl } = this.#keeper;
    this.needsMipmaps = false;
    if (this.hasFreshMipmaps) return;
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
    this.hasFreshMipmaps = true;
  }

  /** Gives the memory back. It has the name that an `ImageBitmap` has for that. */
  close(): void {
    this.#keeper.free(this);
  }
}
