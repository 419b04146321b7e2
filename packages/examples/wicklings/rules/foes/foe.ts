import { Sprite, type Frame, type Point } from 'waggle-engine';
import type { Floor } from '../floor.js';

/** What can be shot, and hurts to touch. */
export abstract class Foe extends Sprite {
  /** Of its body, in pixels. */
  radius: number;
  health = 1;
  /** True if walls and the crowd are in its way. */
  walks = true;
  protected readonly floor: Floor;

  constructor(floor: Floor, frame: Frame, at: Point) {
    super(frame);
    this.floor = floor;
    this.radius = this.height / 2 - 1;
    this.centerX = at.x;
    this.centerY = at.y;
  }

  hurt(damage: number, from: Point): void {
    if (this.health <= 0) return;
    this.health -= damage;
    if (this.health > 0) return this.flinch(from);
    this.floor.run.kills++;
    this.die();
  }

  protected abstract flinch(from: Point): void;
  protected abstract die(): void;
}
