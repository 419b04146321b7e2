import { Fader } from './fader.js';
import { createLimiter } from './limiter.js';

/** The mixer's own nodes: music and effects, into the master, into the limiter if there is one. */
export class Buses {
  readonly output: AudioNode;
  readonly master: Fader;
  readonly music: Fader;
  readonly effects: Fader;
  #limiter: ReturnType<typeof createLimiter> | undefined;

  constructor(output: AudioNode, levels: Record<'master' | 'music' | 'effects', number>) {
    this.output = output;
    this.master = new Fader(output, levels.master);
    this.music = new Fader(this.master.node, levels.music);
    this.effects = new Fader(this.master.node, levels.effects);
  }

  setLimiter(isOn: boolean): void {
    if (isOn === !!this.#limiter) return;
    this.disconnect();
    this.#limiter = isOn ? createLimiter(this.output) : undefined;
    this.master.node.connect(this.#limiter?.input ?? this.output);
  }

  disconnect(): void {
    this.master.node.disconnect();
    this.#limiter?.output.disconnect();
  }
}
