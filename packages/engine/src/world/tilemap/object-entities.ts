// The entities that draw a layer's tile objects and text objects.

import { Entity } from '../../core/index.js';
import { Text } from '../../text/index.js';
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

export class TextObject extends Entity {
  readonly #label: Text;
  readonly #style: MapText;

  constructor(object: MapObject, style: MapText) {
    super(object);
    const { content, font, color, wrap, align } = (this.#style = style);
    this.#label = this.add(
      new Text(content, {
        font,
        color,
        align: align === 'justify' ? 'left' : align,
        wrapWidth: wrap ? object.width : Infinity,
      }),
    );
  }

  /** The label knows its true size only once it is in an engine. */
  protected override engineChanged(): void {
    const label = this.#label;
    label.x = (this.width - label.width) * SHARES[this.#style.align];
    label.y = (this.height - label.height) * SHARES[this.#style.verticalAlign];
  }
}
