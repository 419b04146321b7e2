import { onAbort } from './on-abort.js';

/**
 * Listens for each of the space-separated `types` until `signal` aborts. The handler may call
 * `preventDefault`. The signal is not passed on, since jsdom refuses one of Node's.
 */
export function listen<E extends Event>(
  signal: AbortSignal,
  target: EventTarget,
  types: string,
  handler: (event: E) => void,
  capture = false,
): void {
  for (const type of types.split(' ')) {
    target.addEventListener(type, handler as EventListener, { capture, passive: false });
    onAbort(signal, () => target.removeEventListener(type, handler as EventListener, capture));
  }
}
