// A write reaches its store once, when its step is final. Until then the game reads it from here.

import type { Engine, Resource } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { Reruns } from '../../core/state/seams.js';
import { findStore, type SaveUse } from './divert.js';
import type { SaveStore } from './store.js';

interface HeldWrite {
  readonly store: SaveStore;
  readonly key: string;
  /** Null removes the key. */
  readonly text: string | null;
}

/** Oldest first. */
const HeldWrites: Resource<Set<HeldWrite>> = {
  name: 'HeldWrites',
  create: () => notState(new Set()),
};

/** What a slot uses now for `store`. */
export function openStore(store: SaveStore, engine: Engine, use: SaveUse): SaveStore {
  const reruns = engine.resource(Reruns);
  const held = engine.resource(HeldWrites);
  const target = findStore(reruns.isRepeat ? readOnly(store) : store, engine, use);
  const heldFor = (key: string): HeldWrite[] =>
    [...held].filter((write) => write.store === store && write.key === key);

  const write = (key: string, text: string | null): void => {
    const pass = (): void => (text === null ? target.removeItem(key) : target.setItem(key, text));
    if (reruns.isPredicted) {
      const entry = { store, key, text };
      held.add(entry);
      reruns.follow({
        confirm: () => held.delete(entry) && pass(),
        abandon: () => held.delete(entry),
      });
    } else {
      pass();
      // The page has written between steps, and older writes must not land on top of that.
      for (const older of heldFor(key)) held.delete(older);
    }
  };
  return {
    getItem(key) {
      const latest = heldFor(key).at(-1);
      return latest ? latest.text : target.getItem(key);
    },
    setItem: write,
    removeItem: (key) => write(key, null),
  };
}

function readOnly(store: SaveStore): SaveStore {
  return { getItem: (key) => store.getItem(key), setItem() {}, removeItem() {} };
}
