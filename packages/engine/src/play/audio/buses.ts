import { Fader } from './fader.js';
import { createLimiter, type Limiter } from './limiter.js';

export type Levels = Record<'master' | 'music' | 'effects', number>;

/** The mixer's own nodes: music and effects, into the master, into the limiter. */
export class Buses {
  readonly output: AudioNode;
  readonly master: Fader;
  readonly music: Fader;
  readonly effects: Fader;
  readonly #limiter: Limiter;

  constructor(output: AudioNode, levels: Levels) {
    this.output = output;
    this.#limiter = createLimiter(output);
    this.master = new Fader(this.#limiter.input, levels.master);
    this.music = new Fader(this.master.node, levels.music);
    this.effects = new Fader(this.master.node, levels.effects);
  }

  disconnect(): void {
    this.#limiter.output.disconnect();
  }
}
