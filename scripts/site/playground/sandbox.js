// The frame in which the game runs. It has an origin of its own, so its code cannot reach the site's
// page or storage, and a policy that refuses its requests. All that comes from it is only data.
import { afresh, afterEdit } from '../../../packages/engine/src/tools/devtools/dropped-runs.ts';
import { urlOf } from './paths.js';

/** Milliseconds to wait for a frame to load or to hand over its run, which a stuck one never does. */
const PATIENCE = 5000;

const POLICY = `default-src blob: data: 'unsafe-inline'; script-src blob: 'unsafe-inline' 'wasm-unsafe-eval'`;
// Not a file of the site, which another site could open with no sandbox and send code to. The engine
// comes as text: of the errors in a script from another origin, a browser tells only "Script error."
const PAGE = `<!doctype html><html lang="en">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <body><script>
    onmessage = ({ source, data: { type, data } }) => {
      if (source !== parent || type !== 'runtime') return;
      document.head.append(Object.assign(document.createElement('script'), { text: data }));
    };
  </script>`;

export class Sandbox {
  #place;
  #runtime;
  #listener;
  #frame;
  #isLoaded = false;
  #program;
  /** The player's input so far, which outlasts a frame. */
  #run;
  #startsAfresh = false;
  /** True until a frame has been given the latest code. One on its way in or out cannot be told. */
  #isEdited = false;
  /** The element from which the next frame may take the focus, unless the reader has moved on. */
  #givesUpFocus;
  /** True from when a new frame is given the focus until it first speaks of it. */
  #isTakingFocus = false;
  #timer;
  #onParted;

  /**
   * `runtime` is the code of frame.js, and `run` what an earlier visit left. `listener` has
   * `loading`, `started`, `error`, `focus`, `run`, `saves` and `readSaves` methods.
   */
  constructor(place, runtime, run, listener) {
    this.#place = place;
    this.#runtime = runtime;
    this.#run = run;
    this.#listener = listener;
    addEventListener('message', this.#receive);
  }

  /** Runs new code, and brings the game back to the step that it was at. */
  update(program) {
    this.#program = program;
    this.#isEdited = true;
    if (!this.#frame) return this.#open();
    if (!this.#isLoaded) return;
    this.#send('keep');
    this.#timer ??= setTimeout(() => this.#open(), PATIENCE);
  }

  /** Runs the game from its start, and gives it the keys. The timeline's Undo has the run so far. */
  restart(program) {
    this.#startsAfresh = true;
    this.#givesUpFocus = document.activeElement;
    this.update(program);
  }

  /** Gives the game the saves that are stored now. */
  refreshSaves() {
    if (this.#isLoaded) this.#send('saves', this.#listener.readSaves());
  }

  /** Resolves when the game has handed over its run. It plays on, since the page may yet stay. */
  part() {
    return new Promise((resolve) => {
      if (!this.#isLoaded) return resolve();
      this.#onParted = resolve;
      this.#send('part');
      setTimeout(resolve, PATIENCE);
    });
  }

  destroy() {
    clearTimeout(this.#timer);
    removeEventListener('message', this.#receive);
  }

  #open() {
    // A new frame can be given the process that the last one is stuck in, until the browser ends that.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), PATIENCE);
    this.#isLoaded = false;
    this.#onParted?.();
    if (document.activeElement === this.#frame) this.#givesUpFocus = this.#frame;
    const frame = (this.#frame = document.createElement('iframe'));
    frame.title = 'The game, running';
    frame.sandbox = 'allow-scripts allow-downloads allow-pointer-lock';
    frame.allow = 'autoplay *; fullscreen *; gamepad *';
    frame.srcdoc = PAGE;
    frame.onload = () => {
      const hasMovedOn = ![this.#givesUpFocus, document.body].includes(document.activeElement);
      this.#isTakingFocus = !!this.#givesUpFocus && !hasMovedOn;
      if (this.#isTakingFocus) frame.contentWindow.focus();
      this.#givesUpFocus = undefined;
      // After the focus, or the game would run and miss its first keys.
      this.#start();
    };
    this.#place.replaceChildren(frame);
    this.#listener.loading();
  }

  #start() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isLoaded = true;
    if (this.#isEdited) this.#run = change(this.#run, this.#startsAfresh ? afresh : afterEdit);
    this.#startsAfresh = this.#isEdited = false;
    this.#send('runtime', `${this.#runtime}\n//# sourceURL=${urlOf('node_modules/waggle-engine')}`);
    // A frame in a process of its own may start before it has been told its size.
    const height = this.#place.clientHeight;
    const saves = this.#listener.readSaves();
    this.#send('start', { ...this.#program, run: this.#run, saves, height });
  }

  #send(type, data) {
    this.#frame.contentWindow?.postMessage({ type, data }, '*');
  }

  #receive = ({ source, data: message }) => {
    if (source !== this.#frame?.contentWindow) return;
    const { type, data } = message ?? {};
    switch (type) {
      case 'run':
        return this.#listener.run((this.#run = data));
      case 'saves':
        // Those of a game that is being restarted must not undo a Reset.
        return this.#startsAfresh || this.#listener.saves(data);
      case 'parted':
        return this.#onParted?.();
      case 'kept':
      case 'reload':
        return this.#open();
      case 'focus':
        // As a frame's process starts, Chromium may give the focus back to the page and not tell it.
        if (this.#isTakingFocus && document.activeElement === document.body) source.focus();
        this.#isTakingFocus = false;
        return this.#listener.focus(data);
      case 'started':
      case 'error':
        return this.#listener[type](data);
    }
  };
}

/** The frame may have sent anything as its run, or nothing yet. */
function change(run, how) {
  try {
    return { ...how(run), format: run.format };
  } catch {
    return null;
  }
}
