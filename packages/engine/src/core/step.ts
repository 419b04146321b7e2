import type { Clock } from './clock.js';
import type { Engine } from './engine.js';
import { CAMERAS, HOST, PLACES, STEPPING } from './hidden.js';
import type { Input } from './input/input.js';
import type { SceneScope } from './scene.js';
import type { UpdateList } from './update-list.js';

/** One step, from top to bottom. The engine's own plugins `hook` in around its `places`. */
export function runStep(engine: Engine, clock: Clock, updates: UpdateList): void {
  const { input, [CAMERAS]: cameras, [PLACES]: places } = engine;
  try {
    engine[HOST]?.poll();
    engine[STEPPING] = true;
    places.beforestep?.call();
    clock.advance();

    const frame = input.takeFrame();
    places.input?.call(frame);
    try {
      places.startup?.call();
    } finally {
      // Even after an error, or a key-up would be lost.
      input.applyFrame();
    }
    for (let i = 0; i < cameras.length; i++) cameras[i]!.beginStep(clock);
    updates.beginStep();
    deliverMessages(engine, input);
    places.PreUpdate?.call();

    // A scene that is opened from here on has its first update in the next step.
    const { scenes } = engine;
    places.Update?.call();
    updateScenes(engine, scenes);
    updates.run();
    places.PostUpdate?.call();
    for (let i = 0; i < cameras.length; i++) cameras[i]!.move(clock);
    places.Last?.call();

    for (let i = 0; i < cameras.length; i++) cameras[i]!.setPinned(false);
    input.endStep();
    engine[STEPPING] = false;
    places.afterstep?.call();
  } finally {
    // Again, in case of an error.
    input.endStep();
    engine[STEPPING] = false;
  }
}

function deliverMessages(engine: Engine, { frame }: Input): void {
  for (let i = 0; i < frame.length; i++) {
    const change = frame[i]!;
    if (change.type === 'message') engine[PLACES].message?.call(change);
  }
}

export function updateScenes(engine: Engine, scopes: readonly SceneScope[]): void {
  for (let i = 0; i < scopes.length; i++) {
    const { scene, frozen, stage } = scopes[i]!;
    if (!engine.paused && !frozen && !stage.destroyed) scene.update?.(engine.time.dt, engine.input);
  }
}
