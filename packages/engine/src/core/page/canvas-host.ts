// Keeps a canvas laid out in its page. A resize flows one way: from the page to `layout`, to
// `engine.dispatch`, to the view, to the game's handlers.

import type { Engine } from '../engine.js';
import type { ViewSize } from '../events.js';
import { FOLLOWS_PAGE, LOOP, RENDERER } from '../hidden.js';
import type { EngineOptions } from '../options.js';
import type { Cleanup } from '../support/cleanup.js';
import { containerOf } from './client-space.js';
import { fitCanvas, sharesRoom } from './fit.js';

export interface CanvasHost {
  readonly canvas: HTMLCanvasElement;
  /** Fits the canvas, offers the engine the size that results, and puts the picture back. */
  layout(): void;
  /** Lays out again after a change of which no event is sure to tell. */
  poll(): void;
}

/** Takes the canvas over, until `cleanup` gives it back as it was. */
export function hostCanvas(
  engine: Engine,
  canvas: HTMLCanvasElement,
  options: EngineOptions,
  cleanup: Cleanup,
): CanvasHost {
  const { view } = engine;
  const { style } = canvas;
  const wanted = { width: view.width, height: view.height };
  const ownPosition = style.position;
  let observer: ResizeObserver | undefined;
  // What the last fit was made for.
  let parent: Node | null | undefined;
  let container: Element | undefined;
  let ratio: number | undefined;

  const watchSurroundings = (): void => {
    ratio = devicePixelRatio;
    if (canvas.parentNode === parent && containerOf(canvas) === container) return;
    parent = canvas.parentNode;
    container = containerOf(canvas);
    observer?.disconnect();
    const neighbors = container && sharesRoom(container) ? container.children : [];
    for (const element of [canvas, container ?? canvas, ...neighbors]) observer?.observe(element);
  };

  const fit = (): ViewSize | undefined => {
    watchSurroundings();
    if (style.position === 'relative' && ownPosition !== 'relative') {
      style.position = ownPosition;
      style.top = '';
    }
    return engine[FOLLOWS_PAGE]
      ? fitCanvas(canvas, wanted, options)
      : fitCanvas(canvas, view, { ...options, fit: 'contain' });
  };

  const layout = (): void => {
    const { width, height } = canvas;
    const size = options.fit ? fit() : { width, height, safeArea: { x: 0, y: 0, width, height } };
    if (!size?.width || !size.height) return;
    if (engine[FOLLOWS_PAGE]) engine.dispatch({ type: 'resize', ...size });
    redraw(engine);
  };

  const poll = (): void => {
    const hasChanged = options.fit
      ? canvas.parentNode !== parent || devicePixelRatio !== ratio
      : engine[FOLLOWS_PAGE] &&
        (canvas.width !== Math.floor(view.width) || canvas.height !== Math.floor(view.height));
    if (hasChanged) layout();
  };

  keepAttributes(canvas, cleanup);
  Object.assign(canvas, wanted);
  prepareForPlay(canvas, options);
  cleanup.listen(window, 'resize', layout);
  if (options.fit && globalThis.ResizeObserver) observer = createObserver(layout, cleanup);
  layout();
  return { canvas, layout, poll };
}

/** Draws the latest picture again, if there has been one, as when the browser has cleared it. */
export function redraw(engine: Engine): void {
  if (engine[RENDERER]?.hasDrawn) engine[LOOP].frame(0);
}

function keepAttributes(canvas: HTMLCanvasElement, cleanup: Cleanup): void {
  const { cssText } = canvas.style;
  for (const name of ['width', 'height', 'tabindex', 'style']) {
    const value = canvas.getAttribute(name);
    cleanup.add(() => {
      // A Content Security Policy may refuse the style attribute, but never `cssText`.
      if (name === 'style') canvas.style.cssText = cssText;
      if (canvas.getAttribute(name) === value) return;
      if (value === null) canvas.removeAttribute(name);
      else canvas.setAttribute(name, value);
    });
  }
}

function prepareForPlay(canvas: HTMLCanvasElement, { pixelArt, embedded }: EngineOptions): void {
  if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
  const { style } = canvas;
  if (pixelArt) style.imageRendering = 'pixelated';
  // Safari knows these two only by their prefixes.
  Object.assign(style, { webkitUserSelect: 'none', webkitTapHighlightColor: '#0000' });
  if (!embedded) style.touchAction = style.outline = 'none';
}

function createObserver(layout: () => void, cleanup: Cleanup): ResizeObserver {
  let request = 0;
  // Not at once: a change of size inside an observer's callback is reported as an error.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(layout);
  });
  cleanup.add(() => {
    cancelAnimationFrame(request);
    observer.disconnect();
  });
  return observer;
}
