import type { Entity } from '../../../core/index.js';
import { clamp } from '../../../core/geometry/index.js';
import { check, checkNotNegative } from '../../../core/support/check.js';
import type { Direction } from '../behavior.js';
import { DragState } from '../components.js';
import { findNearest } from '../interaction/neighbor.js';
import { place, stretch } from '../layout.js';
import { ARRANGE, IS_FIXED } from './hidden.js';
import { ALIGNMENTS, checkAlign, isInLine, wantedBy } from './stack.js';
import { Widget, behave, fit, themeOf, type WidgetOptions } from './widget.js';

/** The options of a {@link Grid}. */
export interface GridOptions
  extends
    WidgetOptions,
    Partial<Pick<Grid, 'columns' | 'gap' | 'rowGap' | 'padding' | 'align' | 'wrapsFocus'>> {
  /** What it holds at first, row by row. Default: nothing. */
  children?: readonly Entity[];
}

/** Far more than any view can show. */
const MAX_COLUMNS = 10_000;

/** Sets out its children row by row, except those that are hidden or have a `UIRect`. */
export class Grid extends Widget {
  /** Pixels between columns. Default null: the theme's. */
  gap: number | null;
  /** Pixels between rows. Default null: as `gap`. */
  rowGap: number | null;
  /** Pixels around the cells. Default 0. */
  padding: number;
  /** Where a child lies across its cell; only widgets stretch. Default 'stretch'. */
  align: 'start' | 'center' | 'end' | 'stretch';
  /** True has the focus go round at an edge, and false lets it leave. Default false. */
  wrapsFocus: boolean;
  /** @internal */
  '#columns': number | 'auto' = 'auto';
  /** Working space: the width of each column, and the height of each row. */
  readonly #widths: number[] = [];
  readonly #heights: number[] = [];

  constructor(options: GridOptions = {}) {
    super(options);
    const { columns = 'auto', gap = null, rowGap = null, padding = 0, children = [] } = options;
    check(Array.isArray(children), 'children', 'an array of entities', children);
    this.columns = columns;
    this.gap = gap === null ? gap : checkNotNegative(gap, 'gap');
    this.rowGap = rowGap === null ? rowGap : checkNotNegative(rowGap, 'rowGap');
    this.padding = checkNotNegative(padding, 'padding');
    this.align = checkAlign(options.align ?? 'stretch');
    this.wrapsFocus = options.wrapsFocus ?? false;
    for (const child of [...children]) this.add(child);
    behave(this, { neighbor: (from, direction, stops) => this.#neighbor(from, direction, stops) });
    this[ARRANGE]();
  }

  /** How many there are. Default 'auto': as many equal ones as fit in its width. */
  get columns(): number | 'auto' {
    return this['#columns'];
  }
  set columns(columns: number | 'auto') {
    const isCount =
      Number.isInteger(columns) && Number(columns) >= 1 && Number(columns) <= MAX_COLUMNS;
    check(isCount || columns === 'auto', 'columns', `'auto', or from 1 to ${MAX_COLUMNS}`, columns);
    this['#columns'] = columns;
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const { children, padding } = this;
    const widths = this.#widths;
    const heights = this.#heights;
    const gap = this.gap ?? themeOf(this).gap;
    const rowGap = this.rowGap ?? gap;
    this.#measure();
    const columns = widths.length;
    const width = span(widths, gap) + padding * 2;
    // Asking for one column lets whatever stretches it make it narrower again.
    const wanted = this.columns === 'auto' ? widths[0]! + padding * 2 : width;
    let changed = fit(this, wanted, span(heights, rowGap) + padding * 2);

    const extra = Math.max(0, this.width - width) / columns;
    let x = padding;
    let y = padding;
    for (let i = 0, cell = 0; i < children.length; i++) {
      const child = children[i]!;
      if (!isInLine(child)) continue;
      const room = widths[cell % columns]! + extra;
      const height = heights[Math.floor(cell / columns)]!;
      if (child instanceof Widget) {
        const stretches = this.align === 'stretch' && !child[IS_FIXED].width;
        if (stretch(child, 'width', stretches ? room : wantedBy(child).width)) changed = true;
        if (stretch(child, 'height', wantedBy(child).height)) changed = true;
      }
      // One that is being dragged keeps its cell free, and goes back to it when let go.
      if (!child.get(DragState)?.isDragging) {
        place(child, 'x', x + (room - child.width) * ALIGNMENTS[this.align]);
        place(child, 'y', y + (height - child.height) / 2);
      }
      x += room + gap;
      if (++cell % columns) continue;
      x = padding;
      y += height + rowGap;
    }
    return changed;
  }

  /** Gives each column and each row the size of the largest child in it. */
  #measure(): void {
    const { children } = this;
    const widths = this.#widths;
    const heights = this.#heights;
    let count = 0;
    let widest = 0;
    for (let i = 0; i < children.length; i++) {
      if (!isInLine(children[i]!)) continue;
      widest = Math.max(widest, wantedBy(children[i]!).width);
      count++;
    }
    const gap = this.gap ?? themeOf(this).gap;
    const fitting = Math.floor((this.width - this.padding * 2 + gap) / (widest + gap || 1));
    const isAuto = this.columns === 'auto';
    const columns = isAuto ? clamp(fitting, 1, MAX_COLUMNS) : Number(this.columns);
    widths.length = columns;
    heights.length = Math.ceil(count / columns);
    widths.fill(isAuto ? widest : 0);
    heights.fill(0);
    for (let i = 0, cell = 0; i < children.length; i++) {
      if (!isInLine(children[i]!)) continue;
      const { width, height } = wantedBy(children[i]!);
      const row = Math.floor(cell / columns);
      widths[cell % columns] = Math.max(widths[cell % columns]!, width);
      heights[row] = Math.max(heights[row]!, height);
      cell++;
    }
  }

  /** Along the row or the column, past cells with no stop. */
  #neighbor(from: Entity, direction: Direction, stops: readonly Entity[]): Entity | undefined {
    const cells = this.children.filter(isInLine);
    const start = cells.findIndex((cell) => cell.contains(from));
    if (start < 0) return findNearest(from, direction, stops);
    this.#measure();
    const columns = this.#widths.length;
    const stopsIn = (cell: Entity): Entity[] => stops.filter((stop) => cell.contains(stop));
    const inOwnCell = findNearest(from, direction, stopsIn(cells[start]!));
    if (inOwnCell) return inOwnCell;

    const isAcross = direction === 'left' || direction === 'right';
    const isBackward = direction === 'left' || direction === 'up';
    const lineOf = (i: number): number => (isAcross ? Math.floor(i / columns) : i % columns);
    const line = cells.filter((_, i) => lineOf(i) === lineOf(start));
    if (isBackward) line.reverse();
    const at = line.indexOf(cells[start]!);
    const firstStop = (among: Entity[]): Entity | undefined => {
      const inside = among.find((cell) => stops.some((stop) => cell.contains(stop)));
      return inside && (findNearest(from, direction, stopsIn(inside)) ?? stopsIn(inside)[0]);
    };
    // A column with nothing ahead, as above a short last row, leads to the nearest cell that way.
    const aside = isAcross ? [] : stops.filter((stop) => this.contains(stop));
    return (
      firstStop(line.slice(at + 1)) ??
      findNearest(from, direction, aside) ??
      (this.wrapsFocus ? (firstStop(line.slice(0, at)) ?? from) : undefined)
    );
  }
}

/** The length of some cells and the gaps between them. */
function span(lengths: readonly number[], gap: number): number {
  let total = 0;
  for (let i = 0; i < lengths.length; i++) total += lengths[i]! + (i ? gap : 0);
  return total;
}
