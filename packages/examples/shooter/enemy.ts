import { angleTo, sin, tween, type Point } from 'waggle-engine';
import type { Art } from './art.js';
import { Body } from './body.js';

/** `speed` is pixels a second, and `weave` is how far it swerves from its prey, in radians. */
export const KINDS = {
  drone: { radius: 11, health: 2, speed: 75, weave: 0.3, points: 10, color: '#ff5fa2' },
  dart: { radius: 9, health: 1, speed: 165, weave: 0.9, points: 20, color: '#ffc83d' },
  brute: { radius: 22, health: 10, speed: 45, weave: 0, points: 50, color: '#b48cff' },
};
export type Kind = keyof typeof KINDS;

const ARRIVAL = 0.7; // seconds

export class Enemy extends Body {
  readonly kind: Kind;
  health: number;
  private readonly prey: Body;
  private age = 0;

  constructor(art: Art, kind: Kind, at: Point, prey: Body) {
    super(art[kind], KINDS[kind].radius, at);
    this.name = this.kind = kind;
    this.health = KINDS[kind].health;
    this.prey = prey;
    this.alpha = 0;
    this.scaleX = this.scaleY = 2.5;
    tween(this, { alpha: 1, scaleX: 1, scaleY: 1 }, { duration: ARRIVAL, ease: 'quadOut' });
  }

  /** Until it has faded in, it neither hurts nor can be hit. */
  get active(): boolean {
    return this.age > ARRIVAL && !this.destroyed;
  }

  override update(dt: number): void {
    const { speed, weave } = KINDS[this.kind];
    this.age += dt;
    this.rotation = angleTo(this.center, this.prey.center) + sin(this.age * 4) * weave;
    if (this.active) this.advance(speed * dt);
  }
}
