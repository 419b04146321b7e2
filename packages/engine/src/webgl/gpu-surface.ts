import { Matrix, type Entity } from '../core/index.js';
import { SHADE, Shade, mountOf, picturesOf, placementOf, readColor } from '../core/seams.js';
import type { DrawState, Quad, Still, Surface, Swarm, Target } from '../core/seams.js';
import type { Rect, Size } from '../geometry/index.js';
import type { Frame, Renderer, Tint } from '../graphics/index.js';
import { Joystick } from '../input/index.js';
import { snap } from '../support/snap.js';
import type { Brush } from './batch.js';
import * as GL from './constants.js';
import { GpuTarget, readBack } from './gpu-target.js';
import type { Gpu } from './gpu.js';
import { CanvasLayer } from './canvas-layer.js';
import { Sketch, type StampSurface } from './sketch.js';
import { Output } from './output.js';
import { UNIT, placeQuad, placeRect, turnBack } from './patch.js';
import { addPieces } from './pieces.js';
import { isPlainSprite, placeSprite } from './place-sprite.js';
import type { Stamp } from './stamps.js';
import { Texture } from './texture.js';

/** As a source, it tells the shader to leave the quad's fourth corner out. */
const TRIANGLE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Draws with WebGL, on the screen or on a target's texture. */
export class GpuSurface implements Surface, StampSurface {
  declare readonly gpu: Gpu;
  declare readonly output: Output;
  readonly #brush: Brush;
  readonly #smoothing: boolean;
  readonly #white = new Shade([255, 255, 255]);
  /** The latest background, and its channels from 0 to 1 with alpha multiplied in. */
  #background: string | undefined;
  #clearColor!: Float32Array;
  #sketch: Sketch | undefined;
  #layer: CanvasLayer | undefined;
  #contextState!: DrawState;
  #layerTexture: Texture | undefined;
  /** The latest picture and its texture, since the next quad mostly shows the same. */
  #image: object | undefined;
  #texture: Texture | undefined;

  constructor(gpu: Gpu, smoothing: boolean, isOpaque: boolean) {
    this.gpu = gpu;
    this.#smoothing = smoothing;
    this.output = new Output(isOpaque);
    this.#brush = this.#createBrush();
  }

  begin(background: string, { width, height }: Readonly<Size>): void {
    const { gl, batch, palette } = this.gpu;
    this.end();
    if (!this.output.texture) this.gpu.beginFrame();
    this.#image = undefined;
    this.output.reset(width, height);
    this.#layer?.resize(this.output);
    batch.aimAt(this.output);
    if (background !== this.#background) {
      const pixel = readColor((this.#background = background), palette.pixel);
      this.#clearColor = new Float32Array(pixel).map(
        (value, i) => (value / 255) * (i < 3 ? pixel[3]! / 255 : 1),
      );
    }
    gl.clearBufferfv(GL.COLOR, 0, this.#clearColor);
  }

  end(): void {
    this.#layer?.flush();
    this.gpu.batch.flush();
  }

  drawEntity(entity: Entity, renderer: Renderer): boolean {
    if (!isPlainSprite(entity)) return false;
    const { state } = renderer;
    const shade = this.#shadeOf(entity.tint ?? state.tint);
    if (!shade) return false;
    const brush = this.#pickUp(state, shade, this.#smoothing);
    brush.alpha *= Math.min(1, placementOf(entity).alpha);
    brush.blendMode = entity.blendMode ?? state.blendMode;
    return placeSprite(brush.patch, entity, renderer) && this.#addFrame(entity.frame);
  }

  drawSwarm(swarm: Readonly<Swarm>): void {
    this.gpu.batch.flush(swarm);
  }

  drawFrame(quad: Readonly<Quad>, frame: Frame, renderer: Renderer): void {
    const { state } = renderer;
    const shade = this.#shadeOf(state.tint);
    if (!shade) frame = this.#recolor(frame, state.tint!, renderer);
    if (!(quad.width && quad.height)) return;
    const brush = this.#pickUp(state, shade ?? this.#white, this.#smoothing);
    placeQuad(quad, brush.patch);
    if (frame.rotated) turnBack(brush.patch);
    this.#addFrame(frame);
  }

  fillRect(quad: Readonly<Quad>, color: string, state: DrawState): void {
    if (!(quad.width && quad.height)) return;
    const brush = this.#pickUp(state, this.gpu.palette.get(color), false);
    placeQuad(quad, brush.patch);
    this.gpu.batch.add(brush, undefined, UNIT);
  }

  fillTriangle(space: Matrix, color: string, state: DrawState): void {
    const brush = this.#pickUp(state, this.gpu.palette.get(color), false);
    placeRect(space, UNIT, brush.patch);
    this.gpu.batch.add(brush, undefined, TRIANGLE);
  }

  drawStamp({ texture, source, area }: Stamp, sketch: Sketch, color: string): void {
    const { state, stampScale: scale } = sketch;
    const brush = this.#pickUp(state, this.gpu.palette.get(color), true);
    brush.alpha *= sketch.globalAlpha;
    const { patch } = brush;
    const { matrix } = state;
    const isTurned = matrix.b || matrix.c;
    patch.a = matrix.a / scale.a;
    patch.b = matrix.b / scale.a;
    patch.c = matrix.c / scale.d;
    patch.d = matrix.d / scale.d;
    // An upright space starts on a whole pixel, as a context's does.
    patch.e = isTurned ? matrix.e : snap(matrix.e);
    patch.f = isTurned ? matrix.f : snap(matrix.f);
    placeRect(patch, area, patch);
    this.gpu.batch.add(brush, texture, source);
  }

  clip(quad: Readonly<Quad>): void {
    this.end();
    this.output.clip(placeQuad(quad, this.#brush.patch));
  }

  restore(): void {
    this.end();
    this.output.unclip();
  }

  context(state: DrawState): CanvasRenderingContext2D {
    this.#layer ??= new CanvasLayer(this.#smoothing, this.#showCanvas.bind(this));
    this.#layer.resize(this.output);
    this.#contextState = state;
    return this.#layer.surface.context(state);
  }

  plainContext(state: DrawState): CanvasRenderingContext2D {
    const sketch = (this.#sketch ??= new Sketch(this.gpu, this));
    sketch.state = state;
    sketch.globalAlpha = 1;
    return sketch as unknown as CanvasRenderingContext2D;
  }

  drawCustom<T>(draw: (this: T, ctx: CanvasRenderingContext2D) => void, owner: T): void {
    // The stick is on screen in every frame of a phone's game, and is only two plain circles.
    const isStick = draw === Joystick.prototype.draw && !mountOf(owner as Joystick).attached.length;
    if (isStick) draw.call(owner, this.plainContext(this.#contextState));
    else this.#layer!.surface.drawCustom(draw, owner);
  }

  setFont(font: string): void {
    if (this.#sketch) this.#sketch.font = font;
    this.#layer?.surface.setFont(font);
  }

  measureText(text: string, font: string): number {
    return this.gpu.stamps.measurer.measureText(text, font);
  }

  createTarget(renderer: Renderer, size: Readonly<Size>): Target {
    return new GpuTarget(new GpuSurface(this.gpu, this.#smoothing, false), renderer, size);
  }

  toBitmap(still: Still): Still {
    return readBack(this.gpu, still);
  }

  /** Frees its texture, and what it keeps for a game's own drawing. */
  release(): void {
    this.end();
    this.output.texture?.close();
    this.#layerTexture?.close();
    this.output.texture = this.#layer = this.#layerTexture = undefined;
  }

  /** Nothing, for a game's own tint. */
  #shadeOf(tint: ShadedTint | null): Shade | undefined {
    return tint ? tint[SHADE]?.() : this.#white;
  }

  #addFrame(frame: Frame): true {
    const { image, source } = frame;
    if (source.width && source.height && (image === this.#image || this.#findTexture(frame)))
      this.gpu.batch.add(this.#brush, this.#texture, source);
    return true;
  }

  /** False for a picture that has many textures, which this then draws itself. */
  #findTexture(frame: Frame): boolean {
    const { image } = frame;
    const { textures } = this.gpu;
    const upload = image instanceof Texture ? undefined : textures.find(image);
    if (upload?.isInPieces) {
      addPieces(this.gpu, this.#brush, frame, upload);
      return false;
    }
    this.#texture = upload ? textures.textureOf(image, upload) : (image as unknown as Texture);
    this.#image = image;
    return true;
  }

  /** Readies the brush for the next quad, after whatever was drawn on the context before it. */
  #pickUp(state: DrawState, shade: Shade, isSmooth: boolean): Brush {
    if (this.#layer?.isPending) this.#layer.flush();
    const brush = this.#brush;
    brush.alpha = state.alpha;
    brush.blendMode = state.blendMode;
    brush.shade = shade;
    brush.isSmooth = isSmooth;
    return brush;
  }

  /** A game's own tint is promised a real picture. */
  #recolor(frame: Frame, tint: Tint, renderer: Renderer): Frame {
    const isOnGpu = frame.image instanceof Texture;
    if (isOnGpu) frame = picturesOf(renderer).get(frame, () => readBack(this.gpu, frame));
    return tint.frame(frame, renderer);
  }

  #showCanvas(canvas: OffscreenCanvas, area: Rect, blendMode: string): void {
    const { gl, batch, textures } = this.gpu;
    let texture = this.#layerTexture;
    if (
      texture?.width !== canvas.width ||
      texture.height !== canvas.height ||
      !textures.has(texture)
    ) {
      texture?.close();
      texture = this.#layerTexture = textures.create(canvas);
    }
    if (texture.slot >= 0) batch.flush();
    gl.pixelStorei(GL.UNPACK_SKIP_PIXELS, area.x);
    gl.pixelStorei(GL.UNPACK_SKIP_ROWS, area.y);
    texture.write(canvas, area.x, area.y, area);
    gl.pixelStorei(GL.UNPACK_SKIP_PIXELS, 0);
    gl.pixelStorei(GL.UNPACK_SKIP_ROWS, 0);
    const brush = Object.assign(this.#createBrush(), { blendMode });
    placeRect(brush.patch, area, brush.patch);
    batch.add(brush, texture, area);
  }

  #createBrush(): Brush {
    return {
      output: this.output,
      patch: new Matrix(),
      alpha: 1,
      blendMode: '',
      shade: this.#white,
      isSmooth: false,
    };
  }
}

type ShadedTint = Tint & { [SHADE]?: () => Shade };
