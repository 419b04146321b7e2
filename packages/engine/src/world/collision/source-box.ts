import type { BoxSource, StaticBox } from './types.js';

/** The `other` of a contact or query that met a box of a {@link BoxSource}. It never changes. */
export class SourceBox {
  /** Its left edge, in pixels. */
  declare readonly x: number;
  /** Its top edge, in pixels. */
  declare readonly y: number;
  /** In pixels. */
  declare readonly width: number;
  /** In pixels. */
  declare readonly height: number;
  /** What the source said of it, such as a kind of tile. */
  declare readonly tag: unknown;
  /** The source that it came from. */
  declare readonly source: BoxSource;

  /** @internal */
  constructor(box: Readonly<StaticBox>, source: BoxSource) {
    this.x = box.x;
    this.y = box.y;
    this.width = box.width;
    this.height = box.height;
    this.tag = box.tag;
    this.source = source;
  }
}
