import type { Input } from './input/input.js';
import type { Clock } from './clock.js';
import type { Engine } from './engine.js';
import { EMIT, HOST, SCHEDULE, STEPPING } from './hidden.js';
import type { SceneScope } from './scene.js';
import type { UpdateList } from './update-list.js';

/** One step, from top to bottom. */
export function runStep(engine: Engine, clock: Clock, updates: UpdateList): void {
  const { input, camera } = engine;
  const { startup, phases } = engine[SCHEDULE];
  try {
    engine[HOST]?.poll();
    engine[STEPPING] = true;
    engine[EMIT]('beforestep');
    clock.advance(engine);
    engine[EMIT]('input', input.takeFrame());
    try {
      startup.call();
    } finally {
      // Even after an error, or a key-up would be lost.
      input.applyFrame();
    }
    camera.beginStep(clock);
    updates.beginStep();
    deliverMessages(engine, input);

    phases.PreUpdate.call();
    // A scene that an Update system opens has its first update in the next step.
    const { scenes } = engine;
    phases.Update.call();
    updateScenes(engine, scenes);
    updates.run();
    phases.PostUpdate.call();
    camera.endStep(clock);
    phases.Last.call();
    input.endStep();
    engine[STEPPING] = false;
    engine[EMIT]('afterstep');
  } finally {
    // Again, in case of an error.
    input.endStep();
    engine[STEPPING] = false;
  }
}

function deliverMessages(engine: Engine, { frame }: Input): void {
  for (let i = 0; i < frame.length; i++) {
    const change = frame[i]!;
    if (change.type === 'message') engine[EMIT]('message', change);
  }
}

function updateScenes(engine: Engine, scopes: readonly SceneScope[]): void {
  for (let i = 0; i < scopes.length; i++) {
    const { scene, frozen, stage } = scopes[i]!;
    if (!engine.paused && !frozen && !stage.destroyed) scene.update?.(engine.time.dt, engine.input);
  }
}
