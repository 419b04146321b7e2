import type { Matrix, View } from '../../../core/index.js';
import type { Size } from '../../../core/geometry/index.js';

/** An element with a box, which a matrix places in the element around it. */
export class PlacedElement {
  readonly element: HTMLElement;
  readonly #last = [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN];

  constructor(document: Document, tag: string) {
    this.element = document.createElement(tag);
    // Whatever the page's style sheets say about such elements must not move this one.
    this.element.style.cssText =
      'all:initial;display:block;position:absolute;left:0;top:0;box-sizing:border-box;' +
      'transform-origin:0 0;pointer-events:none;visibility:inherit';
  }

  place({ a, b, c, d, e, f }: Matrix, { width, height }: Readonly<Size>): void {
    const last = this.#last;
    const { style } = this.element;
    const hasTurned = a !== last[0] || b !== last[1] || c !== last[2] || d !== last[3];
    const hasMoved = hasTurned || e !== last[4] || f !== last[5];
    const hasResized = width !== last[6] || height !== last[7];
    if (hasMoved) style.transform = `matrix(${a},${b},${c},${d},${e},${f})`;
    if (hasResized) Object.assign(style, { width: `${width}px`, height: `${height}px` });
    if (hasMoved || hasResized) last.splice(0, 8, a, b, c, d, e, f, width, height);
  }
}

/** An unseen layer in view coordinates that lies exactly over the canvas, as its sibling. */
export class Overlay {
  /** One pixel in size: where the page puts it, and how large, tells how to reach the canvas. */
  readonly root: HTMLElement;
  readonly #layer: PlacedElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #view: View;
  #lastPlace = '';

  constructor(canvas: HTMLCanvasElement, view: View) {
    this.#canvas = canvas;
    this.#view = view;
    this.root = new PlacedElement(canvas.ownerDocument, 'div').element;
    Object.assign(this.root.style, { width: '1px', height: '1px', opacity: '0', zIndex: '1' });
    this.#layer = new PlacedElement(canvas.ownerDocument, 'div');
    this.layer.style.overflow = 'clip';
    this.root.append(this.layer);
  }

  get layer(): HTMLElement {
    return this.#layer.element;
  }

  /** Follows the canvas into, around and out of the page. */
  attach(): void {
    const { root } = this;
    if (root.parentNode === this.#canvas.parentNode) return;
    root.remove();
    this.#canvas.before(root);
  }

  align(): void {
    const view = this.#view;
    const origin = this.root.getBoundingClientRect();
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const place = [left - origin.left, top - origin.top, width, height, view.width, view.height]
      .map((length) => Math.round(length * 10))
      .join();
    if (place === this.#lastPlace) return;
    this.#lastPlace = place;
    // Nothing may be read out for a canvas that the page has hidden.
    this.layer.hidden = !width && origin.width > 0;
    this.layer.style.display = this.layer.hidden ? 'none' : 'block';
    const matrix = view.clientMatrix();
    matrix.e -= origin.left;
    matrix.f -= origin.top;
    for (const key of ['a', 'c', 'e'] as const) matrix[key] /= origin.width || 1;
    for (const key of ['b', 'd', 'f'] as const) matrix[key] /= origin.height || 1;
    this.#layer.place(matrix, view);
  }
}
