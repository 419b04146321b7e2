// The frame in which the game runs. It has an origin of its own, so its code cannot reach the site's
// page or storage, and a policy that refuses its requests. All that comes from it is only data.

/** Milliseconds to wait for a game to hand over its run, which a stuck one never does. */
const PATIENCE = 5000;

export class Sandbox {
  #place;
  #page;
  #listener;
  #frame;
  #program;
  /** The player's input so far, and the game's saves. Both outlast a frame. */
  #run = null;
  #saves = [];
  #timer;

  /** `listener` has `loading`, `started`, `error` and `focus` methods. */
  constructor(place, runtimeUrl, listener) {
    const policy = `default-src blob: data: 'unsafe-inline'; script-src blob: 'unsafe-inline' 'wasm-unsafe-eval' ${runtimeUrl}`;
    this.#place = place;
    this.#listener = listener;
    // Not a file of the site, which another site could open with no sandbox and send code to.
    this.#page = `<!doctype html><html lang="en">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <body><script src="${runtimeUrl}"
        onerror="parent.postMessage({ type: 'error', data: { message: 'Could not load the engine. Check the connection, and press Restart.' } }, '*')"></script>`;
    addEventListener('message', this.#receive);
  }

  /** Runs new code, and brings the game back to the step that it was at. */
  update(program) {
    this.#program = program;
    if (!this.#frame) return this.#open();
    this.#send('keep');
    this.#timer ??= setTimeout(() => this.#open(), PATIENCE);
  }

  /** Runs the game from its start, and gives it the keys. */
  restart(program) {
    this.#program = program;
    this.#run = null;
    this.#open(true);
  }

  forgetSaves() {
    this.#saves = [];
  }

  destroy() {
    clearTimeout(this.#timer);
    removeEventListener('message', this.#receive);
  }

  #open(takesFocus = document.activeElement === this.#frame) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const frame = (this.#frame = document.createElement('iframe'));
    frame.title = 'The game, running';
    frame.sandbox = 'allow-scripts allow-downloads allow-pointer-lock';
    frame.allow = 'autoplay *; fullscreen *; gamepad *';
    frame.srcdoc = this.#page;
    const formerFocus = document.activeElement;
    frame.onload = () => {
      const hasMovedOn = ![formerFocus, document.body].includes(document.activeElement);
      if (takesFocus && !hasMovedOn) frame.contentWindow.focus();
      // After the focus, or the game would run and miss its first keys.
      this.#send('start', { ...this.#program, run: this.#run, saves: this.#saves });
    };
    this.#place.replaceChildren(frame);
    this.#listener.loading();
  }

  #send(type, data) {
    this.#frame.contentWindow.postMessage({ type, data }, '*');
  }

  #receive = ({ source, data: message }) => {
    if (source !== this.#frame?.contentWindow) return;
    const { type, data } = message ?? {};
    switch (type) {
      case 'run':
        return void (this.#run = data);
      case 'saves':
        return void (this.#saves = data);
      case 'kept':
      case 'reload':
        return this.#open();
      case 'started':
      case 'error':
      case 'focus':
        return this.#listener[type](data);
    }
  };
}
