import { Light, approach, normalize, type MapObject, type Point } from 'waggle-engine';
import type { World } from '../level/world.js';
import { Enemy } from './enemy.js';

// Pixels and seconds. It turns slowly, so it swoops past a hero who dodges.
const SPEED = 62;
const GRIP = 130;

/** Hovers in the dark, flies at the hero, and goes home when the hero is out of sight. */
export class Bat extends Enemy {
  private readonly home: Point;

  constructor(object: MapObject, world: World) {
    const frames = world.game.frames('bat');
    const clips = { calm: { frames, frameTime: 0.16 }, chase: { frames, frameTime: 0.07 } };
    super(object, world, { health: 1, sight: 125, clips });
    this.home = this.center;
    this.add(new Light({ x: this.width / 2, y: 6, radius: 26, color: '#b07be0', shadows: false }));
  }

  protected act(dt: number): void {
    const { velocity, world } = this;
    const goal = this.isChasing ? world.hero.center : this.home;
    const way = normalize({ x: goal.x - this.centerX, y: goal.y - this.centerY });
    const speed = this.isChasing ? SPEED : SPEED / 3;
    velocity.x = approach(velocity.x, way.x * speed, GRIP * dt);
    velocity.y = approach(velocity.y, way.y * speed, GRIP * dt);
    world.solids.move(this, velocity.x * dt, velocity.y * dt, { dropThrough: true });
  }
}
