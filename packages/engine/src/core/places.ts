// The engine's own plugins run at named places, and not by priority, so that no result depends on
// the order in which they were installed. `runStep`, `drawEngine` and `Engine.dispatch` show where
// each place lies. Plugins share one only where their order cannot matter.

import type { Engine } from './engine.js';
import type { PageChange } from './events.js';
import { PLACES } from './hidden.js';
import type { InputChange } from './input/changes.js';
import { Handlers } from './support/handlers.js';

/** The hooks at each place that has ever had one. */
export interface Places {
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
  endGameCode?: Handlers;
  keepJournal?: Handlers;
  checkReplay?: Handlers;
  recordState?: Handlers;
  lookForMistakes?: Handlers;
  endStep?: Handlers;

  // In a picture.
  startPicture?: Handlers;
  drawFocus?: Handlers<CanvasRenderingContext2D>;
  drawFade?: Handlers<CanvasRenderingContext2D>;
  drawTools?: Handlers<CanvasRenderingContext2D>;

  // Around a resize, blur or the like.
  recordPageChange?: Handlers<PageChange>;
  uiResize?: Handlers;
  endPageChange?: Handlers;
}

type HookAt<Place extends keyof Places> = Parameters<NonNullable<Places[Place]>['add']>[0];

/** Calls `run` at `place` until `signal` aborts. Returns a function that removes it. */
export function hook<Place extends keyof Places>(
  engine: Engine,
  place: Place,
  run: HookAt<Place>,
  signal?: AbortSignal,
): () => void {
  const places = engine[PLACES] as Record<Place, Handlers<never> | undefined>;
  return (places[place] ??= new Handlers()).add(run, { signal });
}
