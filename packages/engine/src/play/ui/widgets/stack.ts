import type { Entity } from '../../../core/index.js';
import type { Size } from '../../../core/geometry/index.js';
import { check, checkNotNegative } from '../../../core/support/check.js';
import { DragState, UIRect } from '../components.js';
import { place, stretch } from '../layout.js';
import { ARRANGE, INSET, IS_FIXED, WANTED } from './hidden.js';
import { Widget, fit, themeOf, type WidgetOptions } from './widget.js';

/** The options of a `Row` or a `Column`. */
export interface StackOptions
  extends WidgetOptions, Partial<Pick<Stack, 'gap' | 'padding' | 'align' | 'justify'>> {
  /** What it holds at first, in order. Default: nothing. */
  children?: readonly Entity[];
}

/** How much of the spare room goes before the content. */
export const ALIGNMENTS = { start: 0, center: 0.5, end: 1, stretch: 0 };
const JUSTIFICATIONS = { start: 0, center: 0.5, end: 1, 'space-between': 0 };

const AXES = {
  x: { along: 'x', length: 'width', across: 'y', breadth: 'height' },
  y: { along: 'y', length: 'height', across: 'x', breadth: 'width' },
} as const;

/** Lines up its children, except those that are hidden or have a `UIRect`. */
export abstract class Stack extends Widget {
  /** Pixels between children. Default null: the theme's. */
  gap: number | null;
  /** Pixels around them. Default null: 0, or in a panel, the theme's. */
  padding: number | null;
  /** Across the line; only widgets stretch. Default: in a row 'center', otherwise 'stretch'. */
  align: 'start' | 'center' | 'end' | 'stretch';
  /** Along the line, when the stack is longer than its children. Default 'start'. */
  justify: 'start' | 'center' | 'end' | 'space-between';
  readonly #axis: keyof typeof AXES;

  /** @internal */
  constructor(axis: 'x' | 'y', options: StackOptions) {
    super(options);
    const { gap = null, padding = null, justify = 'start', children = [] } = options;
    const { align = axis === 'x' ? 'center' : 'stretch' } = options;
    const justifications = Object.keys(JUSTIFICATIONS).join(', ');
    check(justify in JUSTIFICATIONS, 'justify', `one of ${justifications}`, justify);
    check(Array.isArray(children), 'children', 'an array of entities', children);
    this.#axis = axis;
    this.gap = gap === null ? gap : checkNotNegative(gap, 'gap');
    this.padding = padding === null ? padding : checkNotNegative(padding, 'padding');
    this.align = checkAlign(align);
    this.justify = justify;
    for (const child of [...children]) this.add(child);
    this.#lineUp();
  }

  /** @internal */
  protected get [INSET](): number {
    return this.padding ?? 0;
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    return this.#lineUp();
  }

  #lineUp(): boolean {
    const { along, length, across, breadth } = AXES[this.#axis];
    const { children } = this;
    const inset = this[INSET];
    let gap = this.gap ?? themeOf(this).gap;
    let count = 0;
    let total = 0;
    let broadest = 0;
    for (const child of children) {
      if (!isInLine(child)) continue;
      total += wantedBy(child)[length] + (count++ ? gap : 0);
      broadest = Math.max(broadest, wantedBy(child)[breadth]);
    }
    let changed =
      along === 'x'
        ? fit(this, total + inset * 2, broadest + inset * 2)
        : fit(this, broadest + inset * 2, total + inset * 2);

    const room = Math.max(0, this[breadth] - inset * 2);
    const spare = this[length] - inset * 2 - total;
    let position = inset + spare * JUSTIFICATIONS[this.justify];
    if (this.justify === 'space-between' && count > 1) gap += Math.max(0, spare) / (count - 1);
    for (const child of children) {
      if (!isInLine(child)) continue;
      if (child instanceof Widget) {
        const stretches = this.align === 'stretch' && !child[IS_FIXED][breadth];
        if (stretch(child, breadth, stretches ? room : child[WANTED][breadth])) changed = true;
        if (stretch(child, length, child[WANTED][length])) changed = true;
      }
      // One that is being dragged keeps its place free, and goes back to it when let go.
      if (!child.get(DragState)?.isDragging) {
        place(child, along, position);
        place(child, across, inset + (room - child[breadth]) * ALIGNMENTS[this.align]);
      }
      position += child[length] + gap;
    }
    return changed;
  }
}

/** Lines up its children from left to right. */
export class Row extends Stack {
  constructor(options: StackOptions = {}) {
    super('x', options);
  }
}

/** Lines up its children from top to bottom. */
export class Column extends Stack {
  constructor(options: StackOptions = {}) {
    super('y', options);
  }
}

export function checkAlign(align: Stack['align']): Stack['align'] {
  check(align in ALIGNMENTS, 'align', `one of ${Object.keys(ALIGNMENTS).join(', ')}`, align);
  return align;
}

export function isInLine(child: Entity): boolean {
  return child.visible && !child.has(UIRect);
}

export function wantedBy(child: Entity): Size {
  return child instanceof Widget ? child[WANTED] : child;
}
