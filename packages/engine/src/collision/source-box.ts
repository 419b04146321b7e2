import type { BoxSource, StaticBox } from './types.js';

/** The `other` of a contact or query that met a box of a {@link BoxSource}. It never changes. */
export class SourceBox {
  /** Its left edge, in pixels. */
  readonly x: number;
  /** Its top edge, in pixels. */
  readonly y: number;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** What the source said of it, such as a kind of tile. */
  readonly tag: unknown;
  /** The source that it came from. */
  readonly source: BoxSource;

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
