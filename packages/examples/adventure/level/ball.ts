import { Light, ParticleEmitter, Sprite, after, circle } from 'waggle-engine';
import type { Point, Rect } from 'waggle-engine';
import { Enemy } from '../enemies/enemy.js';
import { GLOWING } from './effects.js';
import type { World } from './world.js';

/** The hero throws sparks, and the moth spits orbs. `bounce` is the share of speed that is kept. */
const KINDS = {
  spark: { gravity: 460, bounce: 0.8, seconds: 1.1, color: '#ffb347', burst: 'sparks' },
  orb: { gravity: 0, bounce: 1, seconds: 3, color: '#d77bff', burst: 'gloom' },
} as const;

const ROUND = circle();

/** A round projectile. It glances off slopes and corners at the true angle. */
export class Ball extends Sprite {
  private readonly kind: keyof typeof KINDS;
  private readonly velocity: Point;
  private readonly world: World;

  constructor(kind: keyof typeof KINDS, from: Point, velocity: Point, world: World) {
    super(world.game.picture(kind), { name: kind, depth: GLOWING });
    this.kind = kind;
    this.velocity = velocity;
    this.world = world;
    this.teleport(from.x - this.width / 2, from.y - this.height / 2);
    world.solids.add(this, { shape: ROUND, trigger: true, response: 'bounce' });

    const { color, seconds } = KINDS[kind];
    const middle = { x: this.width / 2, y: this.height / 2 };
    this.add(new Light({ ...middle, radius: 56, color, shadows: false }));
    const trail = {
      looks: [color],
      rate: 50,
      life: 0.25,
      size: 3,
      speed: 8,
      endScale: 0.2,
      capacity: 20,
    };
    this.add(new ParticleEmitter({ ...middle, ...trail }));
    after(this, seconds, () => this.#burst());
  }

  override update(dt: number): void {
    const velocity = this.velocity;
    const { gravity, bounce } = KINDS[this.kind];
    velocity.y += gravity * dt;
    for (const { type, normal, other } of this.world.solids.move(
      this,
      velocity.x * dt,
      velocity.y * dt,
    )) {
      if (this.#strike(other)) return this.#burst();
      const into = velocity.x * normal.x + velocity.y * normal.y;
      if (type !== 'bounce' || into >= 0) continue;
      velocity.x -= (1 + bounce) * into * normal.x;
      velocity.y -= (1 + bounce) * into * normal.y;
    }
  }

  /** Hurts `other` if it is on the other side. */
  #strike(other: Rect): boolean {
    const { hero } = this.world;
    if (this.kind === 'spark' && other instanceof Enemy) other.hurt(Math.sign(this.velocity.x));
    else if (this.kind === 'orb' && other === hero) hero.hurt(this.center);
    else return false;
    return true;
  }

  #burst(): void {
    this.world.effects.burst(KINDS[this.kind].burst, 8, this.center);
    this.destroy();
  }
}
