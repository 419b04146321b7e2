import { Light, approach, walker, type MapObject } from 'waggle-engine';
import type { World } from '../level/world.js';
import { Enemy, isRock } from './enemy.js';

// Pixels and seconds.
const SPEED = { calm: 18, chase: 66 };
const GRIP = 300;
const FALL_SPEED = 160;
/** While calm, it turns back this far from where it began. */
const RANGE = 36;

const WALK = walker();

/** Paces the hills, and runs at the hero. It never goes over an edge. */
export class Prowler extends Enemy {
  private readonly home: number;
  private direction = -1;

  constructor(object: MapObject, world: World) {
    const frames = world.game.frames('prowler');
    const clips = { calm: { frames, frameTime: 0.22 }, chase: { frames, frameTime: 0.08 } };
    super(object, world, { health: 3, sight: 120, clips });
    this.home = object.x;
    this.add(new Light({ x: this.width / 2, y: 6, radius: 30, color: '#b07be0', shadows: false }));
  }

  protected act(dt: number): void {
    const { hero, solids } = this.world;
    const toGoal = (this.isChasing ? hero.centerX : this.home) - this.centerX;
    if (Math.abs(toGoal) > (this.isChasing ? 8 : RANGE)) this.direction = Math.sign(toGoal);
    this.flipX = this.direction < 0;

    const speed = this.isChasing ? SPEED.chase : SPEED.calm;
    this.velocity.x = approach(this.velocity.x, this.direction * speed, GRIP * dt);
    if (!this.#hasGroundAhead()) {
      this.direction = -Math.sign(this.velocity.x) || 1;
      this.velocity.x = 0;
    }
    solids.move(this, this.velocity.x * dt, FALL_SPEED * dt, { walk: WALK });
  }

  #hasGroundAhead(): boolean {
    const x = this.centerX + Math.sign(this.velocity.x) * 10;
    return !!this.world.solids.raycast(
      { x, y: this.y - 6 },
      { x, y: this.y + this.height + 16 },
      isRock,
    );
  }
}
