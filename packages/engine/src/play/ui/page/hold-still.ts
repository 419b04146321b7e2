import type { Engine } from '../../../core/index.js';
import type { Point } from '../../../core/geometry/index.js';
import { listen } from '../../../core/support/listen.js';
import { Behavior } from '../behavior.js';
import { isDraggable } from '../interaction/drag.js';
import type { Pointers } from '../interaction/pointers.js';
import { enclosing, isEnabled } from '../tree.js';

/** Keeps the page around an embedded game still while a wheel or a finger moves part of the UI. */
export function holdPageStill(engine: Engine, root: HTMLElement, pointers: Pointers): void {
  const canvas = engine.canvas!;
  const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point =>
    engine.view.fromClient({ x, y });
  let isFingerTaken = false;

  listen(engine.signal, canvas, 'wheel', (event: WheelEvent) => {
    if (!event.ctrlKey && pointers.scrollersAt(pointOf(event)).length) event.preventDefault();
  });
  // A focused text field lies in front of the canvas, and would keep the wheel from its list.
  listen(engine.signal, root, 'wheel', (event: WheelEvent) => {
    if (!canvas.dispatchEvent(new WheelEvent('wheel', event))) event.preventDefault();
  });
  listen(engine.signal, canvas, 'pointerdown', (event: PointerEvent) => {
    const isOnMovable = enclosing(pointers.hitsAt(pointOf(event))[0]).some(
      (entity) => isEnabled(entity) && (isDraggable(entity) || entity.get(Behavior)?.grab),
    );
    isFingerTaken = isOnMovable || (isFingerTaken && !event.isPrimary);
  });
  listen(engine.signal, canvas, 'touchmove', (event) => {
    if (isFingerTaken && event.cancelable) event.preventDefault();
  });
}
