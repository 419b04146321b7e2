import type { Engine } from '../engine.js';
import type { PageChange } from '../events.js';
import { FOLLOWS_PAGE, LOOP, PLACES, RENDERER } from '../hidden.js';
import type { EngineOptions } from '../options.js';
import { STALE } from '../input/changes.js';
import { listen } from '../support/listen.js';
import { redraw } from './canvas-host.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToPointers } from './pointers.js';

/** Passes the page's events to an engine, until it is destroyed. */
export function listenToPage(
  engine: Engine,
  canvas: HTMLCanvasElement,
  { embedded }: EngineOptions,
): void {
  const { signal } = engine;
  listenToKeyboard(engine, canvas, embedded);
  listenToPointers(engine, canvas, embedded);

  let wasPressedWhileStopped = false;
  const gesture = (event: Event): void => {
    wasPressedWhileStopped ||= event.isTrusted && !engine.running;
    engine[PLACES].gesture?.call(event);
  };
  // A game that is stepped by hand is always stopped, and gets every press.
  engine.on('beforestep', () => {
    if (wasPressedWhileStopped && engine.running)
      engine.input.queue({ type: 'plugin', name: STALE, data: 0 });
    wasPressedWhileStopped = false;
  });
  listen(signal, window, 'keydown', gesture, true);
  listen(signal, canvas, 'pointerdown mousedown pointerup touchend click', gesture);

  const report = ({ type }: Pick<Event, 'type'>): void => {
    if (engine[FOLLOWS_PAGE]) engine.dispatch({ type } as PageChange);
  };
  listen(signal, window, 'blur focus', report);
  listen(signal, document, 'visibilitychange', () => {
    const hidden = document.hidden || document.visibilityState === 'hidden';
    engine[LOOP].hidden = hidden;
    report({ type: hidden ? 'hide' : 'show' });
  });
  listen(signal, canvas, 'contextrestored', () => {
    engine[RENDERER]?.pictures.clear();
    engine[PLACES].contextrestored?.call();
    redraw(engine);
  });
}
