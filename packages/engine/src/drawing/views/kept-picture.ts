// The picture that a cached composite keeps for one view. It is upright in the composite's own
// space, so it serves however that moves and turns, but only at the scale that it was made for.

import { Matrix, type Entity } from '../../core/index.js';
import { copyMatrix } from '../../core/seams.js';
import {
  copyRect,
  createTarget,
  intersect,
  oneOffViewOf,
  roundOut,
  type Pass,
} from '../offscreen/seams.js';
import type { Still } from '../../core/graphics/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { snap } from '../../core/support/snap.js';
import type { Reach } from './reach.js';
import { Sheet } from './sheet.js';

/** What the kept pictures of one engine may take between them: 64 MiB. */
const MAX_PIXELS = 16 * 1024 * 1024;
/** Content of up to this many pixels a side is kept whole. Of more, what lies around the view is. */
const WHOLE_SIDE = 1024;
const MAX_SIDE = 4096;
/** How much is kept around the view, in pixels. */
const SLACK = 256;

/** All the kept pictures of one engine. */
class Shelf {
  readonly pictures = new Set<KeptPicture>();
  pixels = 0;
  /** Counts draws of any of them, to tell which are in use. */
  uses = 0;
}

export class KeptPicture {
  readonly #sheet = new Sheet();
  #still: Still | undefined;
  #shelf: Shelf | undefined;
  /** The shelf's count of uses at the latest draw, or try at one. */
  #lastUse = 0;
  /** The picture's pixels for one of the composite's own. */
  readonly #scale = new Matrix();
  /** Where the content may draw, and the part of that which is in view, in the picture's pixels. */
  readonly #content: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #needed: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #isMeasured = false;
  readonly #inverse = new Matrix();

  /**
   * Draws it, first calling `paint` if it lacks any of `sight`, a part of the bitmap. False if there
   * is no room to keep it.
   */
  draw(
    renderer: Renderer,
    owner: Entity,
    reach: Reach,
    sight: Readonly<Rect>,
    paint: (pass: Pass) => void,
  ): boolean {
    const shelf = renderer.pictures.get(Shelf, createShelf);
    if (!this.#place(renderer) || shelf !== this.#shelf) this.clear();
    this.#shelf = shelf;
    if (!this.#isMeasured)
      Object.assign(this.#content, reach.ofChildren(owner, this.#scale, renderer));
    this.#isMeasured = true;

    const needed = this.#inverse.invert(this.#sheet.space).bounds(sight, this.#needed);
    if (!intersect(needed, this.#content)) return true;
    const isGood = this.#still && holds(this.#sheet.area, needed);
    if (!isGood) this.#make(renderer, shelf, paint);
    this.#lastUse = ++shelf.uses;
    if (this.#still) this.#sheet.lay(renderer, this.#still);
    return !!this.#still;
  }

  clear(): void {
    this.#isMeasured = false;
    this.#release();
  }

  /** Works out where the picture's pixels go. False if their scale has changed. */
  #place(renderer: Renderer): boolean {
    const scale = this.#scale;
    const space = copyMatrix(renderer.state.matrix, this.#sheet.space);
    const { a, b, c, d } = space;
    const scaleX = Math.sqrt(a * a + b * b);
    const scaleY = Math.sqrt(c * c + d * d);
    const isSame = Math.abs(scaleX - scale.a) + Math.abs(scaleY - scale.d) < 1e-9;
    if (!isSame) {
      scale.a = scaleX;
      scale.d = scaleY;
    }
    space.a /= scale.a;
    space.b /= scale.a;
    space.c /= scale.d;
    space.d /= scale.d;
    if (!b && !c) {
      space.e = snap(space.e);
      space.f = snap(space.f);
    }
    return isSame;
  }

  #make(renderer: Renderer, shelf: Shelf, paint: (pass: Pass) => void): void {
    this.#release();
    const area = this.#chooseArea();
    const pixels = area.width * area.height;
    if (Math.max(area.width, area.height) > MAX_SIDE || !this.#makeRoom(shelf, pixels)) return;

    const target = createTarget(renderer, area);
    try {
      const pass = this.#sheet.open(target, renderer);
      // Exactly, since mapping there and back leaves errors that would make upright things turned.
      copyMatrix(this.#scale, pass.state.matrix);
      pass.state.matrix.e = -area.x;
      pass.state.matrix.f = -area.y;
      pass.keepApart(oneOffViewOf(renderer), { ...area, x: 0, y: 0 });
      paint(pass);
      this.#still = target.take();
    } finally {
      target.release();
    }
    if (!this.#still) return;
    shelf.pictures.add(this);
    shelf.pixels += pixels;
  }

  #chooseArea(): Rect {
    const content = this.#content;
    const { x, y, width, height } = this.#needed;
    const slackX = content.width > WHOLE_SIDE ? SLACK : WHOLE_SIDE;
    const slackY = content.height > WHOLE_SIDE ? SLACK : WHOLE_SIDE;
    const wanted = {
      x: x - slackX,
      y: y - slackY,
      width: width + slackX * 2,
      height: height + slackY * 2,
    };
    intersect(wanted, content);
    return roundOut(copyRect(wanted, this.#sheet.area));
  }

  /** Drops the stalest pictures that have not been drawn since this one last was. Those in use stay. */
  #makeRoom(shelf: Shelf, pixels: number): boolean {
    if (pixels > MAX_PIXELS) return false;
    if (shelf.pixels + pixels <= MAX_PIXELS) return true;
    const stale = [...shelf.pictures].filter((other) => other.#lastUse < this.#lastUse);
    for (const other of stale.sort((a, b) => a.#lastUse - b.#lastUse)) {
      if (shelf.pixels + pixels > MAX_PIXELS) other.#release();
    }
    return shelf.pixels + pixels <= MAX_PIXELS;
  }

  #release(): void {
    if (!this.#still) return;
    this.#shelf!.pixels -= this.#still.width * this.#still.height;
    this.#shelf!.pictures.delete(this);
    this.#still.image.close();
    this.#still = undefined;
  }
}

function createShelf(): Shelf {
  return new Shelf();
}

function holds(outer: Readonly<Rect>, { x, y, width, height }: Readonly<Rect>): boolean {
  const error = 1e-6;
  return (
    x >= outer.x - error &&
    y >= outer.y - error &&
    x + width <= outer.x + outer.width + error &&
    y + height <= outer.y + outer.height + error
  );
}
