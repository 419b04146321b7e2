import { clamp } from '../../../core/geometry/index.js';

/** The share of its speed that a flung list loses in a second, and the speed at which it rests. */
const FRICTION = 3;
const REST_SPEED = 20;
/** About how many seconds of a drag decide the speed of a fling. */
const FLING_MEMORY = 0.04;

/** How far a `ScrollView` is scrolled in one direction, and how fast that is changing. */
export class ScrollAxis {
  /** The greatest offset: how much longer the content is than the view. */
  range = 0;
  /** Pixels a second. */
  speed = 0;
  /** Not yet clamped, since the content that it is meant for may not have been laid out. */
  private wanted = 0;
  private hasJumped = false;
  private lastOffset = 0;

  get offset(): number {
    return clamp(this.wanted, 0, this.range);
  }

  jumpTo(offset: number): void {
    this.wanted = offset;
    this.hasJumped = true;
    this.speed = 0;
  }

  canMove(distance: number): boolean {
    return distance < 0 ? this.offset > 0 : distance > 0 && this.offset < this.range;
  }

  moveBy(distance: number): void {
    this.wanted = clamp(this.offset + distance, 0, this.range);
  }

  /** Learns the speed while held, and glides when not. True if it moved since the last step. */
  step(dt: number, isHeld: boolean): boolean {
    if (isHeld) {
      const speed = (this.offset - this.lastOffset) / dt;
      this.speed += ((speed - this.speed) * dt) / (FLING_MEMORY + dt);
    } else if (!this.hasJumped) {
      if (Math.abs(this.speed) < REST_SPEED || !this.canMove(this.speed)) this.speed = 0;
      this.moveBy(this.speed * dt);
      this.speed /= 1 + FRICTION * dt;
    }
    this.hasJumped = false;
    const moved = this.offset !== this.lastOffset;
    this.lastOffset = this.offset;
    return moved;
  }
}
