import { ParticleEmitter, keepInside, magnitude, tween, type Frame } from 'waggle-engine';
import { Body } from './body.js';
import type { Controls } from './controls.js';
import { FLOOR } from './floor.js';

export const LIVES = 5;
const SPEED = 210; // pixels a second

export class Ship extends Body {
  lives = LIVES;
  private readonly controls: Controls;
  private readonly trail = this.add(
    new ParticleEmitter({ x: 6, y: 15, looks: ['#7df3ff', '#4a63c9'], life: 0.4, speed: [0, 20] }),
  );
  private shielded = false;

  constructor(frame: Frame, controls: Controls) {
    super(frame, 11, { x: FLOOR.width / 2, y: FLOOR.height / 2 });
    this.name = 'ship';
    this.depth = 1;
    this.controls = controls;
  }

  override update(dt: number): void {
    const direction = this.controls.vector('x', 'y');
    this.x += direction.x * SPEED * dt;
    this.y += direction.y * SPEED * dt;
    keepInside(this, FLOOR);
    this.trail.rate = magnitude(direction) * 60;
  }

  /** Takes a life, unless the ship still blinks from the last hit. Returns whether it did. */
  hurt(): boolean {
    if (this.shielded) return false;
    this.lives--;
    this.shielded = true;
    tween(
      this,
      { alpha: 0.2 },
      { duration: 0.1, yoyo: true, repeat: 5, onEnd: () => (this.shielded = false) },
    );
    return true;
  }
}
