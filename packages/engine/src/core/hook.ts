// The engine's own plugins run at named places, and not by priority, so that no result depends on
// the order in which they were installed. Plugins share a place only where their order cannot matter.
// They bring this list with them, so the core knows nothing of replays, the UI or the tools.

import type { Engine } from './engine.js';
import type { PageChange } from './events.js';
import type { Renderer } from './graphics/renderer.js';
import type { InputChange } from './input/changes.js';
import { handlersAt, type Places } from './places.js';
import type { Handlers } from './support/handlers.js';

const AROUND_PAGE_CHANGE = { before: ['recordPageChange'], after: ['endPageChange'] } as const;

/** What runs just before and just after the game's own handlers at a place, in order. */
const AROUND = {
  // What has happened outside the game since the last step.
  beforestep: {
    before: ['startStep', 'releasePageChanges', 'replayPageChanges'],
    after: ['recordClock'],
  },
  // A replay has the last word on the step's input, and a recorder sees the outcome.
  input: {
    before: ['takeLiveInput'],
    after: ['replayInput', 'recordInput', 'applyEdits', 'startGameCode'],
  },
  startup: { before: ['firstLayout'], after: [] },
  // Each of these gets the presses that those before it have left.
  PreUpdate: {
    before: ['remeasureText', 'captureBinding', 'uiInput', 'readGestures'],
    after: ['hideConsumedPresses'],
  },
  Update: { before: ['stepWidgets'], after: [] },
  // After all of the game's systems, so that none runs on half of a change.
  Last: { before: [], after: ['changeScenes', 'uiLayout'] },
  // From `keepJournal` on the state is final, and these only look at it.
  afterstep: {
    before: ['captureOrRestore', 'endGameCode', 'keepJournal'],
    after: ['checkReplay', 'recordState', 'lookForMistakes', 'endStep'],
  },

  beforedraw: { before: ['startPicture'], after: [] },
  afterdraw: { before: ['drawFocus', 'drawFade'], after: ['drawTools'] },

  resize: { before: ['recordPageChange', 'fitCanvas', 'uiResize'], after: ['endPageChange'] },
  blur: AROUND_PAGE_CHANGE,
  focus: AROUND_PAGE_CHANGE,
  hide: AROUND_PAGE_CHANGE,
  show: AROUND_PAGE_CHANGE,
} as const;

type Around = typeof AROUND;

/** The places around one of the game's, whose hooks get the same `Value` as its handlers. */
type PlacesAround<Place extends keyof Around, Value = void> = Partial<
  Record<Around[Place]['before' | 'after'][number], Handlers<Value>>
>;

/** The places that only the engine's own plugins have. */
export interface HookPlaces
  extends
    PlacesAround<Exclude<keyof Around, 'input' | 'afterdraw' | PageChange['type']>>,
    PlacesAround<'input', InputChange[]>,
    PlacesAround<'afterdraw', Renderer>,
    PlacesAround<PageChange['type'], PageChange> {
  /** After a restore of the game's state, for what cannot notice by itself. */
  stateRestored?: Handlers;
  recordRestore?: Handlers;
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
  link(engine, place);
  return handlersAt(engine, place).add(run as never, { signal }, true);
}

/** Has each of the game's places beside which `place` lies call all that is around it. */
function link(engine: Engine, place: string): void {
  const at = (name: string): Handlers<never> => handlersAt(engine, name as keyof Places) as never;
  const all: Record<string, Record<'before' | 'after', readonly string[]>> = AROUND;
  for (const [name, { before, after }] of Object.entries(all)) {
    if (!before.includes(place) && !after.includes(place)) continue;
    at(name).before = callEach(before.map(at));
    at(name).after = callEach(after.map(at));
  }
}

function callEach<T>(lists: readonly Handlers<T>[]): (value: T) => void {
  return (value) => {
    for (let i = 0; i < lists.length; i++) lists[i]!.call(value);
  };
}
