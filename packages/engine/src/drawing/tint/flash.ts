import { Entity } from '../../core/index.js';
import type { Tint } from '../../core/graphics/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { Task, TIME_TOLERANCE, type Clock } from '../../core/tasks/seams.js';
import { createTint } from './tint.js';

/** The options of `flash`. */
export interface FlashOptions {
  /** A CSS color. Default '#fff'. */
  color?: string;
  /** Seconds. Default 0.1. */
  duration?: number;
}

class Flash extends Task {
  private tint: Tint;
  private before: Tint | null = null;
  private secondsLeft = 0;

  constructor(entity: Entity, { color = '#fff', duration = 0.1 }: FlashOptions) {
    super(entity);
    this.tint = createTint({ flash: color });
    this.secondsLeft = checkNotNegative(duration, 'duration');
  }

  override start(): this {
    this.before = this.owner.tint;
    if (this.before) this.tint = this.tint.over!(this.before);
    this.owner.tint = this.tint;
    return super.start();
  }

  advance(clock: Clock): void {
    this.secondsLeft -= clock.dt;
    if (this.secondsLeft <= TIME_TOLERANCE) this.finish();
  }

  protected override ended(): void {
    // A tint that the game has set in the meantime stays.
    if (this.owner.tint === this.tint) this.owner.tint = this.before;
  }
}

/** Shows an entity and its children in one solid color for a moment, as when it is hit. */
export function flash(entity: Entity, options: FlashOptions = {}): Task {
  check(entity instanceof Entity, 'What flashes', 'an entity', entity);
  return new Flash(entity, options).replaceOthers();
}
