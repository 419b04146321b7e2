import { defineSystem, type Engine, type HandlerOptions } from '../../core/index.js';
import { engineResource, containerOf } from '../../core/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';

/** The state travels as an axis, so that a recording keeps it and a test can set it. */
const AXIS = 'Fullscreen';

const Fullscreen = /* @__PURE__ */ engineResource('Fullscreen', (engine) => {
  const { canvas, input, signal } = engine;
  const state = { wasOn: false, handlers: new Handlers<boolean>() };
  const report = (): void => input.setAxis(AXIS, Number(fillsScreen(canvas!)));
  canvas?.ownerDocument.addEventListener('fullscreenchange', report, { signal });
  if (canvas) report();

  const tell = defineSystem([], () => {
    const isOn = input.axis(AXIS) > 0;
    if (isOn !== state.wasOn) state.handlers.call((state.wasOn = isOn));
  });
  engine.addSystem(tell, { phase: 'PreUpdate', whilePaused: true });
  return state;
});

/** True while the canvas, or an element around it, fills the screen, as of the present step. */
export function isFullscreen(engine: Engine): boolean {
  engine.resource(Fullscreen);
  return engine.input.axis(AXIS) > 0;
}

/**
 * Shows the canvas's container on the whole screen, or ends that. Browsers allow it only just after
 * a key or a press, and iPhones never; the result says whether it worked.
 */
export async function setFullscreen(engine: Engine, on: boolean): Promise<boolean> {
  engine.resource(Fullscreen);
  const container = engine.canvas && containerOf(engine.canvas);
  if (!container || engine.signal.aborted) return false;
  if (on === fillsScreen(engine.canvas)) return true;
  const element = container === document.body ? document.documentElement : container;
  try {
    await (on ? element.requestFullscreen() : document.exitFullscreen());
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `handler` in the step after the game has entered or left fullscreen, also when the player
 * leaves it with Escape. Returns a function that stops listening.
 */
export function onFullscreenChange(
  engine: Engine,
  handler: (isFullscreen: boolean) => void,
  options?: HandlerOptions,
): () => void {
  check(engine?.resource, 'The engine', 'an Engine', engine);
  checkCallback(handler, 'The handler');
  return engine.resource(Fullscreen).handlers.add(handler, options);
}

function fillsScreen(canvas: Element): boolean {
  let element = canvas.ownerDocument.fullscreenElement ? canvas : undefined;
  while (element && !element.matches(':fullscreen')) element = containerOf(element);
  return !!element;
}
