// A replay must not touch the player's real saves, and a recording must note what the game read
// from them. Both do so by diverting an engine's saves: they put a store of their own in between.

import type { Engine } from '../../core/index.js';
import { engineResource } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import type { SaveStore } from './store.js';

/** The method of a slot that is asking for its store. */
export type SaveUse = 'load' | 'save' | 'update' | 'clear';

/** Given the store that a slot would use, returns the one that it is to use. */
export type SaveDiversion = (store: SaveStore, use: SaveUse) => SaveStore;

const Diversions = /* @__PURE__ */ engineResource('Diversions', (): SaveDiversion[] =>
  notState([]),
);

/** From now on, `divert` chooses the store for each read and write of the engine's slots. */
export function divertSaves(engine: Engine, divert: SaveDiversion): void {
  engine.resource(Diversions).push(divert);
}

/** The store that a slot has to use now in place of `store`. With no diversion, that is `store`. */
export function findStore(store: SaveStore, engine: Engine, use: SaveUse): SaveStore {
  return engine.resource(Diversions).reduce((found, divert) => divert(found, use), store);
}
