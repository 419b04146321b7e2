import {
  Light,
  RectangleShape,
  approach,
  clamp,
  every,
  normalize,
  rotateVector,
  sin,
} from 'waggle-engine';
import type { MapObject } from 'waggle-engine';
import { Ball } from '../level/ball.js';
import type { World } from '../level/world.js';
import { INK } from '../style.js';
import { Pickup } from '../things/pickup.js';
import { Enemy } from './enemy.js';

// Pixels and seconds.
const HEALTH = 12;
const SPEED = 55;
const GRIP = 260;
/** It keeps this far from the hero, and strays no farther than `RANGE` from its lair. */
const DISTANCE = 84;
const RANGE = 120;
const ORB_SPEED = 72;
const SPIT_INTERVAL = 2.2;

/** The Great Moth has swallowed an ember. It rises and sinks, and spits orbs: three, once wounded. */
export class Moth extends Enemy {
  private readonly lair: MapObject;

  constructor(lair: MapObject, world: World) {
    const frames = world.game.frames('moth');
    const clips = { calm: { frames, frameTime: 0.2 }, chase: { frames, frameTime: 0.1 } };
    super(lair, world, { health: HEALTH, sight: 170, clips });
    this.name = 'moth';
    this.lair = lair;
    this.add(new Light({ x: this.width / 2, y: this.height / 2, radius: 110, color: '#d9a6ff' }));
    this.#addHealthBar();
    every(this, SPIT_INTERVAL, () => this.#spit());
  }

  protected act(dt: number): void {
    const { velocity, world } = this;
    const { x, y } = this.lair;
    const side = this.centerX < world.hero.centerX ? -1 : 1;
    const goalX = this.isChasing
      ? clamp(world.hero.centerX + side * DISTANCE, x - RANGE, x + RANGE)
      : x;
    const goalY = y - 42 + 28 * sin(world.game.engine.time.elapsed * 1.1);
    velocity.x = approach(velocity.x, clamp(goalX - this.centerX, -SPEED, SPEED), GRIP * dt);
    velocity.y = clamp((goalY - this.centerY) * 3, -SPEED, SPEED);
    world.solids.move(this, velocity.x * dt, velocity.y * dt, { dropThrough: true });
  }

  protected override vanish(): void {
    const { scope, effects } = this.world;
    effects.burst('gloom', 140, this.center);
    scope.stage.add(new Pickup(this.lair, this.world));
    super.vanish();
  }

  #addHealthBar(): void {
    const { width } = this;
    const frame = { x: -1, y: -6, width: width + 2, height: 5, fill: INK };
    const bar = { name: 'moth-health', x: 1, y: 1, width, height: 3, fill: '#e79bff' };
    const left = this.add(new RectangleShape(frame)).add(new RectangleShape(bar));
    left.update = () => void (left.width = (width * this.health) / HEALTH);
  }

  #spit(): void {
    if (!this.isChasing) return;
    const { hero, scope, game } = this.world;
    const aim = normalize({ x: hero.centerX - this.centerX, y: hero.centerY - this.centerY });
    for (const turn of this.health > HEALTH / 2 ? [0] : [-0.6, 0, 0.6]) {
      const velocity = rotateVector({ x: aim.x * ORB_SPEED, y: aim.y * ORB_SPEED }, turn);
      scope.stage.add(new Ball('orb', this.center, velocity, this.world));
    }
    game.play('throw', 0.5);
  }
}
