import type { Time } from './system.js';

/** An engine's own, writable `Time`. */
export class Clock implements Time {
  // `dt` and `realDt` get their first values in the constructor, for speed. V8 needs a small heap
  // object to pass a fraction to a function. A field that starts as a number holds only the raw
  // value, so every entity's `update(dt)` would allocate one. A field that starts as undefined
  // holds the object itself, and all the calls share it.
  dt: number;
  realDt: number;
  elapsed = 0;
  step = 0;

  constructor() {
    this.dt = this.realDt = 0;
  }

  advance(game: { paused: boolean; timeScale: number }): void {
    const dt = game.paused ? 0 : this.realDt * game.timeScale;
    // Each write allocates a new such object, so write only when the value changes.
    if (dt !== this.dt) this.dt = dt;
    this.elapsed += dt;
    this.step++;
  }
}
