import { runAll } from './finish-all.js';

/** Collects what has to be undone, so that one call leaves nothing behind. */
export class Cleanup {
  readonly #undo: (() => void)[] = [];

  add(undo: () => void): void {
    this.#undo.unshift(undo);
  }

  /** Listens for each of the space-separated `types`. The handler may call `preventDefault`. */
  listen<E extends Event>(
    target: EventTarget,
    types: string,
    handler: (event: E) => void,
    capture = false,
  ): void {
    for (const type of types.split(' ')) {
      target.addEventListener(type, handler as EventListener, { capture, passive: false });
      this.add(() => target.removeEventListener(type, handler as EventListener, capture));
    }
  }

  /** Undoes everything, newest first. */
  run(): void {
    runAll(...this.#undo.splice(0));
  }
}
