// A loader is given no engine, yet a recording must hear what became of an optional asset. So a load
// belongs to the engine that last began a recording, a replay or a scene's load.

import type { Engine } from '../index.js';

let latest: WeakRef<Engine> | undefined;

export function noteLoading(engine: Engine): void {
  latest = new WeakRef(engine);
}

export function loadingEngine(): Engine | undefined {
  const engine = latest?.deref();
  return engine?.signal.aborted ? undefined : engine;
}
