import { Sprite, type Renderer } from '../../core/graphics/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { placementOf } from '../../core/seams.js';
import { INK } from '../offscreen/seams.js';
import { reachOf } from './effect.js';
import { PAINTS_AT_DEPTH_0 } from './picking.js';
import { DRAWS_ONLY_CHILDREN } from './reach.js';

/** A sprite whose children of negative `depth` lie behind its own picture, as a far arm does. */
export class Limb extends Sprite {
  readonly #ink: Rect = { x: 0, y: 0, width: 0, height: 0 };

  override paint(renderer: Renderer): void {
    const children = this.drawOrder;
    for (let i = 0; i < children.length && placementOf(children[i]!).depth < 0; i++) {
      renderer.drawEntity(children[i]!);
    }
    // The children have left theirs there.
    renderer.box.width = placementOf(this).width;
    renderer.box.height = placementOf(this).height;
    super.paint(renderer);
  }

  override paintChildren(renderer: Renderer): void {
    const children = this.drawOrder;
    for (let i = 0; i < children.length; i++) {
      if (!(placementOf(children[i]!).depth < 0)) renderer.drawEntity(children[i]!);
    }
  }

  /** @internal */
  get [PAINTS_AT_DEPTH_0](): boolean {
    return true;
  }

  /** @internal */
  get [DRAWS_ONLY_CHILDREN](): boolean {
    return this.paintChildren === Limb.prototype.paintChildren;
  }

  /** @internal */
  [INK](): Rect {
    const ink = this.#ink;
    const reach = reachOf(this.effects);
    ink.x = ink.y = -reach;
    ink.width = placementOf(this).width + reach * 2;
    ink.height = placementOf(this).height + reach * 2;
    return ink;
  }
}
