// The engine's own plugins run at named places, and not by priority, so that no result depends on
// the order in which they were installed. `runStep`, `drawEngine` and `Engine.dispatch` show where
// each place lies. Plugins share one only where their order cannot matter.

import type { Engine } from './engine.js';
import type { EngineEvents, PageChange } from './events.js';
import type { Renderer } from './graphics/renderer.js';
import { PLACES } from './hidden.js';
import type { InputChange } from './input/changes.js';
import { Handlers } from './support/handlers.js';

/** A game's handlers, at the place of each event. */
type EventPlaces = {
  [Type in Exclude<keyof EngineEvents, 'afterdraw'>]?: EngineEvents[Type] extends undefined
    ? Handlers
    : Handlers<EngineEvents[Type]>;
};

/** The hooks at each place that has ever had one. */
export interface Places extends EventPlaces {
  // In a step.
  startStep?: Handlers;
  releasePageChanges?: Handlers;
  replayPageChanges?: Handlers;
  recordClock?: Handlers;
  takeLiveInput?: Handlers<InputChange[]>;
  replayInput?: Handlers<InputChange[]>;
  recordInput?: Handlers<InputChange[]>;
  applyEdits?: Handlers<InputChange[]>;
  startGameCode?: Handlers;
  firstLayout?: Handlers;
  remeasureText?: Handlers;
  captureBinding?: Handlers;
  uiInput?: Handlers;
  readGestures?: Handlers;
  hideConsumedPresses?: Handlers;
  stepWidgets?: Handlers;
  changeScenes?: Handlers;
  uiLayout?: Handlers;
  captureOrRestore?: Handlers;
  endGameCode?: Handlers;
  keepJournal?: Handlers;
  checkReplay?: Handlers;
  recordState?: Handlers;
  lookForMistakes?: Handlers;
  endStep?: Handlers;

  // A game's own systems.
  startup?: Handlers;
  PreUpdate?: Handlers;
  Update?: Handlers;
  PostUpdate?: Handlers;
  Last?: Handlers;

  /** After a restore of the game's state, for what cannot notice by itself. */
  stateRestored?: Handlers;

  // In a picture. Those that draw get the renderer, since on WebGL a 2D context is costly to hand out.
  startPicture?: Handlers;
  drawFocus?: Handlers<Renderer>;
  drawFade?: Handlers<Renderer>;
  afterdraw?: Handlers<Renderer>;
  drawTools?: Handlers<Renderer>;

  // Around a resize, blur or the like.
  recordPageChange?: Handlers<PageChange>;
  uiResize?: Handlers;
  endPageChange?: Handlers;
}

type HookAt<Place extends keyof Places> = Parameters<NonNullable<Places[Place]>['add']>[0];

/**
 * Calls `run` at `place` until `signal` aborts, whatever state is restored meanwhile. Returns a
 * function that removes it.
 */
export function hook<Place extends keyof Places>(
  engine: Engine,
  place: Place,
  run: HookAt<Place>,
  signal?: AbortSignal,
): () => void {
  return handlersAt(engine, place).add(run as never, { signal }, true);
}

export function handlersAt<Place extends keyof Places>(
  engine: Engine,
  place: Place,
): NonNullable<Places[Place]> {
  return (engine[PLACES][place] ??= new Handlers() as never);
}
