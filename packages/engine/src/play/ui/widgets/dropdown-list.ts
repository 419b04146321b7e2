import { Entity, fromView } from '../../../core/index.js';
import { Text, type Words } from '../../../text/index.js';
import {
  Counterpart,
  cssFace,
  isMarkup,
  isRightToLeft,
  readsFromRight,
} from '../../../text/seams.js';
import { clamp, type Point } from '../../../core/geometry/index.js';
import { visibleArea } from '../../../drawing/offscreen/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { Behavior } from '../behavior.js';
import { Focusable, Interactable, UIInteraction } from '../components.js';
import { listen } from '../events.js';
import { place } from '../layout.js';
import { boundsOf } from '../tree.js';
import { styleCaption, type Caption } from './caption.js';
import { ARRANGE } from './hidden.js';
import { paintField } from './paint.js';
import { ScrollView } from './scroll-view.js';
import { Widget, behave, fit, themeOf } from './widget.js';

/** The half row shows that there is more. */
const MAX_ROWS = 6.5;
/** Pixels between the list and its dropdown. */
const OFFSET = 4;
/** Reaches past any view. */
const FAR = 1e6;

/** The open list of a dropdown, which is its parent. */
export class DropdownList extends Widget {
  /** The option that Enter would choose. */
  highlighted = 0;
  /** By row, for the options that are markup. The others are only painted, however many. */
  private readonly captions: Caption[] = [];
  readonly #options: readonly Words[];
  readonly #scroller = new ScrollView({ width: 0, height: 0 });
  readonly #rows = this.#scroller.add(new Entity());
  readonly #area = { x: 0, y: 0, width: 0, height: 0 };

  /** `onEnd` is given the index that the player chose, or null for a press outside. */
  constructor(options: readonly Words[], onEnd: (index: number | null) => void) {
    super();
    this.#options = options;
    this.raised = true;
    const outside = this.add(new Entity({ x: -FAR, y: -FAR, width: FAR * 2, height: FAR * 2 }));
    outside.set(Interactable).set(Behavior, { cursor: '' });
    listen(outside, 'press', (event) => {
      event.stopPropagation();
      onEnd(null);
    });
    // The dropdown keeps the focus, and its own counterpart has the options.
    this.add(this.#scroller.unset(Focusable).unset(Counterpart));
    const rows = this.#rows.set(Interactable);
    rows.paint = (renderer) => this.#paintRows(renderer);
    listen(rows, 'click', (event) => onEnd(this.#rowAt(event)));
    behave(this, {
      step: () => {
        const input = this.engine?.input;
        const hasMoved = input?.frame.some(({ type }) => type === 'pointer');
        if (hasMoved && rows.get(UIInteraction)?.hovered)
          this.highlighted = this.#rowAt(input!.pointer);
      },
    });
  }

  /** Highlights an option, and scrolls to it. */
  highlight(index: number): void {
    const scroller = this.#scroller;
    const rowHeight = themeOf(this).controlHeight;
    this.highlighted = clamp(index, 0, this.#options.length - 1);
    const top = this.highlighted * rowHeight;
    scroller.scrollY = Math.min(top, Math.max(scroller.scrollY, top + rowHeight - this.height));
  }

  override paint(renderer: Renderer): void {
    paintField(renderer, this);
  }

  /** @internal Goes below the dropdown, or above if there is more room, and stays in the view. */
  protected [ARRANGE](): boolean {
    const { parent: owner, engine } = this;
    if (!owner || !engine) return false;
    const box = boundsOf(owner);
    const room = engine.view.safeArea;
    // The room's edges in the dropdown's own space.
    const scaleX = box.width / owner.width || 1;
    const scaleY = box.height / owner.height || 1;
    const [left, right] = [(room.x - box.x) / scaleX, (room.x + room.width - box.x) / scaleX];
    const [top, bottom] = [(room.y - box.y) / scaleY, (room.y + room.height - box.y) / scaleY];
    const rowHeight = themeOf(this).controlHeight;
    const wanted = Math.min(this.#options.length, MAX_ROWS) * rowHeight;
    const below = bottom - owner.height - OFFSET;
    const above = -top - OFFSET;
    const isBelow = below >= Math.min(wanted, above);
    const height = Math.min(wanted, Math.max(isBelow ? below : above, rowHeight), bottom - top);
    const width = Math.min(owner.width, right - left);
    place(this, 'x', clamp(0, left, right - width));
    place(
      this,
      'y',
      clamp(isBelow ? owner.height + OFFSET : -OFFSET - height, top, bottom - height),
    );
    this.#scroller.width = this.#rows.width = width;
    this.#scroller.height = height;
    this.#rows.height = this.#options.length * rowHeight;
    this.#arrangeCaptions();
    return fit(this, width, height);
  }

  #arrangeCaptions(): void {
    const theme = themeOf(this);
    for (let i = 0; i < this.#options.length; i++) {
      const option = this.#options[i]!;
      if (!isMarkup(option)) continue;
      const caption = styleCaption(this.captions[i] ?? this.#rows.add(new Text()), option, theme);
      const fromRight = this.#rows.width - theme.padding - caption.width;
      place(caption, 'x', readsFromRight(caption) ? fromRight : theme.padding);
      place(caption, 'y', (i + 0.5) * theme.controlHeight - caption.height / 2);
      this.captions[i] = caption;
    }
  }

  #rowAt(point: Readonly<Point>): number {
    const row = Math.floor(fromView(this.#rows, point).y / themeOf(this).controlHeight);
    return clamp(row, 0, this.#options.length - 1);
  }

  #paintRows(renderer: Renderer): void {
    const { controlHeight: rowHeight, padding, font, textColor, buttonColor } = themeOf(this);
    const area = visibleArea(renderer, this.#area);
    const end = Math.min(this.#options.length, (area.y + area.height) / rowHeight);
    const row = { x: 4, y: 0, width: this.width - 8, height: rowHeight - 8 };
    const face = cssFace(font, this);
    const pen = { color: textColor, outlineWidth: 0, isRightToLeft: false };
    for (let i = Math.max(0, Math.floor(area.y / rowHeight)); i < end; i++) {
      row.y = i * rowHeight + 4;
      if (!renderer.isVisible(row)) continue;
      if (i === this.highlighted) renderer.fillRect(buttonColor, row);
      if (this.captions[i]) continue;
      const option = String(this.#options[i]);
      pen.isRightToLeft = isRightToLeft(option);
      const x = pen.isRightToLeft ? this.width - padding - face.measure(option) : padding;
      face.paint(renderer, option, x, (i + 0.5) * rowHeight, pen);
    }
  }
}
