// A light's picture is painted once and then only copied, which every kind of surface does quickly.

import { CanvasTarget } from '../../drawing/offscreen/seams.js';
import { heightOf, widthOf, type Still } from '../../core/graphics/seams.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { TURN } from '../../core/support/turn.js';
import { ease } from './fades.js';

/** 32 MiB of pictures. */
const MAX_PIXELS = 8 * 1024 * 1024;
/** A round glow is painted at about the size at which it is drawn, between these. */
const MIN_SIDE = 32;
const MAX_SIDE = 256;
/** A cone has edges, which need more. */
const MAX_CONE_SIDE = 512;
/** The share of a cone's angle over which each of its edges fades. */
const CONE_EDGE = 0.15;
/** The curve from full strength to none is drawn as this many straight pieces. */
const FALLOFF_STEPS = 16;

/** All that decides how a light looks. */
interface Look {
  readonly color: string;
  readonly cone: number;
  readonly image: Frame | null;
}

interface Entry extends Look {
  readonly side: number;
  readonly picture: Still;
  lastFrame: number;
}

/** The glows of one engine. Lights that look alike share one. */
class Glows {
  readonly #entries = new Map<string, Entry>();
  /** The latest for which there was no room. It lasts until the next. */
  #spare: Still | undefined;
  readonly #imageIds = new WeakMap<object, number>();
  #lastImageId = 0;
  #pixels = 0;
  /** Counts the steps that have been drawn. */
  #frame = 0;
  #step = NaN;

  get(renderer: Renderer, { color, cone, image }: Look, side: number): Entry | undefined {
    const key = [color, cone, image ? this.#idOf(image) : 0, side].join('|');
    const kept = this.#entries.get(key);
    if (kept) return kept;
    const picture = paintGlow(renderer, { color, cone, image }, side);
    if (!picture) return undefined;
    const entry = { color, cone, image, side, picture, lastFrame: this.#frame };
    if (this.#makeRoom(picture.width * picture.height)) this.#entries.set(key, entry);
    else {
      this.#spare?.image.close();
      this.#spare = picture;
    }
    return entry;
  }

  markAsUsed(entry: Entry, { moment }: Renderer): void {
    if (moment.step !== this.#step) this.#frame++;
    this.#step = moment.step;
    entry.lastFrame = this.#frame;
  }

  /** Those that are in use stay, or each would push out the next and all be painted in every frame. */
  #makeRoom(pixels: number): boolean {
    while (this.#pixels + pixels > MAX_PIXELS && this.#entries.size) {
      const [key, { picture, lastFrame }] = [...this.#entries].reduce((stalest, other) =>
        other[1].lastFrame < stalest[1].lastFrame ? other : stalest,
      );
      if (lastFrame >= this.#frame - 1) return false;
      this.#entries.delete(key);
      this.#pixels -= picture.width * picture.height;
      picture.image.close();
    }
    this.#pixels += pixels;
    return true;
  }

  /** Each light of a whole picture has a frame of its own, but they share. */
  #idOf(frame: Frame): number {
    const { image, source } = frame;
    const identity =
      source.width === widthOf(image) && source.height === heightOf(image) ? image : frame;
    if (!this.#imageIds.has(identity)) this.#imageIds.set(identity, ++this.#lastImageId);
    return this.#imageIds.get(identity)!;
  }
}

/** Finds one light's picture, and remembers it so that a frame makes no key. */
export class Glow {
  #glows: Glows | undefined;
  #entry: Entry | undefined;
  #image: Frame | null = null;

  /** `drawn` is the size in pixels at which it will be. */
  pictureOf(look: Look, drawn: { readonly width: number }, renderer: Renderer): Frame | undefined {
    const glows = renderer.pictures.get(Glows, createGlows);
    const maxSide = look.cone < TURN ? MAX_CONE_SIDE : MAX_SIDE;
    let side = MIN_SIDE;
    while (side < drawn.width && side < maxSide && !look.image) side *= 2;
    const entry = this.#entry;
    // A larger picture serves too, so a light that flickers or is in two views keeps one.
    const fits = entry && entry.side >= side && entry.side <= side * 4;
    const isSame = entry?.color === look.color && entry.cone === look.cone;
    // A closed bitmap has no width.
    const isKept = glows === this.#glows && entry?.picture.image.width;
    if (!(fits && isSame && isKept && this.#image === look.image)) {
      this.#glows = glows;
      this.#image = look.image;
      this.#entry = glows.get(renderer, look, side);
    }
    if (this.#entry) glows.markAsUsed(this.#entry, renderer);
    return this.#entry?.picture;
  }
}

function createGlows(): Glows {
  return new Glows();
}

/** The picture is opaque, and black where the light does not reach. */
function paintGlow(
  renderer: Renderer,
  { color, cone, image }: Look,
  side: number,
): Still | undefined {
  const box = {
    x: 0,
    y: 0,
    width: Math.ceil(image?.width ?? side),
    height: Math.ceil(image?.height ?? side),
  };
  if (!box.width || !box.height) return undefined;
  const target = new CanvasTarget(renderer, box);
  const painter = target.begin();
  painter.fillRect('#000', box);
  if (image) painter.drawFrame(image, box);
  const ctx = painter.context();
  const fill = (style: string | CanvasGradient): void => {
    ctx.fillStyle = style;
    ctx.fillRect(0, 0, box.width, box.height);
  };
  if (!image) fill(falloff(ctx, side / 2));
  if (cone < TURN) fill(beyondCone(ctx, cone, box.width / 2, box.height / 2));
  ctx.globalCompositeOperation = 'multiply';
  fill(color);
  const picture = target.take();
  target.release();
  return picture;
}

/** White at the center and black at the rim, and level at both so that neither shows as an edge. */
function falloff(ctx: CanvasRenderingContext2D, radius: number): CanvasGradient {
  const gradient = ctx.createRadialGradient(radius, radius, 0, radius, radius, radius);
  for (let step = 0; step <= FALLOFF_STEPS; step++) {
    const distance = step / FALLOFF_STEPS;
    const level = 255 * (1 - ease(distance));
    gradient.addColorStop(distance, `rgb(${level} ${level} ${level})`);
  }
  return gradient;
}

/** Black all round, and clear in a beam to the right. */
function beyondCone(
  ctx: CanvasRenderingContext2D,
  cone: number,
  x: number,
  y: number,
): CanvasGradient {
  const gradient = ctx.createConicGradient(TURN / 2, x, y);
  const half = Math.max(0, cone) / TURN / 2;
  const core = half * (1 - CONE_EDGE * 2);
  gradient.addColorStop(0.5 - half, '#000');
  gradient.addColorStop(0.5 - core, '#0000');
  gradient.addColorStop(0.5 + core, '#0000');
  gradient.addColorStop(0.5 + half, '#000');
  return gradient;
}
