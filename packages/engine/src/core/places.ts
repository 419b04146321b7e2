// Where a game's handlers and systems wait. `runStep`, `drawEngine` and `Engine.dispatch` show where
// each place lies. The engine's own plugins run just before or after them, as `hook.ts` lists.

import type { Engine } from './engine.js';
import type { EngineEvents } from './events.js';
import type { Renderer } from './graphics/renderer.js';
import { PLACES } from './hidden.js';
import type { HookPlaces } from './hook.js';
import { Handlers } from './support/handlers.js';
import type { Phase } from './system.js';

/** A game's handlers, at the place of each event. */
type EventPlaces = {
  [Type in Exclude<keyof EngineEvents, 'afterdraw'>]?: EngineEvents[Type] extends undefined
    ? Handlers
    : Handlers<EngineEvents[Type]>;
};

/** A game's systems. */
type SystemPlaces = Partial<Record<Phase | 'startup', Handlers>>;

/** The handlers at each place that has ever had one. */
export interface Places extends EventPlaces, SystemPlaces, HookPlaces {
  /** These get the renderer, since on WebGL a 2D context is costly to hand out. */
  afterdraw?: Handlers<Renderer>;
}

export function handlersAt<Place extends keyof Places>(
  engine: Engine,
  place: Place,
): NonNullable<Places[Place]> {
  return (engine[PLACES][place] ??= new Handlers() as never);
}
