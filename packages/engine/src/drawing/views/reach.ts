// Works out how far a tree of entities may draw, so that its picture need be no larger.

import { Entity, Matrix } from '../../core/index.js';
import { copyMatrix, placementOf } from '../../core/seams.js';
import { copyRect, grow, inkOf, isShownBy, placeAsDrawn, type Inked } from '../offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import { Sprite, type Renderer } from '../../core/graphics/index.js';
import { RectangleShape } from '../shapes/index.js';
import { Shape } from '../shapes/seams.js';
import { reachOf, scaleOf } from './effect.js';

/** Stands for "anywhere", and unlike Infinity survives sums. In pixels. */
const FAR = 1e9;
/** With no limit to the margin, the room around what is measured: for soft edges, and for shaders. */
const ROOM = 16;

export class Reach {
  /** The latest result. */
  readonly bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** How far an entity may draw outside its box, in its own pixels. It may be Infinity. */
  margin = 0;
  /** How far effects spread the whole picture, in the parent's pixels. */
  spread = 0;
  /** True counts boxes alone, and so leaves out whatever has none. */
  isOfBoxes = false;

  readonly #edges = { left: 0, top: 0, right: 0, bottom: 0 };
  /** One for each level of the tree. */
  readonly #spaces: Matrix[] = [];

  /** Where the children of `parent` may draw, in the space that `space` maps its own to. */
  ofChildren(parent: Entity, space: Matrix, renderer?: Renderer): Rect {
    const { bounds } = this;
    const edges = this.#edges;
    edges.left = edges.top = FAR;
    edges.right = edges.bottom = -FAR;
    this.#addChildren(parent, space, renderer, 0);
    bounds.x = edges.left;
    bounds.y = edges.top;
    bounds.width = edges.right - edges.left;
    bounds.height = edges.bottom - edges.top;
    return grow(bounds, this.spread * scaleOf(space));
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
    const room = this.margin < Infinity ? this.margin : ROOM;
    if (entity.clip) return this.#addRect(this.#boxOf(entity), room, space);
    // One that picks among its children may draw anywhere.
    const isOpen =
      entity.paintChildren !== paintChildren && !(entity as Marked)[DRAWS_ONLY_CHILDREN];
    if (isOpen && !this.isOfBoxes) return this.#addEverything();
    if (entity.draw !== draw) this.#addUnmeasured(entity, space);
    if (entity.paint !== paint) {
      const ink = this.isOfBoxes ? undefined : this.#inkOf(entity);
      if (ink) this.#addRect(ink, room, space);
      else this.#addUnmeasured(entity, space);
    }
    this.#addChildren(entity, space, renderer, level);
  }

  #inkOf(entity: Entity): Readonly<Rect> | undefined {
    const { paint } = entity;
    if (paint === Sprite.prototype.paint)
      return grow(this.#boxOf(entity), reachOf((entity as Sprite).effects));
    const isShape = paint === Shape.prototype.paint || paint === RectangleShape.prototype.paint;
    return isShape ? this.#boxOf(entity) : inkOf(entity as Inked);
  }

  /** For drawing that cannot be measured, such as a game's own. */
  #addUnmeasured(entity: Entity, space: Matrix): void {
    const box = this.#boxOf(entity);
    if (box.width && box.height && this.margin < Infinity) this.#addRect(box, this.margin, space);
    else if (!this.isOfBoxes) this.#addEverything();
  }

  #boxOf(entity: Entity): Rect {
    const { bounds } = this;
    bounds.x = bounds.y = 0;
    bounds.width = placementOf(entity).width;
    bounds.height = placementOf(entity).height;
    return bounds;
  }

  #addRect(rect: Readonly<Rect>, room: number, space: Matrix): void {
    const { bounds } = this;
    const edges = this.#edges;
    const { x, y, width, height } = space.bounds(grow(copyRect(rect, bounds), room), bounds);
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

type Marked = Entity & { [DRAWS_ONLY_CHILDREN]?: boolean };
