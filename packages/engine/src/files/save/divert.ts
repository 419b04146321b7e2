// A replay must not touch the player's real saves, and a recording must note what the game read
// from them. Both do so by diverting an engine's saves: they put a store of their own in between.
//
// That is easy for a slot that was given its engine. For one that was not, we have to work out
// which engine it is used for:
// - During a step, or a handler of a resize, blur or the like, it is the engine that runs it,
//   whether or not that one diverts its saves.
// - Between steps in a browser, it is every engine of the page that diverts saves. They are found
//   by an event on the window, so that no list of engines has to be kept.
// - Between steps in Node, which has no window, it is the engine that diverted or stepped last,
//   but only until its first step and while it loads a scene. Otherwise it is none, so that a test
//   can read the real store after a replay.

import { defineResource, type Engine } from '../../core/index.js';
import { PRIORITY, acting } from '../../core/seams.js';
import { onAbort } from '../../core/support/on-abort.js';
import { PendingLoads } from '../../core/tasks/seams.js';
import type { SaveStore } from './store.js';

/** The method of a slot that is asking for its store. */
export type SaveUse = 'load' | 'save' | 'update' | 'clear';

/** Given the store that a slot would use, returns the one that it is to use. */
export type SaveDiversion = (store: SaveStore, use: SaveUse) => SaveStore;

const FIND_ENGINES = 'waggle-find-engines';

const Diversions = /* @__PURE__ */ defineResource('Diversions', (): SaveDiversion[] => []);

/** Used in Node only: the engine that most recently began to divert saves or began a step. */
let latest: Engine | undefined;

/**
 * Until `engine` is destroyed, `divert` chooses the store for each read and write of the engine's
 * slots. The top of this file says when a slot that was given no engine counts as one of them.
 */
export function divertSaves(engine: Engine, divert: SaveDiversion): void {
  const isFirst = engine.resource(Diversions).push(divert) === 1;
  if (!isFirst) return;
  if (typeof addEventListener === 'function') joinPage(engine);
  else followSteps(engine);
}

/** The store that a slot has to use now in place of `store`. With no diversion, that is `store`. */
export function findStore(store: SaveStore, engine: Engine | undefined, use: SaveUse): SaveStore {
  return (engine ? [engine] : findOwners())
    .flatMap((owner) => owner.resource(Diversions))
    .reduce((found, divert) => divert(found, use), store);
}

/** The engines whose diversions apply, right now, to a slot that was given no engine. */
function findOwners(): Engine[] {
  if (acting.engine) return [acting.engine];
  if (latest && isLoading(latest)) return [latest];
  const onPage: Engine[] = [];
  globalThis.dispatchEvent?.(new CustomEvent(FIND_ENGINES, { detail: onPage }));
  return onPage;
}

function isLoading(engine: Engine): boolean {
  return !engine.time.step || engine.resource(PendingLoads).size > 0;
}

/** In a browser: makes the engine add itself to the list that `findOwners` sends around. */
function joinPage(engine: Engine): void {
  const answer = (event: Event): unknown => (event as CustomEvent<Engine[]>).detail.push(engine);
  addEventListener(FIND_ENGINES, answer);
  onAbort(engine.signal, () => removeEventListener(FIND_ENGINES, answer));
}

/** In Node: makes the engine the latest, now and as each of its steps begins. */
function followSteps(engine: Engine): void {
  latest = engine;
  engine.on('beforestep', () => (latest = engine), { priority: PRIORITY.markSteppingEngine });
  onAbort(engine.signal, () => latest === engine && (latest = undefined));
}
