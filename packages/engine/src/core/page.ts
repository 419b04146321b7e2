import { listenToKeyboard } from '../input/keyboard.js';
import { listenToPointers } from '../input/pointer-events.js';
import type { Cleanup } from '../support/cleanup.js';
import type { Engine } from './engine.js';
import { EMIT, REDRAW } from './hidden.js';
import type { Loop } from './loop.js';
import type { PageChange } from './events.js';

/** Connects an engine to its canvas and its page, until `cleanup` runs. */
export function connectToPage(
  engine: Engine,
  canvas: HTMLCanvasElement,
  loop: Loop,
  embedded: boolean,
  cleanup: Cleanup,
): void {
  const report = (change: PageChange): void => {
    if (!engine.view.locked) engine.dispatch(change);
  };
  engine.view.onLayout = (size) => {
    report({ type: 'resize', ...size });
    engine[REDRAW]();
  };
  engine.view.attach(canvas, cleanup);
  listenToKeyboard(engine.input, canvas, embedded, cleanup);
  listenToPointers(engine, canvas, embedded, cleanup);

  const gesture = (event: Event): void => engine[EMIT]('gesture', event);
  cleanup.listen(window, 'keydown', gesture, true);
  cleanup.listen(canvas, 'pointerdown mousedown pointerup touchend click', gesture);
  cleanup.listen(window, 'blur focus', ({ type }) => report({ type: type as 'blur' | 'focus' }));
  cleanup.listen(document, 'visibilitychange', () => {
    const hidden = document.hidden || document.visibilityState === 'hidden';
    loop.hidden = hidden;
    report({ type: hidden ? 'hide' : 'show' });
  });
  cleanup.listen(canvas, 'contextrestored', () => {
    engine[EMIT]('contextrestored', undefined);
    engine[REDRAW]();
  });
}
