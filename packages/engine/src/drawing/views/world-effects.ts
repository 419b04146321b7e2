import { Matrix, type Engine, type HandlerOptions } from '../../core/index.js';
import { engineResource } from '../../core/seams.js';
import { checkEffects, drawWorld } from '../../core/graphics/seams.js';
import { copyRect, intersect, unite, viewArea } from '../offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import { visibleArea } from '../offscreen/index.js';
import type { Effect, Renderer } from '../../core/graphics/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import { alignTo, applyEffects, areaInReach, reachOf, scaleOf, showsEffects } from './effect.js';
import { readColor } from '../tint/seams.js';
import { Sheet } from './sheet.js';
import { viewportsOf } from './viewports.js';
import { hook } from '../../core/seams.js';

/**
 * Puts effects on all that `engine.camera` shows, beneath a HUD that stays as it is. They come
 * after any that were added before. Returns a function that takes them off.
 */
export function addWorldEffects(
  engine: Engine,
  effects: readonly Effect[],
  { signal }: Pick<HandlerOptions, 'signal'> = {},
): () => void {
  const added = [...checkEffects(effects)];
  if (signal?.aborted) return () => {};
  const world = engine.resource(WorldEffects);
  const remove = (): void => {
    stopWaiting();
    world.setGroups(world.groups.filter((group) => group !== added));
  };
  const stopWaiting = onAbort(signal, remove);
  world.setGroups([...world.groups, added]);
  return remove;
}

class FilteredWorld {
  /** The effects of each call. */
  groups: readonly Effect[][] = [];
  #effects: Effect[] = [];
  readonly #engine: Engine;
  readonly #sheet = new Sheet();
  /** The latest background, and whether that is opaque. */
  #background = '';
  #isOpaque = false;
  // Working space for one picture.
  readonly #view: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #space = new Matrix();

  constructor(engine: Engine) {
    this.#engine = engine;
    hook(engine, 'stateRestored', () => this.setGroups(this.groups));
  }

  setGroups(groups: readonly Effect[][]): void {
    this.groups = groups;
    this.#effects = groups.flat();
    viewportsOf(this.#engine).drawWorldWith(this.#effects.length ? this.#draw : drawWorld);
  }

  /** In place of the background that is there. Where an opaque one was taken away, it is black. */
  #show(renderer: Renderer, background: string): void {
    if (background !== this.#background) this.#isOpaque = readColor(background)[3] === 255;
    this.#background = background;
    // WebKit would let the page show through a copy.
    if (this.#isOpaque) renderer.fillRect('#000', visibleArea(renderer, this.#area));
    this.#sheet.show(renderer, this.#isOpaque ? 'source-over' : 'copy');
  }

  readonly #draw = (engine: Engine, renderer: Renderer): void => {
    const sheet = this.#sheet;
    if (!showsEffects(renderer, this.#effects)) return drawWorld(engine, renderer);
    const view = viewArea(renderer, this.#view);
    const space = this.#space;
    space.a = view.width / engine.width;
    space.d = view.height / engine.height;
    // What lies just out of view glows into it. But where the level ends, its edge carries on.
    const spread = reachOf(this.#effects) * scaleOf(space);
    const sight = areaInReach(renderer, spread, sheet.area);
    if (spread) alignTo(sight, renderer.root.matrix);
    const { bounds } = engine.camera;
    if (bounds) intersect(sight, unite(renderer.root.matrix.bounds(bounds, this.#area), view));
    if (!sheet.cover(renderer, sight, copyRect(sight, this.#area))) return;
    try {
      const pass = sheet.begin(renderer, engine);
      // Effects act on the background too, and blend modes mix with it.
      pass.fillRect(engine.background, visibleArea(pass, this.#area));
      drawWorld(engine, pass);
      pass.close();
      const { x, y, width, height } = sheet.area;
      space.e = view.x - x;
      space.f = view.y - y;
      const box = { x: 0, y: 0, width: engine.width, height: engine.height };
      applyEffects(this.#effects, { renderer: pass, engine, width, height, space, box });
      this.#show(renderer, engine.background);
    } finally {
      sheet.end();
    }
  };
}

const WorldEffects = /* @__PURE__ */ engineResource(
  'WorldEffects',
  (engine) => new FilteredWorld(engine),
);
