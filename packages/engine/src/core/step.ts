import type { Clock } from './clock.js';
import type { Engine } from './engine.js';
import { CAMERAS, HOST, PLACES, STEPPING } from './hidden.js';
import type { Input } from './input/input.js';
import type { SceneScope } from './scene.js';
import type { UpdateList } from './update-list.js';

/** One step, from top to bottom. The engine's own plugins hook into `places`. */
export function runStep(engine: Engine, clock: Clock, updates: UpdateList): void {
  const { input, [CAMERAS]: cameras, [PLACES]: places } = engine;
  try {
    engine[HOST]?.poll();
    engine[STEPPING] = true;
    places.startStep?.call();

    // What has happened outside the game since the last step.
    places.releasePageChanges?.call();
    places.replayPageChanges?.call();
    places.beforestep?.call();
    places.recordClock?.call();
    clock.advance();

    // The step's input. A replay has the last word on it, and a recorder sees the outcome.
    const frame = input.takeFrame();
    places.takeLiveInput?.call(frame);
    places.input?.call(frame);
    places.replayInput?.call(frame);
    places.recordInput?.call(frame);
    places.applyEdits?.call(frame);

    places.startGameCode?.call();
    try {
      places.firstLayout?.call();
      places.startup?.call();
    } finally {
      // Even after an error, or a key-up would be lost.
      input.applyFrame();
    }
    for (let i = 0; i < cameras.length; i++) cameras[i]!.beginStep(clock);
    updates.beginStep();
    deliverMessages(engine, input);
    places.remeasureText?.call();

    // Each of these gets the presses that those above it have left.
    places.captureBinding?.call();
    places.uiInput?.call();
    places.readGestures?.call();
    places.PreUpdate?.call();
    places.hideConsumedPresses?.call();

    // A scene that is opened from here on has its first update in the next step.
    const { scenes } = engine;
    places.stepWidgets?.call();
    places.Update?.call();
    updateScenes(engine, scenes);
    updates.run();
    places.PostUpdate?.call();
    for (let i = 0; i < cameras.length; i++) cameras[i]!.move(clock);
    places.Last?.call();

    // After all of the game's systems, so that none runs on half of a change.
    places.changeScenes?.call();
    places.uiLayout?.call();
    for (let i = 0; i < cameras.length; i++) cameras[i]!.setPinned(false);
    input.endStep();
    engine[STEPPING] = false;
    places.captureOrRestore?.call();
    places.endGameCode?.call();

    // The state is final, and these only look at it.
    places.keepJournal?.call();
    places.afterstep?.call();
    places.checkReplay?.call();
    places.recordState?.call();
    places.lookForMistakes?.call();
    places.endStep?.call();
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

function updateScenes(engine: Engine, scopes: readonly SceneScope[]): void {
  for (let i = 0; i < scopes.length; i++) {
    const { scene, frozen, stage } = scopes[i]!;
    if (!engine.paused && !frozen && !stage.destroyed) scene.update?.(engine.time.dt, engine.input);
  }
}
