// Writing the fields back is not quite enough for a tree. An entity that was born since is in no
// note, and must be cut off; a decoration is in none either, and must stay.

import type { Camera } from '../camera.js';
import type { ChildList } from '../child-list.js';
import type { Entity } from '../entity.js';
import type { Placement } from '../placement.js';
import { STILL, decorationOf, markStill, type Marked } from './marks.js';

/** Collects what one restore does to the tree. `finish` settles it, and calls none of the game's code. */
export class TreeRepair {
  /** Of what could not be put back. The restore goes on, and throws the first as it ends. */
  readonly errors: unknown[] = [];
  /** The step that the picture is of, before the restore and after it. */
  readonly #stepBefore: number;
  readonly #stepAfter: number;
  /** Each list that has changed, and the children that it had. */
  readonly #lists = new Map<ChildList, readonly Entity[]>();
  /** Where each camera was drawn from, which like an entity's is not state. */
  readonly #views: [Camera, Camera['last']][] = [];

  constructor(stepBefore: number, stepAfter: number) {
    this.#stepBefore = stepBefore;
    this.#stepAfter = stepAfter;
  }

  /** Has it drawn on its way from where it began the latest step. Call it before its numbers change. */
  slideFromPicture(placement: Placement): void {
    if (placement.step !== this.#stepBefore) placement.beginStep(this.#stepAfter);
    placement.step = this.#stepAfter;
  }

  /** The same for a camera. Call it before its `last` is written over. */
  slideView(camera: Camera): void {
    this.#views.push([camera, { ...camera.last }]);
  }

  relink(placement: Placement, links: Partial<Placement>): void {
    const { parent, world, childList, listeners } = placement;
    if (links.parent !== parent || links.world !== world) placement.slides = false;
    if (links.parent !== parent && parent) this.#keepChildren(parent.childList!);
    // A list that was made since stays, for the decorations in it.
    if (childList && !links.childList) this.setChildren(childList, []);
    Object.assign(placement, links, childList && { childList });
    if (!links.listeners) for (const listener of listeners ?? []) listener.disowned();
  }

  setChildren(list: ChildList, children: readonly Entity[]): void {
    this.#lists.set(list, children);
  }

  finish(): void {
    for (const [camera, last] of this.#views) {
      const step = last.step === this.#stepBefore ? this.#stepAfter : -1;
      Object.assign(camera.last, last, { step });
    }
    for (const [list, saved] of this.#lists) {
      const isHere = (child: Entity): boolean => child['#placement'].parent?.childList === list;
      const children = new Set(saved.filter(isHere));
      for (const child of list.all) {
        if (children.has(child) || !isHere(child)) continue;
        if (decorationOf(child['#placement'])) children.add(child);
        else cutOff(child);
      }
      fill(list, [...children]);
    }
  }

  #keepChildren(list: ChildList): void {
    if (!this.#lists.has(list)) this.setChildren(list, list.all);
  }
}

function fill(list: ChildList, children: Entity[]): void {
  children.forEach((child, slot) => (child['#placement'].slot = slot));
  list.slots = children;
  list.gaps = 0;
  list.forget();
}

function cutOff(entity: Entity): void {
  entity['#parent'] = null;
  Object.assign(entity['#placement'], { parent: undefined });
  leave(entity);
}

function leave({ '#placement': placement, children }: Entity): void {
  Object.assign(placement, { world: undefined, inHud: false });
  const mark = (placement.childList as Marked | undefined)?.[STILL];
  if (mark) markStill(placement.childList!, { ...mark });
  for (const listener of placement.listeners?.splice(0) ?? []) listener.disowned();
  for (const child of children) if (child['#placement'].parent === placement) leave(child);
}
