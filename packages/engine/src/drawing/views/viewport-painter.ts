import { Entity } from '../../core/index.js';
import { DrawnView, drawWorld } from '../../core/graphics/seams.js';
import { isDrawnOnce, oneOffView, placeAsDrawn, type Pass } from '../offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Effect, Renderer } from '../../core/graphics/index.js';
import { applyEffects, areaInReach, reachOf, scaleOf, showsEffects, takeIn } from './effect.js';
import { Sheet, passFor } from './sheet.js';
import { admits, type Viewfinder } from './viewfinder.js';

const NONE: readonly Effect[] = [];

/** Draws what a viewport shows. It is an entity, in no tree, so that the renderer clips it. */
export class ViewportPainter extends Entity {
  readonly #viewport: Viewfinder;
  #view: DrawnView | undefined;
  #pass: Pass | undefined;
  readonly #sheet = new Sheet();
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #sight: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #isPainting = false;
  /** True while it is drawn where the engine's background already shows. */
  #hasBackground = false;

  constructor(viewport: Viewfinder) {
    super({ clip: true });
    this.#viewport = viewport;
  }

  /** Call it in the viewport's own `paint`. `isOnBackground`: only the engine's background lies behind. */
  drawOn(renderer: Renderer, isOnBackground: boolean): void {
    // A viewport on a stage may be looking at itself.
    if (this.#isPainting) return;
    this.width = this.#viewport.width;
    this.height = this.#viewport.height;
    this.#isPainting = true;
    try {
      const { alpha, blendMode, tint } = renderer.state;
      const effects = showsEffects(renderer, this.#viewport.effects)
        ? this.#viewport.effects
        : NONE;
      // Drawing straight on the surface saves a copy, and looks the same unless it is faded or mixed.
      const isPlain = alpha === 1 && blendMode === 'source-over' && !effects.length;
      this.#hasBackground = isOnBackground && isPlain && !tint;
      if (isPlain) renderer.drawEntity(this);
      else this.#drawAsOnePicture(renderer, effects);
    } finally {
      this.#isPainting = false;
      this.#sheet.end();
    }
  }

  /** Lets entities drop what they keep for this view. */
  forget(): void {
    if (this.#view) this.#view.isOver = true;
    this.#view = undefined;
  }

  override paint(renderer: Renderer): void {
    const viewport = this.#viewport;
    const { camera, source, background } = viewport;
    const engine = viewport.engine!;
    if (background || !this.#hasBackground) renderer.fillRect(background ?? engine.background);

    const pass = (this.#pass = passFor(renderer, this.#pass));
    pass.openBeside(renderer);
    const placed = pass.state;
    const { matrix } = placed;
    matrix.bounds(renderer.box, this.#area);
    camera.apply(matrix, pass.moment);
    pass.enterView(this.#viewFor(renderer), this.#area);
    if (source) {
      // The root must stay the world's space, in which particles are drawn.
      pass.state = placed;
      placeAsDrawn(placed.matrix, source.parent, pass);
      pass.drawAnyway(source);
    } else drawWorld(engine, pass);
    pass.close();
  }

  #viewFor(outer: Renderer): DrawnView {
    const view = (this.#view ??= new DrawnView(this.#shows));
    return isDrawnOnce(outer) ? oneOffView(view) : view;
  }

  readonly #shows = (entity: Entity): boolean =>
    entity instanceof ViewportPainter || admits(this.#viewport, entity);

  #drawAsOnePicture(renderer: Renderer, effects: readonly Effect[]): void {
    const sheet = this.#sheet;
    const { state } = renderer;
    const { engine } = this.#viewport;
    const whole = state.matrix.bounds(renderer.box, this.#area);
    const sight = areaInReach(renderer, reachOf(effects) * scaleOf(state.matrix), this.#sight);
    if (effects.length) takeIn(sight, whole);
    if (!sheet.cover(renderer, whole, sight)) return;
    const pass = sheet.begin(renderer, engine);
    // The tint goes to each entity, as it does without the fade, which is far quicker.
    const { tint } = state;
    pass.state.tint = tint;
    pass.drawEntity(this);
    const space = pass.state.matrix;
    pass.close();
    const { width, height } = sheet.area;
    if (effects.length)
      applyEffects(effects, { renderer: pass, engine, width, height, space, box: this });
    state.tint = null;
    sheet.show(renderer);
    state.tint = tint;
  }
}
