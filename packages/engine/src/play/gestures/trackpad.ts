// A trackpad's fingers never reach a page. Their pan comes as the wheel, and their pinch as the
// wheel with Control or, in Safari, as events of its own. Both go into the step's input from here.

import type { Engine } from '../../core/index.js';
import { clamp, type Point } from '../../core/geometry/index.js';
import type { InputChange } from '../../core/input/index.js';
import { listen } from '../../core/support/listen.js';

/** In view coordinates: where the pointer is, how far the fingers moved, and how they spread. */
export type TrackpadMove = [x: number, y: number, panX: number, panY: number, pinch: number];

interface SafariGesture extends MouseEvent {
  scale: number;
}

/** CSS pixels for each `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS = [1, 16, 400];
/** Keeps one notch of a real wheel, turned with Control, to a zoom of about a fifth. */
const MAX_PINCH_DELTA = 20;

export function trackpadMoveIn(change: InputChange): TrackpadMove | undefined {
  const isOurs = change.type === 'plugin' && change.name === 'trackpad';
  return isOurs ? (change.data as TrackpadMove) : undefined;
}

export function listenToTrackpad({ input, view, signal }: Engine, canvas: HTMLCanvasElement): void {
  const send = ({ clientX: x, clientY: y }: MouseEvent, pan: Point, pinch: number): void => {
    const from = view.fromClient({ x, y });
    const to = view.fromClient({ x: x + pan.x, y: y + pan.y });
    const data = [from.x, from.y, to.x - from.x, to.y - from.y, pinch].map(tidy);
    input.queue({ type: 'plugin', name: 'trackpad', data });
  };

  listen(signal, canvas, 'wheel', (event: WheelEvent) => {
    const unit = WHEEL_UNITS[event.deltaMode]!;
    if (!event.ctrlKey) return send(event, { x: -event.deltaX * unit, y: -event.deltaY * unit }, 1);
    event.preventDefault();
    // Browsers send -100 times the logarithm of the scale. This undoes that, near enough.
    const delta = clamp(event.deltaY * unit, -MAX_PINCH_DELTA, MAX_PINCH_DELTA);
    send(event, { x: 0, y: 0 }, (200 - delta) / (200 + delta));
  });

  let fingers = 0;
  listen(signal, canvas, 'touchstart touchmove touchend touchcancel', (event: TouchEvent) => {
    fingers = event.targetTouches.length;
    // Around an embedded game one finger scrolls the page, but two are the game's.
    if (fingers > 1 && event.cancelable) event.preventDefault();
  });

  let lastScale = 1;
  listen(signal, canvas, 'gesturestart gesturechange', (event: SafariGesture) => {
    event.preventDefault();
    // An iPhone sends these beside its touches, which are counted already.
    if (event.type === 'gesturechange' && !fingers)
      send(event, { x: 0, y: 0 }, event.scale / lastScale);
    lastScale = event.scale;
  });
}

/** Short in a recording, and never -0, which JSON would lose. */
function tidy(value: number): number {
  return Math.round(value * 10_000) / 10_000 || 0;
}
