import type { Matrix } from '../../../core/index.js';
import type { Rect } from '../../../core/geometry/index.js';
import type { Frame, Renderer } from '../../../core/graphics/index.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120 } from '../format/gid.js';
import type { Tile } from '../format/model.js';
import { drawnScale } from '../format/tile-scale.js';

/** Absorbs the rounding errors in sums of steps and in right angles. */
const TOLERANCE = 1e-9;
const SINE_60 = /* @__PURE__ */ Math.sqrt(0.75);

/** Draws the tiles of one map: animated, flipped and turned as Tiled does it. */
export class TilePainter {
  /** Lowered to the next time at which a tile that was just drawn looks different. */
  nextChange = Infinity;

  readonly #isHexagonal: boolean;
  readonly #clock: { readonly time: number };
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #scale = { x: 1, y: 1 };

  constructor(isHexagonal: boolean, clock: { readonly time: number }) {
    this.#isHexagonal = isHexagonal;
    this.#clock = clock;
  }

  /** Seconds that animations have run. */
  get time(): number {
    return this.#clock.time;
  }

  /** Draws `tile` over `slot`, with the flips that `gid` holds. */
  draw(renderer: Renderer, tile: Tile, gid: number, slot: Readonly<Rect>): void {
    const frame = tile.animation.length ? this.#animate(tile) : tile.frame;
    const box = this.#box;
    box.width = slot.width;
    box.height = slot.height;
    if (tile.tileset.keepsAspect) {
      const scale = drawnScale(tile.tileset, frame, slot, this.#scale);
      box.width = frame.width * scale.x;
      box.height = frame.height * scale.y;
    }
    box.x = slot.x + (slot.width - box.width) / 2;
    box.y = slot.y + (slot.height - box.height) / 2;

    const { matrix } = renderer.state;
    const turn = gid & (this.#isHexagonal ? FLIP_DIAGONAL | TURN_120 : FLIP_DIAGONAL);
    let flipX = (gid & FLIP_X) !== 0;
    let flipY = (gid & FLIP_Y) !== 0;
    const isForward = !turn && !flipX && !flipY && matrix.a > TOLERANCE;
    if (isForward) return renderer.drawFrame(frame, box);

    const { a, b, c, d, e, f } = matrix;
    if (turn) this.#turn(matrix, turn, slot);
    if (turn && !this.#isHexagonal) {
      // A swap of x and y is a flip and then a quarter turn.
      const swapped = flipX;
      flipX = flipY;
      flipY = !swapped;
    }
    matrix.e += nudge((flipX ? -matrix.a : matrix.a) + (flipY ? -matrix.c : matrix.c));
    matrix.f += nudge((flipX ? -matrix.b : matrix.b) + (flipY ? -matrix.d : matrix.d));
    renderer.drawFrame(frame, box, flipX, flipY);
    matrix.a = a;
    matrix.b = b;
    matrix.c = c;
    matrix.d = d;
    matrix.e = e;
    matrix.f = f;
  }

  /** Moves the origin to the tile's center, and turns the space about it. */
  #turn(matrix: Matrix, turn: number, slot: Readonly<Rect>): void {
    let cosine = 0;
    let sine = 1;
    // Turned a quarter, a tile still stands on the same bottom left corner.
    let shift = (slot.height - slot.width) / 2;
    if (this.#isHexagonal) {
      cosine = turn === FLIP_DIAGONAL ? 0.5 : turn === TURN_120 ? -0.5 : -1;
      sine = cosine === -1 ? 0 : SINE_60;
      shift = 0;
    }
    const x = slot.x + slot.width / 2 + shift;
    const y = slot.y + slot.height / 2 + shift;
    const { a, b, c, d } = matrix;
    matrix.e += a * x + c * y;
    matrix.f += b * x + d * y;
    matrix.a = a * cosine + c * sine;
    matrix.b = b * cosine + d * sine;
    matrix.c = c * cosine - a * sine;
    matrix.d = d * cosine - b * sine;
    this.#box.x = -this.#box.width / 2;
    this.#box.y = -this.#box.height / 2;
  }

  #animate({ animation }: Tile): Frame {
    // As in Tiled, a frame without a duration stays for good.
    let total = 0;
    for (let i = 0; i < animation.length; i++) total += animation[i]!.duration || Infinity;
    let left = -((this.time + TOLERANCE) % total);
    let index = -1;
    do left += animation[++index]!.duration || Infinity;
    while (left <= 0 && index < animation.length - 1);
    this.nextChange = Math.min(this.nextChange, this.time + left - TOLERANCE);
    return animation[index]!.frame;
  }
}

/**
 * Halfway between two pixels, Tiled rounds a picture that runs backward down instead of up. Under
 * a zoom that would leave seams, so it is done only where `run`, the scale along an axis, is -1.
 */
function nudge(run: number): number {
  return Math.abs(run + 1) < TOLERANCE ? -0.001 : 0;
}
