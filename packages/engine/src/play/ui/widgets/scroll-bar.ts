import { fromView } from '../../../core/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import type { Gesture, Press } from '../behavior.js';
import { Interactable } from '../components.js';
import { place } from '../layout.js';
import { isEnabled } from '../tree.js';
import { ARRANGE } from './hidden.js';
import { fillBar } from './paint.js';
import type { ScrollAxis } from './scroll-axis.js';
import { Widget, behave, fit, themeOf } from './widget.js';

/** Pixels. */
const THICKNESS = 12;
const MARGIN = 3;
const MIN_THUMB = 28;

/** Lies along the right or the bottom of its parent, while there is anything to scroll. */
export class ScrollBar extends Widget {
  readonly #along: 'x' | 'y';
  readonly #axis: ScrollAxis;

  constructor(along: 'x' | 'y', axis: ScrollAxis) {
    super({ visible: false });
    this.#along = along;
    this.#axis = axis;
    this.set(Interactable);
    behave(this, { cursor: '', grab: (press) => this.#grab(press) });
  }

  override paint(renderer: Renderer): void {
    const start = this.#thumbStart + MARGIN;
    const length = this.#thumbLength - MARGIN * 2;
    const breadth = THICKNESS - MARGIN * 2;
    const { cornerRadius, mutedColor } = themeOf(this);
    if (this.#along === 'x')
      fillBar(renderer, start, MARGIN, length, breadth, cornerRadius, mutedColor);
    else fillBar(renderer, MARGIN, start, breadth, length, cornerRadius, mutedColor);
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const { width, height } = this.parent!;
    this.visible = this.#axis.range > 0;
    if (this.#along === 'x') place(this, 'y', height - THICKNESS);
    else place(this, 'x', width - THICKNESS);
    return this.#along === 'x' ? fit(this, width, THICKNESS) : fit(this, THICKNESS, height);
  }

  get #length(): number {
    return this.#along === 'x' ? this.width : this.height;
  }

  get #thumbLength(): number {
    const length = this.#length;
    return Math.max(
      Math.min(MIN_THUMB, length / 2),
      (length * length) / (length + this.#axis.range),
    );
  }

  get #thumbStart(): number {
    return ((this.#length - this.#thumbLength) * this.#axis.offset) / (this.#axis.range || 1);
  }

  /** The thumb is held where it was pressed; a press on the track holds it by its middle. */
  #grab(press: Press): Gesture {
    const axis = this.#axis;
    const locate = (): number => fromView(this, press.point)[this.#along];
    let hold = locate() - this.#thumbStart;
    if (hold < 0 || hold > this.#thumbLength) hold = this.#thumbLength / 2;
    press.isClick = false;
    return {
      canGoOn: () => isEnabled(this.parent!),
      move: () =>
        axis.jumpTo(((locate() - hold) * axis.range) / (this.#length - this.#thumbLength) || 0),
    };
  }
}
