// A browser lets an audio context run only after a gesture, and may take it away at any time, for
// a phone call say. This keeps asking for it, and tells the mixer whenever the answer changes.

import { StallWatch } from './stall-watch.js';

/** Milliseconds for which sounds wait for a context that was asked to start. */
const WAKE_PATIENCE = 1000;

export class Device {
  /** Where sound goes. `undefined` until the first gesture, and for ever in Node. */
  output: AudioNode | undefined;
  hidden = false;
  readonly #onChange: () => void;
  /** Only a context made here is suspended and closed here; the game's own may play other things. */
  #ownContext: AudioContext | undefined;
  #stallWatch: StallWatch | undefined;
  #wakeTimer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** `waking` lasts from a gesture until the context runs, so that the gesture's sound is heard. */
  get state(): 'on' | 'waking' | 'off' {
    const context = this.output?.context;
    if (!context || this.hidden || this.#closed) return 'off';
    if (context.state === 'running' || isOffline(context)) return 'on';
    return this.#wakeTimer === undefined ? 'off' : 'waking';
  }

  setOutput(output: AudioNode): void {
    this.output = output;
    output.context.addEventListener('statechange', this.#noteState);
    this.#onChange();
  }

  /** Starts the context from inside a gesture, and has new sounds wait for it. */
  wake(): void {
    // One that `#restart` could not cure is given up. Only inside a gesture can a new one start.
    if (this.#stallWatch?.isStalled && !this.hidden) {
      this.#dropContext();
      this.#onChange();
    }
    if (this.state === 'on') {
      this.#stallWatch?.look();
      return this.#onChange();
    }
    // A refused `resume` may reject, or never settle.
    this.#wakeTimer ??= setTimeout(this.#stopWaiting, WAKE_PATIENCE);
    this.resume();
  }

  /** Asks the context to run, making it first if need be. */
  resume(): void {
    if (this.hidden || this.#closed) return;
    if (!this.output) this.#open();
    const context = this.output?.context;
    if (!context || isOffline(context)) return;
    (context as AudioContext).resume().then(this.#stopWaiting, this.#stopWaiting);
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    if (hidden) this.#ownContext?.suspend().catch(this.#onChange);
    // Whatever its state says: the suspension may still be on its way.
    else if (this.output) this.resume();
    this.#onChange();
  }

  close(): void {
    this.#closed = true;
    this.#stopWaiting();
    this.#dropContext();
  }

  #dropContext(): void {
    this.output?.context.removeEventListener('statechange', this.#noteState);
    this.#stallWatch?.stop();
    this.#ownContext?.close().catch(this.#onChange);
    if (!this.#closed) this.output = this.#ownContext = this.#stallWatch = undefined;
  }

  /** Suspending and resuming a stalled context is often enough, and needs no gesture. */
  #restart(): void {
    const resume = (): void => this.resume();
    this.#ownContext!.suspend().then(resume, resume);
  }

  #open(): void {
    try {
      this.#ownContext = new AudioContext();
    } catch {
      // No Web Audio, or no context to spare: the game plays on in silence.
      return;
    }
    this.#stallWatch = new StallWatch(this.#ownContext, () => this.#restart());
    this.setOutput(this.#ownContext.destination);
  }

  readonly #noteState = (): void => {
    if (this.state === 'on') this.#stallWatch?.look();
    this.#onChange();
  };

  readonly #stopWaiting = (): void => {
    clearTimeout(this.#wakeTimer);
    this.#wakeTimer = undefined;
    this.#noteState();
  };
}

/** An offline context needs no gesture, and takes its sounds before it runs. */
function isOffline(context: BaseAudioContext): boolean {
  return 'startRendering' in context;
}
