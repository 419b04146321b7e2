import type { Rect, Size } from '../../core/geometry/index.js';
import { Sprite, type Frame, type Renderer, type Tint } from '../../core/graphics/index.js';
import { DrawState, UNIT, placeRect, type Surface } from '../../core/graphics/seams.js';
import { Matrix, type Entity } from '../../core/index.js';
import { Joystick } from '../../core/input/index.js';
import { mountOf } from '../../core/input/seams.js';
import { SHADE, Shade } from '../tint/seams.js';
import type { Batch } from './batch.js';
import { CanvasLayer } from './canvas-layer.js';
import type { Gpu } from './gpu.js';
import type { Material } from './material.js';
import { Output } from './output.js';
import { cutUp, forEachPiece, overhangs } from './pieces.js';
import { FILL } from './quad-words.js';
import { placeContext, turnBack } from './quads.js';
import { READ_AHEAD, readAhead } from './read-ahead.js';
import { Sketch } from './sketch.js';
import { addSprites } from './sprites.js';
import type { StampKey } from './stamp-key.js';
import { Texture } from './texture.js';

/** Draws with WebGL, on the screen or on a target's texture. */
export class GpuSurface implements Surface {
  readonly gpu: Gpu;
  readonly output: Output;
  readonly smoothing: boolean;
  /** That of the next quads. */
  material: Material | undefined;

  readonly #quad = new Matrix();
  readonly #white = new Shade([255, 255, 255]);
  #sketch: Sketch | undefined;
  #layer: CanvasLayer | undefined;
  #contextState!: DrawState;
  #layerTexture: Texture | undefined;

  constructor(gpu: Gpu, smoothing: boolean, isOpaque: boolean) {
    this.gpu = gpu;
    this.smoothing = smoothing;
    this.output = new Output(isOpaque);
  }

  get maxSide(): number {
    return this.gpu.textures.maxSide;
  }

  begin(background: string, { width, height }: Readonly<Size>): void {
    const { gl, batch, palette, textures } = this.gpu;
    this.end();
    if (!this.output.texture) textures.age();
    this.output.reset(width, height);
    batch.drawer.aimAt(this.output);
    gl.clearBufferfv(gl.COLOR, 0, palette.get(background).channels);
  }

  end(): void {
    this.#layer?.flush();
    this.gpu.batch.flush();
  }

  /** The batch, ready for one more quad, after whatever was drawn on the context before it. */
  open({ blendMode }: DrawState): Batch {
    const { batch } = this.gpu;
    if (this.#layer?.isPending) this.#layer.flush();
    batch.open(this.output, blendMode, this.material);
    return batch;
  }

  drawEntities(entities: readonly Entity[], first: number, renderer: Renderer): number {
    const isWorthIt = entities[first]!.paint === Sprite.prototype.paint && !this.#layer?.isPending;
    if (isWorthIt) return addSprites(this, entities, first, renderer);
    if (first % READ_AHEAD === READ_AHEAD - 1) readAhead(entities, first);
    return first;
  }

  drawFrame(quad: Matrix, frame: Frame, renderer: Renderer): void {
    const { state } = renderer;
    const shade = this.shadeOf(state.tint);
    if (!shade) frame = this.#recolor(frame, state.tint!, renderer);
    const { image, source } = frame;
    if (!(source.width && source.height)) return;
    if (frame.rotated) turnBack(quad);
    const batch = this.open(state);
    const slot = batch.slotOf(image);
    const texture = batch.slots[slot];
    if (texture && !overhangs(source, texture))
      batch.add(quad, slot, source, shade ?? this.#white, state);
    else this.#addPicture(quad, frame, shade ?? this.#white, state);
  }

  fillRect(quad: Matrix, color: string, state: DrawState): void {
    this.open(state).add(quad, FILL, UNIT, this.gpu.palette.get(color), state);
  }

  /**
   * Draws in the sketch's space and look, `shift` of the stamp's pixels to the right, and multiplied
   * by any `color`. False if no such stamp can be kept.
   */
  drawStamp(key: StampKey, sketch: Sketch, shift: number, color?: string): boolean {
    const { batch, palette, stamps } = this.gpu;
    const stamp = stamps.get(key);
    if (!stamp) return false;
    const { texture, source, area } = stamp;
    const { state } = sketch;
    const quad = placeContext(state.matrix, this.#quad);
    quad.a /= key.scaleX;
    quad.b /= key.scaleX;
    quad.c /= key.scaleY;
    quad.d /= key.scaleY;
    quad.e += quad.a * shift;
    quad.f += quad.b * shift;
    placeRect(quad, area, quad);
    const at = this.#addTexture(
      quad,
      texture,
      source,
      color ? palette.get(color) : this.#white,
      state,
    );
    batch.floats[at + 6]! *= sketch.globalAlpha;
    return true;
  }

  clip(quad: Matrix): void {
    this.end();
    this.output.clip(quad);
  }

  restore(): void {
    this.end();
    this.output.unclip();
  }

  context(state: DrawState): CanvasRenderingContext2D {
    this.#layer ??= new CanvasLayer(this.smoothing, this.#showCanvas.bind(this));
    this.#layer.resize(this.output);
    this.#contextState = state;
    return this.#layer.surface.context(state);
  }

  plainContext(state: DrawState): CanvasRenderingContext2D {
    const sketch = (this.#sketch ??= new Sketch(this));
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
    const { stamps } = this.gpu;
    return stamps.digits?.measure(text, font) ?? stamps.measure(text, font);
  }

  forgetText(): void {
    this.gpu.stamps.empty();
  }

  createOffscreen(): Surface {
    return new GpuSurface(this.gpu, this.smoothing, false);
  }

  /** Frees its texture, and what it keeps for a game's own drawing. */
  release(): void {
    this.end();
    this.output.texture?.close();
    this.#layerTexture?.close();
    this.output.texture = this.#layer = this.#layerTexture = undefined;
  }

  /** Nothing, for a game's own tint. */
  shadeOf(tint: ShadedTint | null): Shade | undefined {
    return tint ? tint[SHADE]?.() : this.#white;
  }

  /** The long way, for a picture that may have no texture yet, or several. */
  #addPicture(quad: Matrix, frame: Frame, shade: Shade, state: DrawState): void {
    const { textures } = this.gpu;
    const { image, source } = frame;
    if (image instanceof Texture) return void this.#addTexture(quad, image, source, shade, state);
    const upload = textures.find(image);
    // A material may reach past a picture on purpose, as an outline does.
    if (upload.isInPieces || (overhangs(source, upload) && !this.material))
      this.#addPieces(quad, frame, shade, state);
    else this.#addTexture(quad, textures.textureOf(image, upload), source, shade, state);
  }

  #addTexture(
    quad: Matrix,
    texture: Texture,
    source: Readonly<Rect>,
    shade: Shade,
    state: DrawState,
  ): number {
    const batch = this.open(state);
    return batch.add(quad, batch.place(texture), source, shade, state);
  }

  #addPieces(quad: Matrix, frame: Frame, shade: Shade, state: DrawState): void {
    forEachPiece(this.gpu.textures, quad, frame, (texture, part) =>
      this.#addTexture(quad, texture, part, shade, state),
    );
  }

  /** A game's own tint is promised a real picture. */
  #recolor(frame: Frame, tint: Tint, renderer: Renderer): Frame {
    const { readBack } = frame.image as Partial<Texture>;
    if (readBack) frame = renderer.pictures.get(frame, readBack);
    return tint.frame(frame, renderer);
  }

  #showCanvas(canvas: OffscreenCanvas, area: Rect, blendMode: string): void {
    const { batch, textures } = this.gpu;
    // A screen may be larger than the largest texture, and then goes through it in parts.
    const width = Math.min(canvas.width, textures.maxSide);
    const height = Math.min(canvas.height, textures.maxSide);
    let texture = this.#layerTexture;
    if (texture?.width !== width || texture.height !== height || !textures.has(texture)) {
      texture?.close();
      texture = this.#layerTexture = textures.create({ width, height });
    }
    const state = Object.assign(new DrawState(), { blendMode });
    for (const part of cutUp(area, textures.maxSide)) {
      const source = { ...part, x: 0, y: 0 };
      batch.flush();
      texture.write(canvas, source, part);
      batch.open(this.output, blendMode, undefined);
      batch.add(
        placeRect(state.matrix, part, new Matrix()),
        batch.place(texture),
        source,
        this.#white,
        state,
      );
    }
  }
}

type ShadedTint = Tint & { [SHADE]?: () => Shade };
