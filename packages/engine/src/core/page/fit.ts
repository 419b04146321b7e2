// Sizes a canvas to its container with the canvas's own style: it is never wrapped or moved.

import type { ViewSize } from '../events.js';
import type { EngineOptions } from '../options.js';
import { clamp, type Rect, type Size } from '../geometry/index.js';
import { SIDES, containerOf, contentSize, edges, pixels, viewToClient } from './client-space.js';

/**
 * Fills the container. Size containment keeps the bitmap out of the layout, or a larger bitmap
 * would make a larger container, and that a larger bitmap.
 */
const FILL = {
  boxSizing: 'border-box',
  contain: 'size',
  aspectRatio: 'auto',
  width: '100%',
  height: '100%',
  maxWidth: 'none',
  maxHeight: 'none',
  margin: 'auto',
};
/** More CSS pixels than any container's own height. */
const TALL = 1e5;

/** Lays out and resizes `canvas`, and returns the view that it holds; nothing, if it has no room. */
export function fitCanvas(
  canvas: HTMLCanvasElement,
  wanted: Size,
  expands: boolean,
  { integerScale, maxPixelRatio = 3 }: EngineOptions,
): ViewSize | undefined {
  const { style } = canvas;
  const container = containerOf(canvas);
  const computed = getComputedStyle(canvas);
  const askForHeight = (height: number): void => {
    style.containIntrinsicSize = `${wanted.width}px ${height}px`;
  };
  // Only then, so that the page can still hide it.
  if (/inline/.test(computed.display)) style.display = 'block';
  Object.assign(style, FILL);
  askForHeight(0);
  if (!container || !canvas.offsetWidth) return undefined;

  const [top, right, bottom, left] = edges(computed);
  const firstRoom = contentSize(computed);
  const isBody = container === canvas.ownerDocument.body;
  let canCenter = true;
  if (firstRoom.height < 1) {
    // The container takes its height from its content. One that is really 0 high will stay so.
    const natural = isBody
      ? windowRoom(canvas, container) - top - bottom
      : (firstRoom.width * wanted.height) / wanted.width;
    // How it answers to a tall canvas shows its other content, and any limits to its height.
    const least = container.clientHeight;
    askForHeight(TALL);
    const growth = container.clientHeight - least;
    const spare = TALL - growth;
    const fillsSpare = growth > TALL / 2 && spare > innerHeight / 4;
    askForHeight(fillsSpare ? spare : Math.min(natural, growth));
    canCenter = fillsSpare || (isBody && !least);
  }
  const { width: roomX, height: roomY } = contentSize(computed);
  if (roomX < 1 || roomY < 1) return undefined;

  const ratio = Math.min(devicePixelRatio, maxPixelRatio);
  const pixelsX = Math.round(roomX * ratio);
  const pixelsY = Math.round(roomY * ratio);
  let scale = Math.min(pixelsX / wanted.width, pixelsY / wanted.height);
  if (integerScale && scale > 1) scale = Math.floor(scale);
  const width = expands ? Math.round((pixelsX / scale) * 100) / 100 : wanted.width;
  const height = expands ? Math.round((pixelsY / scale) * 100) / 100 : wanted.height;

  // Assigning even the same size would clear the picture.
  const bitmapWidth = Math.max(1, Math.round(width * scale));
  const bitmapHeight = Math.max(1, Math.round(height * scale));
  if (canvas.width !== bitmapWidth) canvas.width = bitmapWidth;
  if (canvas.height !== bitmapHeight) canvas.height = bitmapHeight;
  style.maxWidth = `${bitmapWidth / ratio + left + right}px`;
  style.maxHeight = `${bitmapHeight / ratio + top + bottom}px`;
  // Automatic margins center vertically only in a flex or grid container.
  if (computed.position === 'static' && !sharesRoom(container)) {
    // On a page with no doctype, the room may be the window's rather than the container's.
    canCenter &&= isBody || container.clientHeight + 1 > roomY;
    style.position = 'relative';
    style.top = `${canCenter ? Math.floor((pixelsY - bitmapHeight) / 2) / ratio : 0}px`;
  }
  return { width, height, safeArea: findSafeArea(canvas, { width, height }) };
}

/** True for a container that divides its room among its children. */
export function sharesRoom(container: Element): boolean {
  return /flex|grid/.test(getComputedStyle(container).display);
}

/** The height that is left in the window below the top of the canvas, if that is most of it. */
function windowRoom(canvas: HTMLCanvasElement, body: Element): number {
  const margin = pixels(getComputedStyle(body), 'margin-bottom');
  const room = innerHeight - canvas.getBoundingClientRect().top - scrollY - margin;
  return room > innerHeight / 2 ? room : innerHeight;
}

function findSafeArea(canvas: HTMLCanvasElement, view: Size): Rect {
  // Script can read env() only through a property, and this one does not affect the layout.
  canvas.style.scrollMargin = SIDES.map((side) => `env(safe-area-inset-${side})`).join(' ');
  const style = getComputedStyle(canvas);
  const [top, right, bottom, left] = SIDES.map((side) =>
    pixels(style, `scroll-margin-${side}`),
  ) as [number, number, number, number];
  // A side with no inset sets no limit, even if the canvas is scrolled past it.
  const safe = { x: left || -1e6, y: top || -1e6, width: 0, height: 0 };
  safe.width = (right ? innerWidth - right : 1e6) - safe.x;
  safe.height = (bottom ? innerHeight - bottom : 1e6) - safe.y;
  viewToClient(canvas, view).invert().bounds(safe, safe);
  // A canvas that is scaled to nothing, as a dialog's is when it starts to open, gives NaN.
  const cover = (gap: number, side: number): number => clamp(Math.round(gap) || 0, 0, side / 4);
  const x = cover(safe.x, view.width);
  const y = cover(safe.y, view.height);
  return {
    x,
    y,
    width: view.width - x - cover(view.width - safe.x - safe.width, view.width),
    height: view.height - y - cover(view.height - safe.y - safe.height, view.height),
  };
}
