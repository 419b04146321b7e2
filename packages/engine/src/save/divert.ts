// A replay must keep the game away from the player's saves, yet a slot need not know its engine.
// A slot that was given none belongs to the engine that is in a step. Between steps it belongs to
// all those of the page, which answer an event; Node has no page, so there to the one that loads.

import { defineResource, type Engine } from '../core/index.js';
import { isStepping } from '../core/seams.js';
import { onAbort } from '../support/on-abort.js';
import { PendingLoads } from '../tasks/seams.js';
import type { SaveStore } from './store.js';

/** Given the store that a slot would use, returns the one that it is to use. */
export type SaveDiversion = (store: SaveStore) => SaveStore;

const FIND_ENGINES = 'waggle-find-engines';

const Diversions = /* @__PURE__ */ defineResource('Diversions', (): SaveDiversion[] => []);

/**
 * Only where there is no page to ask: of the engines that divert saves, the last to begin or to
 * step, and then any inside whose step it did so.
 */
let latest: readonly Engine[] = [];

/**
 * Until `engine` is destroyed, passes each access to storage through `divert`: those of the slots
 * that were given this engine, and those of the page's slots that were given none. With no page,
 * the latter count before the engine's first step, inside its steps and while a scene loads.
 */
export function divertSaves(engine: Engine, divert: SaveDiversion): void {
  if (engine.resource(Diversions).push(divert) > 1) return;
  if (typeof addEventListener === 'function') joinPage(engine);
  else followSteps(engine);
}

export function findStore(store: SaveStore, engine: Engine | undefined): SaveStore {
  return (engine ? [engine] : findOwners())
    .flatMap((owner) => owner.resource(Diversions))
    .reduce((found, divert) => divert(found), store);
}

function findOwners(): Engine[] {
  const owner = latest.find(isStepping) ?? latest.find(isLoading);
  if (owner) return [owner];
  const onPage: Engine[] = [];
  globalThis.dispatchEvent?.(new CustomEvent(FIND_ENGINES, { detail: onPage }));
  const inStep = onPage.filter(isStepping);
  return inStep.length ? inStep : onPage;
}

function isLoading(engine: Engine): boolean {
  return !engine.time.step || engine.resource(PendingLoads).size > 0;
}

function joinPage(engine: Engine): void {
  const answer = (event: Event): unknown => (event as CustomEvent<Engine[]>).detail.push(engine);
  addEventListener(FIND_ENGINES, answer);
  onAbort(engine.signal, () => removeEventListener(FIND_ENGINES, answer));
}

function followSteps(engine: Engine): void {
  const lead = (): void => {
    if (latest[0] === engine) return;
    latest = [engine, ...latest.filter((other) => other !== engine && isStepping(other))];
  };
  lead();
  engine.on('beforestep', lead, { priority: -Infinity });
  onAbort(engine.signal, () => (latest = latest.filter((other) => other !== engine)));
}
