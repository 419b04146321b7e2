import { Entity, fromView } from '../../../core/index.js';
import { distance } from '../../../core/geometry/index.js';
import { check } from '../../../core/support/check.js';
import type { Words } from '../../../text/index.js';
import { Counterpart, nameOf } from '../../../text/seams.js';
import { TAP_SLOP, type Gesture, type Intent, type Press } from '../behavior.js';
import { isNumber } from '../checks.js';
import { Focusable, Interactable } from '../components.js';
import { place } from '../layout.js';
import { writeRole } from '../../../text/seams.js';
import { boundsOf } from '../tree.js';
import { ARRANGE } from './hidden.js';
import { ScrollAxis } from './scroll-axis.js';
import { ScrollBar } from './scroll-bar.js';
import { Widget, behave, emit, fit, themeOf, type WidgetOptions } from './widget.js';

/** The options of a {@link ScrollView}. */
export interface ScrollViewOptions extends WidgetOptions {
  /** What a screen reader calls it. Default ''. */
  label?: Words;
  /** For `findEntityByName` and for debugging. Default: the label. */
  name?: string;
  /** In pixels. Default: its content's, up to five times the theme's `controlHeight`. */
  height?: number;
  /** False lets its content show outside its box. Default true. */
  clip?: boolean;
  /** What it holds at first. Default: nothing. */
  children?: readonly Entity[];
}

/** A press on a list that glides faster than this, in pixels a second, only stops it. */
const CATCH_SPEED = 100;

/**
 * A window on children that are larger than it, moved by wheel, drag, bar and keys.
 *
 * Events: `scroll`, `press`, `release`, `click`, `hover_enter`, `hover_exit`, `focus`, `blur`.
 */
export class ScrollView extends Widget {
  /** @internal */
  '#label': Words;
  /** The parent of all that is added, which moves as it scrolls. */
  readonly content = new Entity();
  /** @internal */
  readonly '#x' = new ScrollAxis();
  /** @internal */
  readonly '#y' = new ScrollAxis();
  /** @internal */
  '#isHeld' = false;

  constructor(options: ScrollViewOptions = {}) {
    super(options);
    this['#label'] = options.label ?? '';
    this.name ||= nameOf(this['#label']);
    this.clip = options.clip ?? true;
    for (const part of [
      this.content,
      new ScrollBar('x', this['#x']),
      new ScrollBar('y', this['#y']),
    ])
      super.add(part);
    for (const child of [...(options.children ?? [])]) this.add(child);
    this.set(Interactable).set(Focusable, { tabIndex: -1 });
    this.set(Counterpart, {
      isGroup: true,
      describe: (element) => writeRole(element, 'group', this.label),
    });
    behave(this, {
      cursor: '',
      step: (dt) => this.#step(dt),
      useKey: (intent, code) => this.#useKey(intent, code),
      grab: (press) => this.#grab(press),
      // A plain mouse has only one wheel, so a list that only goes sideways takes that.
      wheel: (x, y) => (this['#y'].range ? this.#scrollBy(x, y) : this.#scrollBy(x || y, 0)),
      reveal: (entity) => this.scrollIntoView(entity),
    });
    this[ARRANGE]();
  }

  /** What a screen reader calls it, read back as plain text. Default ''. */
  get label(): string {
    return String(this['#label']);
  }
  set label(label: Words) {
    this['#label'] = label;
  }

  /** How far it is scrolled, in pixels. Kept within the content, so Infinity is the end. */
  get scrollX(): number {
    return this['#x'].offset;
  }
  set scrollX(offset: number) {
    this.#jump(this['#x'], offset);
  }
  /** How far it is scrolled down, in pixels. Kept within the content, so Infinity is the end. */
  get scrollY(): number {
    return this['#y'].offset;
  }
  set scrollY(offset: number) {
    this.#jump(this['#y'], offset);
  }

  /** Adds `child` to `content`. */
  override add<T extends Entity>(child: T): T {
    return this.content.add(child);
  }

  override destroyChildren(): void {
    if (this.destroyed) super.destroyChildren();
    else this.content.destroyChildren();
  }

  /** Scrolls as little as will show an entity of its content. */
  scrollIntoView(entity: Entity): void {
    check(this.content.contains(entity), 'The entity', 'inside this ScrollView', entity);
    const { x, y, width, height } = boundsOf(entity, this.content);
    this.scrollX = Math.min(x, Math.max(this.scrollX, x + width - this.width));
    this.scrollY = Math.min(y, Math.max(this.scrollY, y + height - this.height));
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const { content } = this;
    const theme = themeOf(this);
    const right = reach(content, 'x', 'width');
    const bottom = reach(content, 'y', 'height');
    const resized = fit(this, right, Math.min(bottom, theme.controlHeight * 5));
    const rangeX = Math.max(0, right - this.width);
    const rangeY = Math.max(0, bottom - this.height);
    const changed =
      rangeX !== this['#x'].range ||
      rangeY !== this['#y'].range ||
      content.width !== this.width ||
      content.height !== this.height;
    this['#x'].range = rangeX;
    this['#y'].range = rangeY;
    content.width = this.width;
    content.height = this.height;
    this.#moveContent();
    // With nothing inside to focus, the keyboard can scroll it only as a stop of its own.
    if (changed && this.has(Focusable))
      this.get(Focusable)!.tabIndex = rangeX + rangeY && !hasFocusable(content) ? 0 : -1;
    return changed || resized;
  }

  #moveContent(): void {
    place(this.content, 'x', 0 - this.scrollX);
    place(this.content, 'y', 0 - this.scrollY);
  }

  #jump(axis: ScrollAxis, offset: number): void {
    check(isNumber(offset), 'The offset', 'a number', offset);
    axis.jumpTo(offset);
    this.#moveContent();
  }

  #scrollBy(x: number, y: number): boolean {
    const canMove = this['#x'].canMove(x) || this['#y'].canMove(y);
    this.scrollX += x;
    this.scrollY += y;
    return canMove;
  }

  #step(dt: number): void {
    const movedX = this['#x'].step(dt, this['#isHeld']);
    if (!this['#y'].step(dt, this['#isHeld']) && !movedX) return;
    this.#moveContent();
    emit(this, 'scroll', { scrollX: this.scrollX, scrollY: this.scrollY });
  }

  #useKey(intent: Intent | undefined, code: string): boolean {
    const line = this.get(Focusable)?.isFocused ? themeOf(this).controlHeight : 0;
    const page = this.height * 0.9;
    const moves: Record<string, [number, number]> = {
      left: [-line, 0],
      right: [line, 0],
      up: [0, -line],
      down: [0, line],
      PageUp: [0, -page],
      PageDown: [0, page],
      Home: [0, -Infinity],
      End: [0, Infinity],
    };
    const move = moves[intent ?? code];
    return !!move && this.#scrollBy(...move);
  }

  #grab(press: Press): Gesture | undefined {
    const last = fromView(this, press.start);
    if (Math.abs(this['#x'].speed) + Math.abs(this['#y'].speed) < CATCH_SPEED) {
      if (distance(press.start, press.point) <= TAP_SLOP) return undefined;
      const now = fromView(this, press.point);
      const [x, y] = [last.x - now.x, last.y - now.y];
      if (this['#x'].range + this['#y'].range) press.isClick = false;
      // What it cannot follow is left for a scroll view around it.
      if (!(Math.abs(x) > Math.abs(y) ? this['#x'].canMove(x) : this['#y'].canMove(y)))
        return undefined;
    }
    press.isClick = false;
    this['#isHeld'] = true;
    this['#x'].speed = this['#y'].speed = 0;
    const drag = {
      last,
      move: (): void => {
        const now = fromView(this, press.point);
        this['#x'].moveBy(drag.last.x - now.x || 0);
        this['#y'].moveBy(drag.last.y - now.y || 0);
        this.#moveContent();
        drag.last = now;
      },
      end: (cancelled: boolean): void => {
        this['#isHeld'] = false;
        if (cancelled) this['#x'].speed = this['#y'].speed = 0;
      },
    };
    return drag;
  }
}

/** How far the visible children reach. One with no size is a group, and reaches as its own do. */
function reach(parent: Entity, axis: 'x' | 'y', side: 'width' | 'height'): number {
  let farthest = 0;
  for (const child of parent.children) {
    if (child.visible && !child.raised)
      farthest = Math.max(farthest, child[axis] + (child[side] || reach(child, axis, side)));
  }
  return farthest;
}

function hasFocusable(parent: Entity): boolean {
  return parent.children.some((child) => child.has(Focusable) || hasFocusable(child));
}
