import { Matrix, type Entity } from '../../../core/index.js';
import { clamp, type Rect } from '../../../core/geometry/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { paintAsOne } from '../../../drawing/offscreen/seams.js';
import { Text, type Words } from '../../../text/index.js';
import { readsFromRight } from '../../../text/seams.js';
import { place } from '../layout.js';
import { isLive, spaceOf } from '../tree.js';
import { placeCaption, styleCaption, widestLine, type Caption } from '../widgets/caption.js';
import { ARRANGE } from '../widgets/hidden.js';
import { paintField } from '../widgets/paint.js';
import { Widget, fit, themeOf } from '../widgets/widget.js';

/** Where a tooltip lies beside its entity. */
export type TooltipSide = 'above' | 'below' | 'left' | 'right';

/** What a bubble shows. */
interface Source extends Entity {
  readonly '#text': Words;
  readonly side: TooltipSide;
  readonly maxWidth: number | null;
}

/** The width at which the text wraps, in control widths. */
const TEXT_WIDTH = 1.25;

/** A tooltip as it is seen. It lies in the HUD, so no camera, clip or tint of its owner's alters it. */
export class Bubble extends Widget {
  private caption: Caption = this.add(new Text());
  readonly #source: Source;
  readonly #matrix = new Matrix();
  readonly #target: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(source: Source) {
    super({ name: 'Tooltip', raised: true });
    this.#source = source;
  }

  override paint(renderer: Renderer): void {
    paintAsOne(renderer, renderer.box, this.#paintPieces, this);
  }

  #paintPieces(renderer: Renderer): void {
    paintField(renderer, this);
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const source = this.#source;
    const owner = source.parent;
    this.visible = !!owner && isLive(owner);
    if (!this.engine || !this.visible) return false;
    const theme = themeOf(this);
    const room = this.engine.view.safeArea;
    const inset = theme.padding * 0.75;
    const caption = (this.caption = styleCaption(this.caption, source['#text'], theme));
    const wanted = source.maxWidth ?? theme.controlWidth * TEXT_WIDTH;
    caption.wrapWidth = Math.max(0, Math.min(wanted, room.width - inset * 2));
    const textWidth = Math.ceil(widestLine(caption));
    const changed = fit(this, textWidth + inset * 2, Math.ceil(caption.height + theme.padding));
    placeCaption(caption, readsFromRight(caption) ? inset + textWidth - caption.width : inset);

    const target = this.#target;
    target.x = target.y = 0;
    target.width = owner!.width;
    target.height = owner!.height;
    spaceOf(owner!, undefined, this.#matrix).bounds(target, target);
    const spare = Math.max(target.x - room.x, room.x + room.width - target.x - target.width);
    // With no room on either side, it would cover what it explains.
    const isBeside = (source.side === 'left' || source.side === 'right') && spare >= this.width;
    this.#placeOn('x', 'width', isBeside, room);
    this.#placeOn('y', 'height', !isBeside, room);
    return changed;
  }

  /** Clear of the target, on the other side if that alone has the room; or else level with it. */
  #placeOn(
    axis: 'x' | 'y',
    side: 'width' | 'height',
    isClear: boolean,
    room: Readonly<Rect>,
  ): void {
    const target = this.#target;
    const { gap } = themeOf(this);
    const least = room[axis];
    const most = Math.max(least, least + room[side] - this[side]);
    const before = target[axis] - gap - this[side];
    const after = target[axis] + target[side] + gap;
    const prefersBefore = this.#source.side === 'above' || this.#source.side === 'left';
    const isBefore = prefersBefore
      ? before >= least || after > most
      : after > most && before >= least;
    const position = isClear ? (isBefore ? before : after) : (before + after) / 2;
    place(this, axis, Math.round(clamp(position, least, most)));
  }
}
