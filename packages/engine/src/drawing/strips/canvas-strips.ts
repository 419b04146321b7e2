// A 2D context has no mesh, so a strip that fades or has a picture is filled slice by slice. The
// slices are added up on an empty sheet, where the smoothed edges of two make one whole pixel.

import { Matrix } from '../../core/index.js';
import { DrawState } from '../../core/graphics/seams.js';
import { multiply } from '../../core/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import { Rib, type Mesh } from './mesh.js';
import type { Strip } from './strip.js';
import type { Swatch } from './swatch.js';

/** A whole fade or taper is cut into this many slices, unless they would be thinner than so many pixels. */
const SLICES = 48;
const MIN_SLICE = 2;

export class CanvasStrips {
  /** The context smooths edges by itself. */
  readonly margin = 0;
  readonly #state = new DrawState();
  /** The two sides of a slice. */
  readonly #from = new Rib();
  readonly #to = new Rib();
  /** From a unit triangle to the bitmap, and to the swatch. */
  readonly #onBitmap = new Matrix();
  readonly #onSwatch = new Matrix();

  /** False if it needs a sheet. */
  canDrawOn(_renderer: Renderer, strip: Strip): boolean {
    return isPlain(strip);
  }

  draw(renderer: Renderer, mesh: Mesh, ink: string | Swatch, strip: Strip): void {
    this.#state.alpha = renderer.state.alpha;
    this.#state.blendMode = isPlain(strip) ? renderer.state.blendMode : 'lighter';
    const ctx = renderer.surface.context(this.#state);
    // A context ignores a bad color, and would keep the one before.
    ctx.fillStyle = '#000';
    ctx.fillStyle =
      typeof ink === 'string' ? ink : (ink.pattern ??= ctx.createPattern(ink.image, 'repeat')!);
    if (isPlain(strip)) return fillOutline(ctx, mesh);

    const from = this.#from;
    const to = this.#to;
    const change = Math.max(strip.fade, strip.image ? strip.taper : 0);
    const slicesPerPixel = Math.min(1 / MIN_SLICE, (SLICES * change) / mesh.length);
    for (let i = 1; i < mesh.count; i++) {
      const first = mesh.ribs[i - 1]!;
      const second = mesh.ribs[i]!;
      const slices = Math.round((second.distance - first.distance) * slicesPerPixel) || 1;
      for (let slice = 0; slice < slices; slice++) {
        mix(from, first, second, slice, slices);
        mix(to, first, second, slice + 1, slices);
        const share = (from.distance + to.distance) / 2 / mesh.length;
        ctx.globalAlpha = Math.max(0, 1 - strip.fade * share);
        if (typeof ink === 'string') this.#fillSlice(ctx);
        else {
          this.#fillHalf(ctx, mesh, ink, true);
          this.#fillHalf(ctx, mesh, ink, false);
        }
      }
    }
    ctx.globalAlpha = this.#state.alpha;
  }

  #fillSlice(ctx: CanvasRenderingContext2D): void {
    ctx.beginPath();
    ctx.moveTo(this.#from.leftX, this.#from.leftY);
    ctx.lineTo(this.#to.leftX, this.#to.leftY);
    ctx.lineTo(this.#to.rightX, this.#to.rightY);
    ctx.lineTo(this.#from.rightX, this.#from.rightY);
    ctx.fill();
  }

  /** The triangle that has the slice's left side, or its right one. */
  #fillHalf(ctx: CanvasRenderingContext2D, mesh: Mesh, { image }: Swatch, isLeft: boolean): void {
    const own = isLeft ? this.#from : this.#to;
    const other = isLeft ? this.#to : this.#from;
    const onBitmap = this.#onBitmap;
    onBitmap.e = isLeft ? own.leftX : own.rightX;
    onBitmap.f = isLeft ? own.leftY : own.rightY;
    onBitmap.a = (isLeft ? other.leftX : other.rightX) - onBitmap.e;
    onBitmap.b = (isLeft ? other.leftY : other.rightY) - onBitmap.f;
    onBitmap.c = (isLeft ? own.rightX : own.leftX) - onBitmap.e;
    onBitmap.d = (isLeft ? own.rightY : own.leftY) - onBitmap.f;
    if (Math.abs(onBitmap.a * onBitmap.d - onBitmap.b * onBitmap.c) < 1e-6) return;
    ctx.resetTransform();
    ctx.beginPath();
    ctx.moveTo(onBitmap.e, onBitmap.f);
    ctx.lineTo(onBitmap.e + onBitmap.a, onBitmap.f + onBitmap.b);
    ctx.lineTo(onBitmap.e + onBitmap.c, onBitmap.f + onBitmap.d);

    const scale = image.width / mesh.pictureLength;
    const onSwatch = this.#onSwatch.reset();
    onSwatch.e = own.distance * scale;
    onSwatch.f = isLeft ? 1 : image.height - 1;
    onSwatch.a = (other.distance - own.distance) * scale;
    onSwatch.d = (image.height - 2) * (isLeft ? 1 : -1);
    // The path stays where it was traced, and only the pattern takes this space.
    const { a, b, c, d, e, f } = multiply(onBitmap, onSwatch.invert(), onBitmap);
    ctx.setTransform(a, b, c, d, e, f);
    ctx.fill();
  }
}

function isPlain({ image, fade }: Strip): boolean {
  return !image && !fade;
}

function fillOutline(ctx: CanvasRenderingContext2D, { ribs, count }: Mesh): void {
  ctx.beginPath();
  for (let i = 0; i < count; i++) ctx.lineTo(ribs[i]!.leftX, ribs[i]!.leftY);
  for (let i = count - 1; i >= 0; i--) ctx.lineTo(ribs[i]!.rightX, ribs[i]!.rightY);
  ctx.fill();
}

/** Sets `out` to the rib that lies `part` of so many `parts` from `a` to `b`. */
function mix(out: Rib, a: Rib, b: Rib, part: number, parts: number): void {
  const share = part / parts;
  out.leftX = a.leftX + (b.leftX - a.leftX) * share;
  out.leftY = a.leftY + (b.leftY - a.leftY) * share;
  out.rightX = a.rightX + (b.rightX - a.rightX) * share;
  out.rightY = a.rightY + (b.rightY - a.rightY) * share;
  out.distance = a.distance + (b.distance - a.distance) * share;
}
