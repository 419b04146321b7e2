import { Sprite, atan2, cos, distance, sin, type Point } from 'waggle-engine';
import type { Floor } from './floor.js';
import type { Foe } from './foes/foe.js';
import type { Hero } from './hero.js';

/** What flies straight, until its time is up or it has met too many walls. */
abstract class Shot extends Sprite {
  protected readonly floor: Floor;
  protected bounces = 0;
  /** Seconds. */
  protected life = 3;
  private readonly velocity: Point;

  constructor(floor: Floor, picture: string, from: Point, angle: number, speed: number) {
    super(floor.run.assets.atlas.frame(picture));
    this.floor = floor;
    this.centerX = from.x;
    this.centerY = from.y;
    this.velocity = { x: cos(angle) * speed, y: sin(angle) * speed };
  }

  override update(dt: number): void {
    const { velocity } = this;
    const [wall] = this.floor.dungeon.walls.move(this, velocity.x * dt, velocity.y * dt);
    if ((this.life -= dt) <= 0 || (wall && !this.bounces--)) return this.destroy();
    if (wall) {
      velocity[wall.normal.x ? 'x' : 'y'] *= -1;
      this.rotation = atan2(velocity.y, velocity.x);
    }
    this.strike();
  }

  protected abstract strike(): void;
}

/** A hero's. */
export class Spark extends Shot {
  private readonly levels: Hero['levels'];
  private readonly damage: number;
  private readonly struck: Foe[] = [];

  constructor({ run, seat, center, levels }: Hero, angle: number, damage: number) {
    super(run.floor, `bolt${seat}`, center, angle, 220);
    this.levels = levels;
    this.rotation = angle;
    this.damage = damage;
    this.bounces = levels.mirror * 2;
    this.life = 0.6 + levels.mirror * 0.5;
  }

  protected strike(): void {
    const { center, damage, levels, struck } = this;
    const { horde, run } = this.floor;
    const foe = horde.within(center, 3).find((foe) => !struck.includes(foe));
    if (!foe) return;
    foe.hurt(damage, center);
    if (levels.powder && !struck.length) {
      const radius = 8 + levels.powder * 5;
      run.effects.fireball(center, radius);
      horde.burn(center, radius, damage / 2);
    }
    if (struck.push(foe) > levels.needle + levels.mirror) this.destroy();
  }
}

/** A foe's. */
export class Spit extends Shot {
  constructor(floor: Floor, from: Point, angle: number) {
    super(floor, 'drop', from, angle, 68);
    this.life = 4;
    this.depth = 1;
  }

  protected strike(): void {
    const hero = this.floor.nearestHero(this);
    if (hero && distance(hero.center, this.center) < 6 && hero.hurt()) this.destroy();
  }
}
