import type { Entity } from '../entity.js';

/** A view other than the main one: a viewport's, or that of a picture that is made once. */
export class DrawnView {
  /** True once nothing that is kept for it will be of use again. */
  isOver: boolean;
  /** Takes the place of `entity.visible`. */
  readonly shows: (entity: Entity) => boolean;

  /** For a picture that is made once, the view that it is a picture of. */
  readonly original: { readonly view?: DrawnView } | undefined;

  constructor(shows: (entity: Entity) => boolean, original?: { readonly view?: DrawnView }) {
    this.shows = shows;
    this.original = original;
    this.isOver = !!original;
  }
}
