import { defineResource, defineSystem, type Engine, type System } from '../../core/index.js';
import { PRIORITY, rendererOf, setLens } from '../../core/seams.js';
import { drawWorld } from '../../core/graphics/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import { BareScreen } from './bare-screen.js';
import { ViewportLens } from './lens.js';
import { MAX_NESTING, type Viewfinder } from './viewfinder.js';
import type { ViewportPainter } from './viewport-painter.js';

/** The viewports of one engine. It steps their cameras, and gives the engine a lens while it has any. */
export class Viewports {
  readonly #engine: Engine;
  readonly #all: Viewfinder[] = [];
  readonly #lens: ViewportLens;
  readonly #screen = new BareScreen();
  #nesting = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#lens = new ViewportLens(engine, this.#all);
    const { beginCameras, moveCameras } = PRIORITY;
    const begin = this.#forEachCamera('beginStep');
    const end = this.#forEachCamera('endStep');
    engine.addSystem(begin, { phase: 'PreUpdate', priority: beginCameras, whilePaused: true });
    engine.addSystem(end, { phase: 'Last', priority: moveCameras, whilePaused: true });
    engine.on('beforedraw', () => this.#screen.beginFrame());
  }

  add(viewport: Viewfinder): void {
    this.#all.push(viewport);
    this.#fitLens();
  }

  remove(viewport: Viewfinder): void {
    this.#all.splice(this.#all.indexOf(viewport), 1);
    this.#fitLens();
  }

  drawWorldWith(draw: typeof drawWorld): void {
    this.#lens.drawWorld = draw;
    this.#fitLens();
  }

  draw(painter: ViewportPainter, renderer: Renderer): void {
    if (this.#nesting >= MAX_NESTING) return;
    const screen = this.#screen;
    const isTracked = renderer === rendererOf(this.#engine) && screen.isKnown(renderer);
    this.#nesting++;
    try {
      painter.drawOn(renderer, isTracked && screen.claim(renderer));
      if (isTracked) screen.settle(renderer);
    } finally {
      this.#nesting--;
    }
  }

  #fitLens(): void {
    const isNeeded = this.#all.length || this.#lens.drawWorld !== drawWorld;
    setLens(this.#engine, isNeeded ? this.#lens : undefined);
  }

  #forEachCamera(step: 'beginStep' | 'endStep'): System {
    const all = this.#all;
    return defineSystem([], () => {
      for (let i = 0; i < all.length; i++) all[i]!.camera[step](this.#engine.time);
    });
  }
}

const ViewportList = /* @__PURE__ */ defineResource('Viewports', (engine) => new Viewports(engine));

export function viewportsOf(engine: Engine): Viewports {
  return engine.resource(ViewportList);
}
