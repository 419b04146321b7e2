// Works out how far a tree of entities may draw, so that its picture need be no larger.

import { Entity, Matrix } from '../../core/index.js';
import { copyMatrix, placementOf } from '../../core/seams.js';
import { isShownBy, placeAsDrawn } from '../offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';

/** Stands for "anywhere", and unlike Infinity survives sums. In pixels. */
export const FAR = 1e9;

export class Reach {
  /** The latest result. */
  readonly bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** How far an entity may draw outside its box, in its own pixels. */
  margin = 0;
  /** How far effects spread the whole picture, in the parent's pixels. */
  spread = 0;

  readonly #edges = { left: 0, top: 0, right: 0, bottom: 0 };
  /** One for each level of the tree. */
  readonly #spaces: Matrix[] = [];

  /** Where the children of `parent` may draw, in the space that `space` maps its own to. */
  ofChildren(parent: Entity, space: Matrix, renderer?: Renderer): Rect {
    this.#reset();
    this.#addChildren(parent, space, renderer, 0);
    return this.#finish(space);
  }

  #reset(): void {
    const edges = this.#edges;
    edges.left = edges.top = FAR;
    edges.right = edges.bottom = -FAR;
  }

  #finish({ a, b, c, d }: Matrix): Rect {
    const { bounds } = this;
    const { left, top, right, bottom } = this.#edges;
    const spread = this.spread * Math.sqrt(Math.abs(a * d - b * c));
    bounds.x = left - spread;
    bounds.y = top - spread;
    bounds.width = right - left + spread * 2;
    bounds.height = bottom - top + spread * 2;
    return bounds;
  }

  #addChildren(parent: Entity, space: Matrix, renderer: Renderer | undefined, level: number): void {
    const { children } = parent;
    for (let i = 0; i < children.length; i++) {
      const child = children[i]!;
      if (!(renderer ? isShownBy(renderer, child) : child.visible)) continue;
      const childSpace = copyMatrix(space, (this.#spaces[level] ??= new Matrix()));
      this.#add(child, placeAsDrawn(childSpace, child, renderer, parent), renderer, level + 1);
    }
  }

  #add(entity: Entity, space: Matrix, renderer: Renderer | undefined, level: number): void {
    const { paint, draw, paintChildren } = Entity.prototype;
    const { width, height } = placementOf(entity);
    const isDrawn = entity.paint !== paint || entity.draw !== draw;
    if (entity.clip) return this.#addBox(entity, space);
    // With no box to go by, it may draw anywhere. So may one that picks among its children.
    if ((isDrawn && !(width && height)) || entity.paintChildren !== paintChildren) {
      if (!isMeasurable(entity)) return this.#addEverything();
    }
    if (isDrawn) this.#addBox(entity, space);
    this.#addChildren(entity, space, renderer, level);
  }

  #addBox(entity: Entity, space: Matrix): void {
    const { bounds, margin } = this;
    const edges = this.#edges;
    bounds.x = bounds.y = -margin;
    bounds.width = placementOf(entity).width + margin * 2;
    bounds.height = placementOf(entity).height + margin * 2;
    const { x, y, width, height } = space.bounds(bounds, bounds);
    // An entity at NaN is not drawn, and must not take the others with it.
    if (Number.isNaN(x + y + width + height)) return;
    edges.left = Math.min(edges.left, x);
    edges.top = Math.min(edges.top, y);
    edges.right = Math.max(edges.right, x + width);
    edges.bottom = Math.max(edges.bottom, y + height);
  }

  #addEverything(): void {
    const edges = this.#edges;
    edges.left = edges.top = -FAR;
    edges.right = edges.bottom = FAR;
  }
}

/** Marks a kind of entity that has its own `paintChildren`, yet draws only where its children do. */
export const DRAWS_ONLY_CHILDREN = /* @__PURE__ */ Symbol('drawsOnlyChildren');

function isMeasurable(entity: Entity): boolean {
  const marked = entity as { [DRAWS_ONLY_CHILDREN]?: boolean };
  return !!marked[DRAWS_ONLY_CHILDREN] && entity.draw === Entity.prototype.draw;
}
