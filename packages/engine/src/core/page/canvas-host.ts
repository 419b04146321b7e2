// Keeps a canvas laid out in its page. A resize flows one way: from the page to `layout`, to
// `engine.dispatch`, to the view, to the game's handlers.

import type { Engine } from '../engine.js';
import type { ViewSize } from '../events.js';
import { FOLLOWS_PAGE, LOOP, RENDERER } from '../hidden.js';
import type { EngineOptions } from '../options.js';
import { listen } from '../support/listen.js';
import { containerOf } from './client-space.js';
import { fitCanvas, sharesRoom } from './fit.js';

const ATTRIBUTES = ['width', 'height', 'tabindex', 'style'];

export interface CanvasHost {
  readonly canvas: HTMLCanvasElement;
  /** Fits the canvas, offers the engine the size that results, and puts the picture back. */
  layout(): void;
  /** Lays out again after a change of which no event is sure to tell. */
  poll(): void;
  /** Gives the canvas back as it was. */
  release(): void;
}

/** Takes the canvas over, until `release`. */
export function hostCanvas(
  engine: Engine,
  canvas: HTMLCanvasElement,
  options: EngineOptions,
): CanvasHost {
  const { view } = engine;
  const { style } = canvas;
  const wanted = { width: view.width, height: view.height };
  const ownPosition = style.position;
  const { cssText } = style;
  const attributes = ATTRIBUTES.map((name) => [name, canvas.getAttribute(name)] as const);
  let observer: ResizeObserver | undefined;
  let request = 0;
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
    const expands = engine[FOLLOWS_PAGE] && options.fit === 'expand';
    return fitCanvas(canvas, engine[FOLLOWS_PAGE] ? wanted : view, expands, options);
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

  const release = (): void => {
    if (observer) cancelAnimationFrame(request);
    observer?.disconnect();
    // A Content Security Policy may refuse the style attribute, but never `cssText`.
    style.cssText = cssText;
    for (const [name, value] of attributes) {
      if (canvas.getAttribute(name) === value) continue;
      if (value === null) canvas.removeAttribute(name);
      else canvas.setAttribute(name, value);
    }
  };

  Object.assign(canvas, wanted);
  prepareForPlay(canvas, options);
  listen(engine.signal, window, 'resize', layout);
  if (options.fit && globalThis.ResizeObserver) {
    // Not at once: a change of size inside an observer's callback is reported as an error.
    observer = new ResizeObserver(() => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(layout);
    });
  }
  layout();
  return { canvas, layout, poll, release };
}

/** Draws the latest picture again, if there has been one, as when the browser has cleared it. */
export function redraw(engine: Engine): void {
  if (engine[RENDERER]?.hasDrawn) engine[LOOP].frame(0);
}

function prepareForPlay(canvas: HTMLCanvasElement, { pixelArt, embedded }: EngineOptions): void {
  if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
  const { style } = canvas;
  if (pixelArt) style.imageRendering = 'pixelated';
  // Safari knows these two only by their prefixes.
  Object.assign(style, { webkitUserSelect: 'none', webkitTapHighlightColor: '#0000' });
  if (!embedded) style.touchAction = style.outline = 'none';
}
