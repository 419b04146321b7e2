import type { Engine } from '../engine.js';
import type { PointerChange } from '../input/changes.js';
import { listen } from '../support/listen.js';
import { locatePress, tidy } from './client-space.js';

/** The bit of `PointerEvent.buttons` for each button number. */
const BUTTON_BITS = [1, 4, 2, 8, 16, 32];
/** CSS pixels for each `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS = [1, 16, 400];

interface Press {
  last: PointerChange;
  buttons: number;
  /** The touch controls took it, so the game does not see it. */
  claimed: boolean;
}

export function listenToPointers(
  engine: Engine,
  canvas: HTMLCanvasElement,
  embedded: boolean | undefined,
): void {
  const { input, signal } = engine;
  /** The pointers that went down on the canvas. They are followed outside it too. */
  const presses = new Map<number, Press>();
  let lastEvent: Event | undefined;

  const toMove = (event: MouseEvent & Partial<PointerEvent>): PointerChange => {
    const { x, y } = locatePress({ canvas, view: engine.view }, event);
    const { pointerType } = event;
    const kind = pointerType === 'touch' || pointerType === 'pen' ? pointerType : 'mouse';
    return {
      type: 'pointer',
      action: 'move',
      id: event.pointerId ?? 0,
      kind,
      x,
      y,
      button: 0,
    };
  };

  const setButtons = (press: Press, buttons: number): void => {
    BUTTON_BITS.forEach((bit, button) => {
      if (press.claimed || !((press.buttons ^ buttons) & bit)) return;
      input.queue({ ...press.last, action: buttons & bit ? 'down' : 'up', button });
    });
    press.buttons = buttons;
    if (!buttons) presses.delete(press.last.id);
  };

  /** A finger is gone once it lifts, and needs no such news. */
  const leave = (move: PointerChange): void => {
    if (move.kind !== 'touch') input.queue({ ...move, action: 'leave' });
  };

  const cancel = ({ last, claimed }: Press): void => {
    presses.delete(last.id);
    if (!claimed) input.queue({ ...last, action: 'cancel' });
  };

  listen(signal, canvas, 'pointerdown', (event: PointerEvent) => {
    canvas.focus({ preventScroll: true });
    const last = toMove(event);
    const claimed = !event.button && !!engine.touchControls?.claims?.(last);
    const press = { buttons: 0, claimed, ...presses.get(last.id), last };
    presses.set(last.id, press);
    if (claimed) leave(last);
    setButtons(press, press.buttons | (BUTTON_BITS[event.button] ?? 1));
  });

  const follow = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId ?? 0);
    if (press && event === lastEvent) return;
    lastEvent = event;
    if (!press) {
      const isHovering = event.type !== 'pointercancel' && event.pointerType !== 'touch';
      if (isHovering && event.currentTarget === canvas) input.queue(toMove(event));
    } else if (event.type === 'pointercancel') cancel(press);
    else {
      const move = (press.last = toMove(event));
      if (event.type === 'pointerup') setButtons(press, 0);
      else {
        if (!press.claimed) input.queue(move);
        // A second button comes as a move, and so does the news of a release that was missed.
        if (event.isTrusted) setButtons(press, event.buttons);
      }
      if (!press.buttons && event.composedPath()[0] !== canvas) leave(move);
    }
  };
  // On the canvas as well, where hovering is heard even inside a closed shadow root.
  for (const target of [window, canvas]) {
    listen(signal, target, 'pointermove pointerup pointercancel', follow, true);
  }

  listen(signal, canvas, 'pointerleave', (event: PointerEvent) => {
    const move = toMove(event);
    if (!presses.has(move.id)) leave(move);
  });
  listen(signal, window, 'blur', () => presses.forEach(cancel));
  listen(signal, document, 'visibilitychange', () => presses.forEach(cancel));

  listen(signal, canvas, 'wheel', (event: WheelEvent) => {
    // With Control it is the page's zoom.
    if (event.ctrlKey) return;
    if (!embedded) event.preventDefault();
    const unit = WHEEL_UNITS[event.deltaMode]!;
    input.queue({ type: 'wheel', x: tidy(event.deltaX * unit), y: tidy(event.deltaY * unit) });
  });
  if (!embedded) listen(signal, canvas, 'contextmenu', (event) => event.preventDefault());
}
