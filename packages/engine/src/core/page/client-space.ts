// Where the page's CSS has put the drawn area of a canvas.

import { Matrix } from '../matrix.js';
import type { Point, Size } from '../geometry/index.js';

export const SIDES = ['top', 'right', 'bottom', 'left'];

/** A computed length in CSS pixels. */
export function pixels(style: CSSStyleDeclaration, property: string): number {
  return parseFloat(style[property as 'width']) || 0;
}

/** The border and padding of each side, in the order of `SIDES`. */
export function edges(style: CSSStyleDeclaration): [number, number, number, number] {
  const widths = SIDES.map(
    (side) => pixels(style, `border-${side}-width`) + pixels(style, `padding-${side}`),
  );
  return widths as [number, number, number, number];
}

/** The size inside the border and padding. */
export function contentSize(style: CSSStyleDeclaration): Size {
  const [top, right, bottom, left] = style.boxSizing === 'border-box' ? edges(style) : [0, 0, 0, 0];
  return {
    width: pixels(style, 'width') - left - right,
    height: pixels(style, 'height') - top - bottom,
  };
}

/** The nearest element around this one that has a box of its own, through any shadow roots. */
export function containerOf(element: Element): Element | undefined {
  const parent: Element | undefined =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  const hasNoBox = parent && /^(inline|contents)$/.test(getComputedStyle(parent).display);
  return hasNoBox ? containerOf(parent) : parent;
}

/** The matrix from a view that fills `canvas` to client coordinates. */
export function viewToClient(canvas: HTMLCanvasElement, view: Readonly<Size>): Matrix {
  const rect = canvas.getBoundingClientRect();
  const matrix = new Matrix();
  if (!canvas.offsetWidth || !canvas.offsetHeight) {
    matrix.a = (rect.width || 1) / view.width;
    matrix.d = (rect.height || 1) / view.height;
    matrix.e = rect.left;
    matrix.f = rect.top;
    return matrix;
  }

  const style = getComputedStyle(canvas);
  const [top, right, bottom, left] = edges(style);
  const { width, height } = contentSize(style);
  const outerWidth = width + left + right;
  const outerHeight = height + top + bottom;

  const crop = splitValues(style.getPropertyValue('object-view-box').slice('inset('.length, -1));
  const cropTop = resolve(crop[0], canvas.height);
  const cropLeft = resolve(crop[3] ?? crop[1] ?? crop[0], canvas.width);
  const shownWidth = canvas.width - cropLeft - resolve(crop[1] ?? crop[0], canvas.width);
  const shownHeight = canvas.height - cropTop - resolve(crop[2] ?? crop[0], canvas.height);

  let scaleX = width / shownWidth;
  let scaleY = height / shownHeight;
  const contain = Math.min(scaleX, scaleY);
  const cover = Math.max(scaleX, scaleY);
  const fits = { contain, cover, none: 1, 'scale-down': Math.min(contain, 1) };
  const fitted = fits[style.objectFit as keyof typeof fits];
  if (fitted) scaleX = scaleY = fitted;
  const [positionX, positionY] = splitValues(style.objectPosition);

  // Whatever the transforms' origins, the middle of the element is the middle of its rectangle.
  // The rectangle's size then gives any scale that the transforms do not explain, such as `zoom`.
  const turn = ancestorTransforms(canvas);
  const restX = rect.width / (Math.abs(turn.a) * outerWidth + Math.abs(turn.c) * outerHeight);
  const restY = rect.height / (Math.abs(turn.b) * outerWidth + Math.abs(turn.d) * outerHeight);
  // Where the rectangle shows no zoom there may still be one: WebKit divides places on the page by it.
  const lostZoom = Math.abs(restX - 1) < 0.01 ? zoomOf(canvas) : 1;
  const placed = new DOMMatrix()
    .scale(lostZoom, lostZoom, 1, -scrollX, -scrollY)
    .translate(rect.left + rect.width / 2, rect.top + rect.height / 2)
    .scale(restX, restY)
    .multiply(turn)
    .translate(
      left + resolve(positionX, width - shownWidth * scaleX) - cropLeft * scaleX - outerWidth / 2,
      top + resolve(positionY, height - shownHeight * scaleY) - cropTop * scaleY - outerHeight / 2,
    )
    .scale((scaleX * canvas.width) / view.width, (scaleY * canvas.height) / view.height);
  for (const key of Object.keys(matrix) as 'a'[]) matrix[key] = placed[key];
  return matrix;
}

/** Where a mouse, a pointer or a finger is in a view that fills `canvas`. */
export function locatePress(
  { canvas, view }: { canvas: HTMLCanvasElement | null; view: Readonly<Size> },
  { clientX: x, clientY: y }: Touch | MouseEvent,
): Point {
  const point = viewToClient(canvas!, view).invert().point({ x, y });
  return { x: tidy(point.x), y: tidy(point.y) };
}

/** To a thousandth of a pixel, so that no rounding error decides a press, and a recording is short. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}

/** The CSS `zoom` of an element, times that of all around it. */
function zoomOf(element: Element | undefined): number {
  return element ? (+getComputedStyle(element).zoom || 1) * zoomOf(containerOf(element)) : 1;
}

/** The rotation, scale and skew that reach an element from itself and all around it. */
function ancestorTransforms(element: Element | undefined): DOMMatrix {
  if (!element) return new DOMMatrix();
  const { rotate, scale, transform } = getComputedStyle(element);
  const [, axis, angle] = /^([xyz]?) ?(\S+deg)$/.exec(rotate) ?? [];
  const { a, b, c, d } = new DOMMatrix(
    (angle ? `rotate${axis}(${angle}) ` : '') +
      (/\d/.test(scale) ? `scale(${scale.split(' ', 2)}) ` : '') +
      (/\d/.test(transform) ? transform : ''),
  );
  // A modal dialog or a fullscreen element is out of its ancestors' reach.
  const around = element.matches(':modal') ? undefined : containerOf(element);
  return ancestorTransforms(around).multiply({ a, b, c, d });
}

/** Splits computed lengths at the spaces between them, but not at those around an operator. */
function splitValues(values: string): string[] {
  return values.split(/(?<![,+*/-]) (?![+*/-] )/);
}

/** A computed length such as "50%" or "min(100% - 8px, 40px)", in pixels. */
function resolve(length: string | undefined, whole: number): number {
  const absolute = length?.replace(/[\d.]+%/g, (share) => `${(parseFloat(share) * whole) / 100}px`);
  return new DOMMatrix(`translate(${absolute || 0})`).e;
}
