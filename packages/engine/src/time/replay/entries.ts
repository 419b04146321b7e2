// Converts between what the engine is told and its short form in a timeline.

import type { Engine } from '../../core/index.js';
import type { InputChange } from '../../core/input/index.js';
import { copyJson, type ClockEntry, type InputEntry } from './format.js';
import type { ClockState } from './walk-state.js';

export function toEntry(change: InputChange): InputEntry {
  switch (change.type) {
    case 'key':
      return ['key', change.code, !!change.down];
    case 'pointer':
      return [change.action, change.id, change.kind, change.x, change.y, change.button];
    case 'wheel':
      return ['wheel', change.x, change.y];
    case 'axis':
      return ['axis', change.name, change.value];
    default:
      // The game is free to change the data that it is handed.
      return [change.type, change.name, copyJson(change.data)];
  }
}

export function toChange(entry: InputEntry): InputChange {
  switch (entry[0]) {
    case 'key':
      return { type: 'key', code: entry[1], down: entry[2] };
    case 'wheel':
      return { type: 'wheel', x: entry[1], y: entry[2] };
    case 'axis':
      return { type: 'axis', name: entry[1], value: entry[2] };
    case 'message':
    case 'plugin':
      return { type: entry[0], name: entry[1], data: entry[2] };
    default: {
      const [action, id, kind, x, y, button] = entry;
      return { type: 'pointer', action, id, kind, x, y, button };
    }
  }
}

/** Remembers how the game left the clock, to tell what the host has done to it since. */
export class ClockWatch {
  readonly #engine: Engine;
  #paused: boolean | undefined;
  #timeScale = 1;
  #stepLength = 1;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  remember(): void {
    const engine = this.#engine;
    this.#paused = engine.paused;
    this.#timeScale = engine.timeScale;
    this.#stepLength = engine.stepLength;
  }

  get remembered(): ClockState {
    return { paused: !!this.#paused, timeScale: this.#timeScale, stepLength: this.#stepLength };
  }

  /** The clock as it is, unless that is as remembered. */
  takeChange(): ClockEntry | undefined {
    if (!this.#hasChanged()) return undefined;
    this.remember();
    return ['clock', this.#paused!, this.#timeScale, this.#stepLength];
  }

  /** Undoes any change since `remember`. */
  restore(): void {
    if (this.#paused === undefined || !this.#hasChanged()) return;
    this.set(['clock', this.#paused, this.#timeScale, this.#stepLength]);
  }

  set([, paused, timeScale, stepLength]: ClockEntry): void {
    const engine = this.#engine;
    // The two have a limit together, which the new one and the old other might pass.
    engine.timeScale = 0;
    engine.stepLength = stepLength;
    engine.timeScale = timeScale;
    if (paused) engine.pause();
    else engine.resume();
    this.remember();
  }

  #hasChanged(): boolean {
    const engine = this.#engine;
    return (
      engine.paused !== this.#paused ||
      engine.timeScale !== this.#timeScale ||
      engine.stepLength !== this.#stepLength
    );
  }
}
