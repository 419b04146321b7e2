// A game may take a while to set itself up, and a recording cannot say at which `await` a resize or
// a blur came. So while a run is recorded, they wait for the first step, where a replay has them too.

import type { Engine, PageChange, View } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { engineResource, hook, isStepping, resizeView } from '../../core/seams.js';
import type { Recording } from './format.js';

class PageGate {
  /** The view that the game sets itself up with. Always this object. */
  readonly view = {} as Recording['view'];
  /** True drops what would wait, since a replay has it in its recording. Default false. */
  drops = false;
  /** Whether the game's handlers of a resize, blur or the like are running. */
  isDispatching = false;
  /** Whether its 'afterstep' handlers are. */
  isEndingStep = false;
  readonly #engine: Engine;
  readonly #dispatch: Engine['dispatch'];
  readonly #waiting: PageChange[] = [];
  #isOpen = false;
  #sizeWatch: ReadWatch | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    hook(engine, 'endGameCode', () => (this.isEndingStep = true));
    for (const place of ['checkReplay', 'endStep'] as const)
      hook(engine, place, () => (this.isEndingStep = false));
    const dispatch = engine.dispatch.bind(engine);
    this.#dispatch = (change) => {
      const wasDispatching = this.isDispatching;
      this.isDispatching = true;
      try {
        dispatch(change);
      } finally {
        this.isDispatching = wasDispatching;
      }
    };
    this.#noteView();
    if (engine.canvas) this.#sizeWatch = watchReads(engine.view);
    engine.dispatch = (change) => this.#receive(change);
    const unhook = hook(engine, 'releasePageChanges', () => {
      unhook();
      this.#open();
    });
  }

  /** Gives the engine a recording's first view. */
  startWith(view: Recording['view']): void {
    this.#waiting.length = 0;
    this.#dispatch({ type: 'resize', ...view });
    this.#noteView();
  }

  #receive(change: PageChange): void {
    const engine = this.#engine;
    if (this.#isOpen || isStepping(engine)) return this.#dispatch(change);
    if (this.drops) return;
    const isUnseen = this.#sizeWatch?.isUnread && !engine.running && !engine.scenes.length;
    if (change.type !== 'resize' || !isUnseen) return void this.#waiting.push(change);
    // Nothing has asked for the size yet, so the run may as well have begun with this one.
    resizeView(engine.view, change);
    this.#noteView();
    this.#sizeWatch = watchReads(engine.view);
  }

  #open(): void {
    this.#isOpen = true;
    for (const change of this.#waiting.splice(0)) this.#dispatch(change);
  }

  #noteView(): void {
    const { width, height, safeArea } = this.#engine.view;
    Object.assign(this.view, { width, height, safeArea: { ...safeArea } });
  }
}

export const Gate = /* @__PURE__ */ engineResource('PageGate', (engine) =>
  notState(new PageGate(engine)),
);

/** Whether the code that runs now is sure to run in a replay too: a step, or a page handler. */
export function isRepeatable(engine: Engine): boolean {
  const { isDispatching, isEndingStep } = engine.resource(Gate);
  return isStepping(engine) || isEndingStep || isDispatching;
}

interface ReadWatch {
  isUnread: boolean;
}

/** Notices the first read of the view's size, and then leaves the view as it was. */
function watchReads(view: View): ReadWatch {
  const watch = { isUnread: true };
  const plain = Object.getOwnPropertyDescriptors(view);
  for (const key of ['width', 'height', 'safeArea'] as const) {
    const get = (): unknown => {
      watch.isUnread = false;
      return Object.defineProperties(view, plain)[key];
    };
    Object.defineProperty(view, key, { get });
  }
  return watch;
}
