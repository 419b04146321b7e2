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
  /** How much of a line's spare room lies to its left. */
  readonly #share: number;

  constructor({ content, font, color, wrap, align, underline, strikeout }: MapText, width: number) {
    const wrapWidth = wrap ? width : Infinity;
    super(content, { font, color, wrapWidth, align: align === 'justify' ? 'left' : align });
    const size = fontSize(font);
    this.#share = SHARES[align];
    this.#rule = { x: 0, y: 0, width: 0, height: Math.max(1, Math.round(size / 16)) };
    if (underline) this.#drops.push(Math.round(size * 0.4));
    if (strikeout) this.#drops.push(0);
  }

  override paint(renderer: Renderer): void {
    super.paint(renderer);
    const { lines } = this;
    const rule = this.#rule;
    for (let i = 0; i < this.#drops.length; i++) {
      for (let row = 0; row < lines.length; row++) {
        rule.width = lines[row]!.width;
        rule.x = Math.round((this.width - rule.width) * this.#share);
        rule.y = Math.round(((row + 0.5) * this.height) / lines.length) + this.#drops[i]!;
        renderer.fillRect(this.color, rule);
      }
    }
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
