import { Entity, Light, Sprite, atan2, flash, type Point } from 'waggle-engine';
import type { Art } from './art.js';
import { Beam, Pulse, Sparks, type Weapon } from './weapons.js';

export const HEALTH = 100;
const SPEED = 95; // pixels a second
const SIZE = 28;

/** The player. It has no size, so its `x`, `y` is its middle, and its weapons' too. */
export class Firefly extends Entity {
  health = HEALTH;
  readonly weapons: Weapon[];
  private readonly beam = new Beam();
  private readonly body: Sprite;
  private readonly steer: () => Point;

  constructor(art: Art, steer: () => Point) {
    super({ name: 'firefly' });
    this.steer = steer;
    this.weapons = [this.add(this.beam), this.add(new Sparks(art.spark)), this.add(new Pulse())];
    this.add(new Light({ radius: 150, color: '#909c58' }));
    const box = { x: -SIZE / 2, y: -SIZE / 2, width: SIZE, height: SIZE };
    this.body = this.add(new Sprite(art.firefly, box));
  }

  override update(dt: number): void {
    const { x, y } = this.steer();
    this.x += x * SPEED * dt;
    this.y += y * SPEED * dt;
    if (x || y) this.beam.rotation = atan2(y, x);
    if (x) this.body.flipX = x < 0;
  }

  hurt(damage: number): void {
    this.health = Math.max(0, this.health - damage);
    flash(this.body, { color: '#ff4060' });
  }
}
