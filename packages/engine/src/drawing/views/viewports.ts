import { defineResource, type Engine } from '../../core/index.js';
import { camerasOf, rendererOf, setLens } from '../../core/seams.js';
import { drawWorld } from '../../core/graphics/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import { BareScreen } from './bare-screen.js';
import { ViewportLens } from './lens.js';
import { MAX_NESTING, type Viewfinder } from './viewfinder.js';
import type { ViewportPainter } from './viewport-painter.js';

/** The viewports of one engine. It has their cameras stepped, and gives the engine a lens while it has any. */
export class Viewports {
  readonly #engine: Engine;
  readonly #all: Viewfinder[] = [];
  readonly #lens: ViewportLens;
  readonly #screen = new BareScreen();
  #nesting = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#lens = new ViewportLens(engine, this.#all);
    engine.on('beforedraw', () => this.#screen.beginFrame());
  }

  add(viewport: Viewfinder): void {
    this.#all.push(viewport);
    camerasOf(this.#engine).push(viewport.camera);
    this.#fitLens();
  }

  remove(viewport: Viewfinder): void {
    this.#all.splice(this.#all.indexOf(viewport), 1);
    const cameras = camerasOf(this.#engine);
    cameras.splice(cameras.indexOf(viewport.camera), 1);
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
}

const ViewportList = /* @__PURE__ */ defineResource('Viewports', (engine) => new Viewports(engine));

export function viewportsOf(engine: Engine): Viewports {
  return engine.resource(ViewportList);
}
