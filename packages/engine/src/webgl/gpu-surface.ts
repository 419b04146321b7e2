import { Matrix, type Entity } from '../core/index.js';
import { SHADE, Shade, mountOf, picturesOf, placementOf } from '../core/seams.js';
import type { DrawState, Polygons, Quad, Still, Surface, Swarm, Target } from '../core/seams.js';
import type { Rect, Size } from '../geometry/index.js';
import type { Frame, Renderer, Tint } from '../graphics/index.js';
import { Joystick } from '../input/index.js';
import { snap } from '../support/snap.js';
import type { Brush } from './batch.js';
import { CanvasLayer } from './canvas-layer.js';
import * as GL from './constants.js';
import type { Gpu } from './gpu.js';
import { GpuTarget, readBack } from './gpu-target.js';
import { Output, UNIT } from './output.js';
import { placeQuad, turnBack } from './patch.js';
import { addPieces } from './pieces.js';
import { isPlainSprite, placeSprite } from './place-sprite.js';
import { Sketch, type StampSurface } from './sketch.js';
import type { Stamp } from './stamps.js';
import { Texture } from './texture.js';

/** As a source, it tells the shader to leave the quad's fourth corner out. */
const TRIANGLE: Rect = { x: 0, y: 0, width: 0, height: 0 };
const PLAIN = { alpha: 1, blendMode: 'source-over' } as const;

/** Draws with WebGL, on the screen or on a target's texture. */
export class GpuSurface implements Surface, StampSurface {
  declare readonly gpu: Gpu;
  declare readonly output: Output;
  readonly #brush: Brush;
  readonly #smoothing: boolean;
  readonly #white = new Shade([255, 255, 255]);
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
    const { color, alpha } = palette.get(background);
    const share = alpha / 255;
    gl.clearColor(
      (color & 255) * share,
      ((color >> 8) & 255) * share,
      (color >> 16) * share,
      alpha,
    );
    gl.clear(GL.COLOR_BUFFER_BIT);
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
    const { patch } = this.#pickUp(state, shade ?? this.#white, this.#smoothing);
    placeQuad(quad, patch);
    if (frame.rotated) turnBack(patch);
    this.#addFrame(frame);
  }

  fillRect(quad: Readonly<Quad>, color: string, state: DrawState): void {
    if (!(quad.width && quad.height)) return;
    const brush = this.#pickUp(state, this.gpu.palette.get(color), false);
    placeQuad(quad, brush.patch);
    this.gpu.batch.add(brush, undefined, UNIT);
  }

  fillPolygons({ points, corners, count }: Readonly<Polygons>, color: string): void {
    const brush = this.#pickUp(PLAIN, this.gpu.palette.get(color), false);
    const { patch } = brush;
    for (let first = 0; first < count * corners * 2; first += corners * 2) {
      patch.e = points[first]!;
      patch.f = points[first + 1]!;
      for (let at = first + 2; at < first + corners * 2 - 2; at += 2) {
        patch.a = points[at]! - patch.e;
        patch.b = points[at + 1]! - patch.f;
        patch.c = points[at + 2]! - patch.e;
        patch.d = points[at + 3]! - patch.f;
        this.gpu.batch.add(brush, undefined, TRIANGLE);
      }
    }
  }

  drawStamp({ texture, source, area }: Stamp, sketch: Sketch, color: string): void {
    const { state, stampScale: scale } = sketch;
    const brush = this.#pickUp(state, this.gpu.palette.get(color), true);
    brush.alpha *= sketch.globalAlpha;
    const { patch } = brush;
    const { matrix } = state;
    const isTurned = matrix.b || matrix.c;
    const a = matrix.a / scale.a;
    const b = matrix.b / scale.a;
    const c = matrix.c / scale.d;
    const d = matrix.d / scale.d;
    patch.a = a * area.width;
    patch.b = b * area.width;
    patch.c = c * area.height;
    patch.d = d * area.height;
    // An upright space starts on a whole pixel, as a context's does.
    patch.e = a * area.x + c * area.y + (isTurned ? matrix.e : snap(matrix.e));
    patch.f = b * area.x + d * area.y + (isTurned ? matrix.f : snap(matrix.f));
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
    this.#layer ??= new CanvasLayer(this.#smoothing, (...what) => this.#showCanvas(...what));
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
    const bitmap = readBack(this.gpu, still);
    still.image.close();
    return bitmap;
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
  #pickUp(state: Pick<DrawState, 'alpha' | 'blendMode'>, shade: Shade, isSmooth: boolean): Brush {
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
    Object.assign(brush.patch, { a: area.width, d: area.height, e: area.x, f: area.y });
    batch.add(brush, texture, area);
  }

  #createBrush(): Brush {
    const { output } = this;
    const shade = this.#white;
    return { output, patch: new Matrix(), alpha: 1, blendMode: '', shade, isSmooth: false };
  }
}

type ShadedTint = Tint & { [SHADE]?: () => Shade };
