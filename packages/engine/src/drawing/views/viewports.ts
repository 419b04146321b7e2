import type { Component, Engine } from '../../core/index.js';
import {
  engineResource,
  camerasOf,
  engineComponent,
  hook,
  rendererOf,
  setLens,
} from '../../core/seams.js';
import { drawWorld } from '../../core/graphics/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import { BareScreen } from './bare-screen.js';
import { ViewportLens } from './lens.js';
import { MAX_NESTING, type Viewfinder } from './viewfinder.js';
import type { ViewportPainter } from './viewport-painter.js';

/** On every viewport, so that a query finds them. */
export const Viewing: Component = /* @__PURE__ */ engineComponent('Viewing');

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
    hook(engine, 'beforedraw', () => this.#screen.beginFrame());
    hook(engine, 'stateRestored', () => this.relist());
  }

  /** Call it when a viewport has come or gone. */
  relist(): void {
    const { world, camera } = this.#engine;
    const viewports = world.query(Viewing).rows.map(([entity]) => entity as Viewfinder);
    this.#all.splice(0, Infinity, ...viewports);
    camerasOf(this.#engine).splice(0, Infinity, camera, ...viewports.map((it) => it.camera));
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

const ViewportList = /* @__PURE__ */ engineResource('Viewports', (engine) => new Viewports(engine));

export function viewportsOf(engine: Engine): Viewports {
  return engine.resource(ViewportList);
}
