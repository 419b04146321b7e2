// The only code that reads and writes a game's boxes in every step. Where one line reads fractions
// from objects of several shapes, JavaScript engines allocate; so entities, plain boxes and hit
// boxes each have lines of their own, and boxes that never move do not come through here at all.

import { Entity } from '../../core/index.js';
import { checkFinite } from '../../core/support/check.js';
import type { Body } from './body.js';
import { checkRect } from './edges.js';
import type { Edges } from './edges.js';

/** The least size of a mover, in pixels. A true point would slip through the join of two boxes. */
const MIN_MOVER_SIZE = 2e-7;

/**
 * A box's own position, which for an entity is in its parent's space, and from there the way to its
 * hit box in the world. Each is indexed by axis.
 */
export class Pose {
  readonly position = [NaN, NaN];
  readonly offset = [NaN, NaN];
  readonly size = [NaN, NaN];

  read(body: Body): void {
    const { position, offset, size } = this;
    const { box, placement, hitBox } = body;
    if (placement && !body.hasOwnNumbers) {
      position[0] = placement.x;
      position[1] = placement.y;
      size[0] = placement.width;
      size[1] = placement.height;
    } else {
      position[0] = box.x;
      position[1] = box.y;
      size[0] = box.width;
      size[1] = box.height;
    }
    offset[0] = offset[1] = 0;
    if (hitBox) {
      offset[0] = hitBox.x;
      offset[1] = hitBox.y;
      size[0] = hitBox.width;
      size[1] = hitBox.height;
    }
    for (let above = placement?.parent; above; above = above.parent) {
      offset[0] += above.x;
      offset[1] += above.y;
    }
    for (let axis = 0; axis < 2; axis++) {
      const { isFinite } = Number;
      const valid = isFinite(position[axis]) && isFinite(offset[axis]) && isFinite(size[axis]);
      if (!valid || size[axis]! < 0 || !isFinite(position[axis]! + size[axis]!)) this.#refuse(body);
    }
    body.form?.fit(offset, size);
    if (size[0]! < MIN_MOVER_SIZE && body.hasMoved) size[0] = MIN_MOVER_SIZE;
    if (size[1]! < MIN_MOVER_SIZE && body.hasMoved) size[1] = MIN_MOVER_SIZE;
  }

  /** Sets the box's position, and takes over what a setter of the game's made of it. */
  write({ box, placement, hasOwnNumbers }: Body): void {
    const { position } = this;
    if (placement && !hasOwnNumbers) {
      placement.edit().x = position[0]!;
      placement.edit().y = position[1]!;
    } else {
      box.x = position[0]!;
      box.y = position[1]!;
      position[0] = box.x;
      position[1] = box.y;
    }
  }

  /** Sets `edges` to where the hit box is. */
  place(edges: Edges): void {
    this.project(edges, this.position, 0);
    this.project(edges, this.position, 1);
  }

  /** Sets one axis of `edges` to where the hit box would be with the box at `place`. */
  project(edges: Edges, place: readonly number[], axis: number): void {
    edges[axis] = place[axis]! + this.offset[axis]!;
    edges[axis + 2] = edges[axis]! + this.size[axis]!;
  }

  /** Throws for the number that is bad. Any query may come upon an entity's, so that is named. */
  #refuse({ box, hitBox }: Body): void {
    const name = box instanceof Entity ? `${box.name || box.constructor.name}'s box` : 'box';
    checkRect(box, name);
    if (hitBox) checkRect(hitBox, 'hitBox');
    checkFinite(this.offset[0]! + this.offset[1]!, `The position of every parent of ${name}`);
  }
}
