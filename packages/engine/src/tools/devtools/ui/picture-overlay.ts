// What lies over the game's picture: a kept picture in its place, outlines, trails and figures. It
// has a canvas of its own, so it is sharp over pixel art, and never gets into a kept picture.

import { Matrix, type Entity } from '../../../core/index.js';
import { worldToViewMatrix } from '../../../core/seams.js';
import { FrameTimes, drawPanel, entitiesInView, entityAt } from '../../debug/seams.js';
import { outline, outlineColliders } from '../../debug/seams.js';
import type { Point } from '../../../core/geometry/index.js';
import { wholeOf } from '../pick.js';
import { element, setAttribute } from './dom.js';
import { drawTrail } from './draw-trail.js';
import { ACCENT, FORMER } from './styles.js';
import type { DockModel } from './dock-model.js';

export class PictureOverlay {
  readonly element: HTMLElement;
  readonly #model: DockModel;
  readonly #cover = element('img', { class: 'cover', alt: '' });
  readonly #canvas = element('canvas', { class: 'overlay' });
  readonly #times = new FrameTimes();
  /** In the page's client coordinates. */
  #pointer: Point | undefined;

  constructor(model: DockModel, signal: AbortSignal) {
    const { engine, settings, session } = model;
    this.#model = model;
    this.element = element('div', {}, this.#cover, this.#canvas);
    const isTiming = (): boolean => settings.stats && session.mode !== 'seeking';
    signal.addEventListener('abort', this.#times.watch(engine, isTiming));

    const follow = ({ clientX, clientY }: MouseEvent): void => {
      this.#pointer = { x: clientX, y: clientY };
    };
    for (const target of [this.#canvas, engine.canvas!]) {
      target.addEventListener('pointermove', follow, { signal });
      target.addEventListener('pointerleave', () => (this.#pointer = undefined), { signal });
    }
    this.#canvas.addEventListener('click', (event) => {
      follow(event);
      model.select(this.#pointedAt());
    });
  }

  /** `draggedTo` is the step whose kept picture is to be shown. */
  refresh(draggedTo: number | undefined): void {
    const { session, isPicking, engine, settings, selection, visible } = this.#model;
    const { mode, goal, step } = session;
    // Not while the game loads: it may have something to say, such as that a file is missing.
    const isAway =
      mode === 'leaving' ? goal !== step : mode === 'seeking' && step > 0 && goal > step + 1;
    const shown = draggedTo ?? (isAway ? goal : undefined);
    const picture = shown === undefined ? undefined : session.history.pictures.nearest(shown);
    const hasCover = !!picture && draggedTo !== step;
    this.#cover.hidden = !hasCover;
    if (hasCover) {
      setAttribute(this.#cover, 'src', picture.url);
      this.#placeOverGame(this.#cover);
    }

    const canvas = this.#canvas;
    const wasHidden = canvas.hidden;
    const hasWork = settings.boxes || settings.stats || isPicking || selection.entity;
    canvas.hidden = !visible || !hasWork || hasCover;
    canvas.classList.toggle('picking', isPicking);
    // Drawing puts it in place, which a click may need before the next frame.
    if (wasHidden || !engine.running) this.#draw();
  }

  afterDraw(): void {
    if (this.#model.settings.stats) this.#times.endDraw();
    this.#draw();
  }

  #pointedAt(): Entity | undefined {
    const { engine } = this.#model;
    const point = this.#pointer && engine.view.fromClient(this.#pointer);
    const hit = point && entityAt(engine, point);
    return hit && wholeOf(hit);
  }

  #draw(): void {
    const { engine, settings, isPicking } = this.#model;
    const canvas = this.#canvas;
    if (canvas.hidden) return;

    const { width, height } = this.#placeOverGame(canvas);
    const [bitmapWidth, bitmapHeight] = [width, height].map((size) =>
      Math.ceil(size * devicePixelRatio),
    );
    if (canvas.width !== bitmapWidth) canvas.width = bitmapWidth!;
    if (canvas.height !== bitmapHeight) canvas.height = bitmapHeight!;
    const ctx = canvas.getContext('2d')!;
    const cssPixel = engine.width / width;
    ctx.reset();
    ctx.scale(canvas.width / engine.width, canvas.height / engine.height);

    ctx.lineWidth = cssPixel;
    if (settings.boxes) outline(ctx, entitiesInView(engine));
    ctx.lineWidth = cssPixel * 2;
    if (settings.boxes) outlineColliders(ctx, engine);
    const pointedAt = isPicking && this.#pointedAt();
    if (pointedAt) outline(ctx, [pointedAt], '#fff');
    this.#drawSelection(ctx, cssPixel);
    if (!settings.stats) return;
    const pointer = this.#pointer && engine.view.fromClient(this.#pointer);
    drawPanel(ctx, engine, { times: this.#times, showsBoxes: false, pointer, top: 0 });
  }

  #drawSelection(ctx: CanvasRenderingContext2D, cssPixel: number): void {
    const { selection, session } = this.#model;
    const { entity } = selection;
    if (!entity?.engine) return;
    outline(ctx, [entity], ACCENT);
    const look = { now: session.step, cssPixel, toView: worldToViewMatrix(entity, new Matrix()) };
    drawTrail(ctx, selection.formerTrail, { ...look, color: FORMER });
    drawTrail(ctx, selection.trail, { ...look, color: ACCENT });
  }

  #placeOverGame({ style }: HTMLElement): { width: number; height: number } {
    const { view } = this.#model.engine;
    const area = { x: 0, y: 0, width: view.width, height: view.height };
    const { x, y, width, height } = view.clientMatrix().bounds(area, area);
    Object.assign(style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    return { width, height };
  }
}
