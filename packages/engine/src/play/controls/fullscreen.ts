import {
  defineResource,
  defineSystem,
  type Engine,
  type HandlerOptions,
} from '../../core/index.js';
import { check, checkCallback } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';

/** The state travels as an axis, so that a recording keeps it and a test can set it. */
const AXIS = 'Fullscreen';

const FullscreenHandlers = /* @__PURE__ */ defineResource('FullscreenHandlers', (engine) => {
  const { canvas, input, signal, view } = engine;
  const handlers = new Handlers<boolean>();
  const report = (): void => input.setAxis(AXIS, Number(view.isFullscreen));
  canvas?.ownerDocument.addEventListener('fullscreenchange', report, { signal });
  if (canvas) report();

  let wasOn = false;
  const tell = defineSystem([], () => {
    const isOn = input.axis(AXIS) > 0;
    if (isOn !== wasOn) handlers.call((wasOn = isOn));
  });
  engine.addSystem(tell, { phase: 'PreUpdate', whilePaused: true });
  return handlers;
});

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
  return engine.resource(FullscreenHandlers).add(handler, options);
}
