import { Entity, Matrix, type EntityOptions } from '../../core/index.js';
import {
  paintUpright,
  CanvasTarget,
  copiesOf,
  PerView,
  isDrawnOnce,
  lastingViewOf,
  viewArea,
} from '../offscreen/seams.js';
import { toFrame } from '../../core/graphics/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import { visibleArea } from '../offscreen/index.js';
import type { Frame, Picture, Renderer } from '../../core/graphics/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import { Ticker, type Clock } from '../../core/tasks/seams.js';

/** The options of a {@link Background}. */
export interface BackgroundOptions
  extends
    EntityOptions,
    Partial<Pick<Background, 'speedX' | 'speedY' | 'parallaxX' | 'parallaxY'>> {
  /** The axes along which the picture repeats. Default 'both'. */
  repeat?: 'both' | 'x' | 'y';
}

/** A small picture is first repeated into a block of about this many pixels a side. */
const BLOCK_SIZE = 256;
/** Zoomed out so far that it would take more draws than this, it is left out. */
const MAX_BLOCKS = 50_000;

/** A picture that repeats over the whole view, or with `clip`, over the entity's box. */
export class Background extends Entity {
  /** How far the pattern has moved right, in pixels. Default 0. */
  scrollX = 0;
  /** How far the pattern has moved down, in pixels. Default 0. */
  scrollY = 0;
  /** Pixels a second that are added to `scrollX`. Default 0. */
  speedX: number;
  /** Pixels a second that are added to `scrollY`. Default 0. */
  speedY: number;
  /** How much the camera moves it: 1 as the world, 0.5 as if far off, 0 not at all. Default 1. */
  parallaxX: number;
  /** As `parallaxX`, for the camera's moves up and down. Default 1. */
  parallaxY: number;

  readonly #frame: Frame;
  readonly #repeatsX: boolean;
  readonly #repeatsY: boolean;
  /** Names the picture repeated into a larger one, among the renderer's copies. */
  readonly #recipe: string;
  readonly #lastMove = { step: -1, x: 0, y: 0 };
  /**
   * For each view, the center that its camera would have at 0, 0, where the pattern is in its place.
   * It is taken at the zoom of the first draw, and again when the view's size changes.
   */
  readonly #homes = new PerView((): Rect => ({ x: 0, y: 0, width: 0, height: 0 }));
  readonly #toWorld = new Matrix();
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #cell: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(imageOrFrame: Picture | Frame, options: BackgroundOptions = {}) {
    super(options);
    const { repeat = 'both' } = options;
    check(['both', 'x', 'y'].includes(repeat), 'repeat', "'both', 'x' or 'y'", repeat);
    this.#frame = toFrame(imageOrFrame);
    this.#recipe = `repeat ${repeat}`;
    this.#repeatsX = repeat !== 'y';
    this.#repeatsY = repeat !== 'x';
    this.speedX = checkFinite(options.speedX ?? 0, 'speedX');
    this.speedY = checkFinite(options.speedY ?? 0, 'speedY');
    this.parallaxX = checkFinite(options.parallaxX ?? 1, 'parallaxX');
    this.parallaxY = checkFinite(options.parallaxY ?? 1, 'parallaxY');
    new Ticker(this, (clock) => this.#advance(clock)).start();
  }

  override paint(renderer: Renderer): void {
    if (!(this.#frame.width > 0 && this.#frame.height > 0)) return;
    const { matrix } = renderer.state;
    const { e, f } = matrix;
    const moved = this.#lastMove;
    const { moment } = renderer;
    const rewind = moved.step === moment.step ? moment.rewind : 0;
    const x = this.scrollX - moved.x * rewind;
    const y = this.scrollY - moved.y * rewind;
    matrix.e += matrix.a * x + matrix.c * y;
    matrix.f += matrix.b * x + matrix.d * y;
    if (this.parallaxX !== 1 || this.parallaxY !== 1) this.#lagBehindCamera(renderer);
    paintUpright(renderer, this.#cover, this);
    matrix.e = e;
    matrix.f = f;
  }

  /** It goes by the camera's center, which a zoom or a turn leaves in place. */
  #lagBehindCamera(renderer: Renderer): void {
    const world = renderer.root.matrix;
    const view = viewArea(renderer, this.#area);
    const home = this.#homes.get(lastingViewOf(renderer));
    const isResized =
      Math.abs(home.width - view.width) + Math.abs(home.height - view.height) > 1e-6;
    if (isResized && !(home.width && isDrawnOnce(renderer))) {
      home.width = view.width;
      home.height = view.height;
      home.x = view.width / 2 / Math.sqrt(world.a * world.a + world.b * world.b);
      home.y = view.height / 2 / Math.sqrt(world.c * world.c + world.d * world.d);
    }
    view.x += view.width / 2;
    view.y += view.height / 2;
    const center = this.#toWorld.invert(world).point(view, view);
    const x = (center.x - home.x) * (1 - this.parallaxX);
    const y = (center.y - home.y) * (1 - this.parallaxY);
    const { matrix } = renderer.state;
    matrix.e += world.a * x + world.c * y;
    matrix.f += world.b * x + world.d * y;
  }

  #advance({ dt, step }: Clock): void {
    const moved = this.#lastMove;
    moved.step = step;
    this.scrollX += moved.x = this.speedX * dt;
    this.scrollY += moved.y = this.speedY * dt;
  }

  #cover(renderer: Renderer): void {
    const block = this.#findBlock(renderer);
    const area = visibleArea(renderer, this.#area);
    const cell = this.#cell;
    const width = (cell.width = block.width);
    const height = (cell.height = block.height);
    const left = this.#repeatsX ? Math.floor(area.x / width) : 0;
    const top = this.#repeatsY ? Math.floor(area.y / height) : 0;
    const columns = this.#repeatsX ? Math.ceil((area.x + area.width) / width) - left : 1;
    const rows = this.#repeatsY ? Math.ceil((area.y + area.height) / height) - top : 1;
    if (columns * rows > MAX_BLOCKS) return;
    for (let i = 0; i < columns * rows; i++) {
      cell.x = (left + (i % columns)) * width;
      cell.y = (top + Math.floor(i / columns)) * height;
      renderer.drawFrame(block, cell);
    }
  }

  #findBlock(renderer: Renderer): Frame {
    const frame = this.#frame;
    const columns = this.#repeatsX ? Math.ceil(BLOCK_SIZE / frame.width) : 1;
    const rows = this.#repeatsY ? Math.ceil(BLOCK_SIZE / frame.height) : 1;
    if (columns * rows === 1) return frame;
    const copies = copiesOf(renderer);
    const kept = copies.get(frame, this.#recipe);
    if (kept) return kept;
    const block = repeatFrame(renderer, frame, columns, rows);
    return block ? copies.add(frame, this.#recipe, block) : frame;
  }
}

/** On canvases whatever the renderer, so that a game's own tint can read the result. */
function repeatFrame(
  renderer: Renderer,
  frame: Frame,
  columns: number,
  rows: number,
): Frame | undefined {
  const box = { x: 0, y: 0, width: Math.ceil(frame.width), height: Math.ceil(frame.height) };
  const single = new CanvasTarget(renderer, box);
  single.begin().drawFrame(frame, box);
  const tile = single.take()?.image;
  if (!tile) return undefined;

  const size = { width: box.width * columns, height: box.height * rows };
  const block = new CanvasTarget(renderer, size);
  const ctx = block.begin().context();
  ctx.fillStyle = ctx.createPattern(tile, 'repeat')!;
  ctx.fillRect(0, 0, size.width, size.height);
  return block.take();
}
