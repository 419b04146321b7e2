// A rollback may put an entity somewhere else. It is drawn where it was, and glides to where it is.

import type { Entity } from '../../core/index.js';
import { placementOf, type Placement } from '../../core/seams.js';
import { Decorative } from '../../core/state/index.js';

/** The share of a correction that is left after each step. */
const KEPT = 0.8;
/** Pixels. A smaller correction is not seen, and a larger one is better as a jump. */
const MIN_GLIDE = 0.1;
const MAX_GLIDE = 128;

interface Glide {
  /** How far from its place it is drawn, as of this step and the one before. */
  x: number;
  y: number;
  /** Its own numbers, while it is being drawn. */
  own?: Pick<Placement, 'x' | 'y' | 'lastX' | 'lastY' | 'slides' | 'step'> | undefined;
}

export class Smoothing {
  readonly #glides = new Map<Placement, Glide>();
  /** Each placement, with its x, y and count of jumps before the rollback. */
  readonly #placements: Placement[] = [];
  readonly #before: number[] = [];

  /** Notes where the entities and their children are, before a rollback. */
  remember(entities: Iterable<Entity>): void {
    for (const entity of entities) {
      const placement = placementOf(entity);
      if (placement.components?.has(Decorative)) continue;
      this.#placements.push(placement);
      this.#before.push(placement.x, placement.y, placement.teleports);
      if (placement.childList) this.remember(entity.children);
    }
  }

  /** Call it when the same step has been reached again. */
  compare(): void {
    const before = this.#before;
    for (let i = 0; i < this.#placements.length; i++) {
      const placement = this.#placements[i]!;
      // Its next move is drawn from here, and not from where the rollback began.
      placement.step = undefined;
      const x = before[i * 3]! - placement.x;
      const y = before[i * 3 + 1]! - placement.y;
      if (placement.teleports !== before[i * 3 + 2]) this.#glides.delete(placement);
      else if (x || y) {
        const glide = this.#glides.get(placement) ?? { x: 0, y: 0 };
        this.#glides.set(placement, { x: x + glide.x, y: y + glide.y });
      }
    }
    this.#placements.length = before.length = 0;
  }

  step(): void {
    for (const [placement, glide] of this.#glides) {
      const distance = Math.abs((glide.x *= KEPT)) + Math.abs((glide.y *= KEPT));
      if (!(distance > MIN_GLIDE && distance < MAX_GLIDE)) this.#glides.delete(placement);
    }
  }

  /** Moves what glides, for one picture of the engine's step `step`. */
  show(step: number): void {
    this.hide();
    for (const [placement, glide] of this.#glides) {
      const { x, y, lastX, lastY, slides } = placement;
      const hasMoved = slides && placement.step === step;
      glide.own = { x, y, lastX, lastY, slides, step: placement.step };
      Object.assign(placement.edit(), {
        x: x + glide.x,
        y: y + glide.y,
        lastX: (hasMoved ? lastX : x) + glide.x / KEPT,
        lastY: (hasMoved ? lastY : y) + glide.y / KEPT,
        slides: true,
      });
    }
  }

  hide(): void {
    for (const [placement, glide] of this.#glides) {
      if (glide.own) Object.assign(placement.edit(), glide.own);
      glide.own = undefined;
    }
  }
}
