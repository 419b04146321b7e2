// The entities that draw a layer's tile objects and text objects.

import { Entity } from '../../core/index.js';
import { Text } from '../../text/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { fontSize } from '../../core/graphics/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import type { TilePainter } from './drawing/tile-painter.js';
import type { MapObject, MapText, Tile } from './format/model.js';

const SHARES = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

export class TileObject extends Entity {
  readonly #tile: Tile;
  readonly #gid: number;
  readonly #painter: TilePainter;

  constructor(object: MapObject, tile: Tile, painter: TilePainter) {
    super(object);
    this.#tile = tile;
    this.#gid = object.gid;
    this.#painter = painter;
  }

  override paint(renderer: Renderer): void {
    this.#painter.draw(renderer, this.#tile, this.#gid, renderer.box);
  }
}

/** Text that may be underlined or struck out. */
class RuledText extends Text {
  /** How far each rule lies below the middle of a line, in pixels. */
  readonly #drops: number[] = [];
  readonly #rule: Rect;

  constructor({ content, font, color, wrap, align, underline, strikeout }: MapText, width: number) {
    const wrapWidth = wrap ? width : Infinity;
    super(content, { font, color, wrapWidth, align: align === 'justify' ? 'left' : align });
    const size = fontSize(font);
    this.#rule = { x: 0, y: 0, width: 0, height: Math.max(1, Math.round(size / 16)) };
    if (underline) this.#drops.push(Math.round(size * 0.4));
    if (strikeout) this.#drops.push(0);
  }

  protected override paintLine(
    renderer: Renderer,
    line: string,
    x: number,
    middle: number,
    isOutline: boolean,
  ): void {
    super.paintLine(renderer, line, x, middle, isOutline);
    const rule = this.#rule;
    for (let i = 0; i < this.#drops.length; i++) {
      rule.x = x;
      rule.y = middle + this.#drops[i]!;
      rule.width = this.#widthOf(line);
      renderer.fillRect(this.color, rule);
    }
  }

  /** From the layout, since a recording counts each measurement and draws are not replayed. */
  #widthOf(line: string): number {
    const { lines } = this;
    for (let i = 0; i < lines.length; i++) if (lines[i]!.text === line) return lines[i]!.width;
    return 0;
  }
}

export class TextObject extends Entity {
  readonly #label: Text;
  readonly #style: MapText;

  constructor(object: MapObject, style: MapText) {
    super(object);
    this.#style = style;
    this.#label = this.add(new RuledText(style, object.width));
  }

  /** The label knows its true size only once it is in an engine. */
  protected override engineChanged(): void {
    const label = this.#label;
    label.x = (this.width - label.width) * SHARES[this.#style.align];
    label.y = (this.height - label.height) * SHARES[this.#style.verticalAlign];
  }
}
