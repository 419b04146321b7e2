import type { Engine } from '../engine.js';
import { EVENT_TYPES } from '../events.js';
import { SINGLETONS } from '../hidden.js';
import { handlersAt, type Places } from '../places.js';
import type { Handlers } from '../support/handlers.js';

const SYSTEMS = ['startup', 'PreUpdate', 'Update', 'PostUpdate', 'Last'] as const;

/** The lists that hold a game's own systems and handlers. Those of 'error' outlast a restore. */
export function gameHandlers(engine: Engine): Handlers<never>[] {
  const places: (keyof Places)[] = [...SYSTEMS, ...EVENT_TYPES.filter((type) => type !== 'error')];
  return places.map((place) => handlersAt(engine, place) as unknown as Handlers<never>);
}

/** Where a game's state begins, by name. Causes come before their usual effects. */
export function rootsOf(engine: Engine): Record<string, unknown> {
  const { stage, scenes, hud, time, camera, random } = engine;
  const roots: Record<string, unknown> = { stage, scenes, hud };
  let plugins = 0;
  for (const [key, value] of engine[SINGLETONS]) {
    const { name = `plugin ${++plugins}` } = key as { name?: string };
    roots[name in roots ? `${name} ${Object.keys(roots).length}` : name] = value;
  }
  return Object.assign(roots, { time, camera, random });
}
