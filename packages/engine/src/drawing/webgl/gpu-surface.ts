import type { Rect, Size } from '../../core/geometry/index.js';
import type { Frame, Renderer, Tint } from '../../core/graphics/index.js';
import {
  DrawState,
  quoteFamilies,
  type Quad,
  type ShapeInk,
  type Still,
  type Surface,
  type Swarm,
  type Target,
  type Walk,
} from '../../core/graphics/seams.js';
import { Matrix, type Entity } from '../../core/index.js';
import { Joystick } from '../../core/input/index.js';
import { mountOf } from '../../core/input/seams.js';
import { snap } from '../../core/support/snap.js';
import { SHADE, Shade } from '../tint/seams.js';
import type { Brush } from './batch.js';
import { CanvasLayer } from './canvas-layer.js';
import type { Gpu } from './gpu.js';
import { GpuTarget, readBack } from './gpu-target.js';
import { MAX_VECTORS, type Material } from './material.js';
import { Output } from './output.js';
import { UNIT, placeQuad, placeRect, turnBack } from './patch.js';
import { addPieces, cutUp, overhangs } from './pieces.js';
import { FILL, SHAPE, TRIANGLE } from './quad-words.js';
import { Sketch, type StampSurface } from './sketch.js';
import { addSprites, isSprite } from './sprites.js';
import type { Stamp } from './stamps.js';
import { Texture } from './texture.js';

const WHITE = [255, 255, 255];

/** Draws with WebGL, on the screen or on a target's texture. */
export class GpuSurface implements Surface, StampSurface, Brush {
  readonly gpu: Gpu;
  readonly output: Output;
  readonly smoothing: boolean;
  // As a brush.
  readonly patch = new Matrix();
  alpha = 1;
  blendMode = 'source-over';
  shade = new Shade(WHITE);
  isSmooth = false;
  material: Material | undefined;
  readonly numbers = new Float32Array(MAX_VECTORS * 4);

  readonly #white = new Shade(WHITE);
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
    batch.aimAt(this.output);
    gl.clearBufferfv(gl.COLOR, 0, palette.get(background).channels);
  }

  end(): void {
    this.#layer?.flush();
    this.gpu.batch.flush();
  }

  drawEntities(entities: readonly Entity[], first: number, walk: Walk): number {
    const canStart = isSprite(entities[first]!) && !this.#layer?.isPending;
    return canStart ? addSprites(this, entities, first, walk) : first;
  }

  drawSwarm(swarm: Readonly<Swarm>): void {
    this.gpu.batch.flush(swarm);
  }

  drawFrame(quad: Readonly<Quad>, frame: Frame, renderer: Renderer): void {
    const { state } = renderer;
    const shade = this.shadeOf(state.tint);
    if (!shade) frame = this.#recolor(frame, state.tint!, renderer);
    const { image, source } = frame;
    if (!(quad.width && quad.height && source.width && source.height)) return;
    this.#pickUp(state, shade ?? this.#white, this.smoothing);
    placeQuad(quad, this.patch);
    if (frame.rotated) turnBack(this.patch);
    const { batch, textures } = this.gpu;
    const texture = batch.slots[batch.slotOf(image)] ?? image;
    // An effect's quad reaches past its picture on purpose.
    const mayOverhang = this.material || image instanceof Texture;
    if (texture instanceof Texture && (mayOverhang || !overhangs(source, texture)))
      return void batch.add(this, texture, source);
    const upload = textures.find(image);
    if (upload.isInPieces || (!mayOverhang && overhangs(source, upload)))
      addPieces(this.gpu, this, frame, upload);
    else batch.add(this, textures.textureOf(image, upload), source);
  }

  fillRect(quad: Readonly<Quad>, color: string, state: DrawState): void {
    if (!(quad.width && quad.height)) return;
    this.#pickUp(state, this.gpu.palette.get(color), false);
    placeQuad(quad, this.patch);
    this.gpu.batch.add(this, FILL, UNIT);
  }

  fillTriangle(space: Matrix, color: string, state: DrawState): void {
    this.#pickUp(state, this.gpu.palette.get(color), false);
    placeRect(space, UNIT, this.patch);
    this.gpu.batch.add(this, TRIANGLE, UNIT);
  }

  drawShape(ink: Readonly<ShapeInk>, cornerRadius: number, renderer: Renderer): void {
    const { batch, palette } = this.gpu;
    const { state, box } = renderer;
    const fill = ink.fill ? palette.get(renderer.color(ink.fill)) : undefined;
    const stroke = ink.stroke ? palette.get(renderer.color(ink.stroke)) : undefined;
    this.#pickUp(state, fill ?? this.#white, false);
    placeRect(placeContext(state.matrix, this.patch), box, this.patch);
    // `quad-words.ts` says how a shape's words differ from a picture's.
    const at = batch.add(this, SHAPE, box);
    batch.floats[at + 6] = state.alpha;
    batch.floats[at + 7] = fill ? fill.alpha : 0;
    batch.floats[at + 8] = cornerRadius;
    batch.floats[at + 9] = stroke ? Math.min(ink.lineWidth, box.width / 2, box.height / 2) : 0;
    batch.integers[at + 13] = stroke ? stroke.color | (Math.round(stroke.alpha * 255) << 24) : 0;
  }

  drawStamp({ texture, source, area }: Stamp, sketch: Sketch, color?: string): void {
    const { state, stampScale: scale } = sketch;
    this.#pickUp(state, color ? this.gpu.palette.get(color) : this.#white, true);
    this.alpha *= sketch.globalAlpha;
    const patch = placeContext(state.matrix, this.patch);
    patch.a /= scale.a;
    patch.b /= scale.a;
    patch.c /= scale.d;
    patch.d /= scale.d;
    patch.e += patch.a * sketch.stampShift;
    patch.f += patch.b * sketch.stampShift;
    placeRect(patch, area, patch);
    this.gpu.batch.add(this, texture, source);
  }

  clip(quad: Readonly<Quad>): void {
    this.end();
    this.output.clip(placeQuad(quad, this.patch));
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
    const { ctx } = this.gpu.stamps;
    ctx.font = quoteFamilies(font);
    return ctx.measureText(text).width;
  }

  forgetText(): void {
    this.gpu.stamps.empty();
  }

  createTarget(renderer: Renderer, size: Readonly<Size>): Target {
    return new GpuTarget(new GpuSurface(this.gpu, this.smoothing, false), renderer, size);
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
  shadeOf(tint: ShadedTint | null): Shade | undefined {
    return tint ? tint[SHADE]?.() : this.#white;
  }

  /** Readies the brush for the next quad, after whatever was drawn on the context before it. */
  #pickUp(state: DrawState, shade: Shade, isSmooth: boolean): void {
    this.#layer?.flush();
    this.alpha = state.alpha;
    this.blendMode = state.blendMode;
    this.shade = shade;
    this.isSmooth = isSmooth;
  }

  /** A game's own tint is promised a real picture. */
  #recolor(frame: Frame, tint: Tint, renderer: Renderer): Frame {
    const isOnGpu = frame.image instanceof Texture;
    if (isOnGpu) frame = renderer.pictures.get(frame, () => readBack(this.gpu, frame));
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
    this.#pickUp(new DrawState(), this.#white, false);
    this.blendMode = blendMode;
    for (const part of cutUp(area, textures.maxSide)) {
      const source = { ...part, x: 0, y: 0 };
      batch.flush();
      texture.write(canvas, source, part);
      placeRect(this.patch.reset(), part, this.patch);
      batch.add(this, texture, source);
    }
  }
}

type ShadedTint = Tint & { [SHADE]?: () => Shade };

/** Sets `patch` to the space that a 2D context would have: an upright one starts on a whole pixel. */
function placeContext({ a, b, c, d, e, f }: Matrix, patch: Matrix): Matrix {
  patch.a = a;
  patch.b = b;
  patch.c = c;
  patch.d = d;
  patch.e = b || c ? e : snap(e);
  patch.f = b || c ? f : snap(f);
  return patch;
}
