import { distance, flash, normalize, outlined, type Frame, type Point } from 'waggle-engine';
import { GOLD } from '../../style.js';
import { TILE } from '../dungeon.js';
import type { Floor } from '../floor.js';
import type { Hero } from '../hero.js';
import { Pickup } from '../pickup.js';
import { Foe } from './foe.js';

export interface Breed {
  /** Its frames in the atlas begin with this. */
  readonly picture: string;
  readonly health: number;
  /** Pixels a second. */
  readonly speed: number;
  /** How many soot sprites it counts as. */
  readonly worth: number;
}

/** Seconds for which a newcomer fades in, and cannot bite. */
const ARRIVAL = 0.6;
const KNOCK = { speed: 130, kept: 0.85 };
/** Nearer than this it heads for the hero, and not for the middle of the hero's cell. */
const POUNCE = { free: 48, byWall: 24 }; // pixels
const LANE = 15; // pixels
const ELITE = { health: 8, coins: 2 };

/** One of the crowd. As it is, it follows the horde's flow field to the nearest hero. */
export class Chaser extends Foe {
  /** Seconds. */
  protected age = 0;
  /** Where it means to go in this step, in pixels. */
  protected readonly stride = { x: 0, y: 0 };
  protected readonly speed: number;
  private readonly breed: Breed;
  private readonly frames: Frame[];
  private readonly knock = { x: 0, y: 0 };
  /** It follows the way by this much to one side, or the crowd would walk in single file. */
  private readonly lane: Point;
  /** The `age` at which it last brushed a wall. For a moment after, it keeps to the middle. */
  private bumpedAt = 0;
  private isElite = false;

  constructor(floor: Floor, at: Point, breed: Breed) {
    const frames = floor.run.assets.atlas.frames(breed.picture);
    super(floor, frames[0]!, at);
    const { random } = floor.run;
    this.breed = breed;
    this.frames = frames;
    this.alpha = 0;
    this.speed = breed.speed * random.float(0.85, 1.15);
    this.lane = { x: random.float(-LANE, LANE), y: random.float(-LANE, LANE) };
    // Those who linger on a floor meet tougher foes.
    this.health = breed.health * floor.level.toughness * Math.max(1, floor.age / 120);
  }

  /** Makes it a rare one, which takes far more and leaves more. */
  crown(): void {
    this.isElite = true;
    this.health *= ELITE.health;
    this.effects = [outlined({ color: GOLD })];
  }

  override update(dt: number): void {
    const { floor, stride, knock, center } = this;
    this.age += dt;
    this.alpha = Math.min(1, this.age / ARRIVAL);
    this.frame = this.frames[Math.floor((this.age * this.speed) / 7) % 2]!;
    const hero = floor.nearestHero(center);
    if (!hero) return;
    const away = distance(center, hero.center);
    stride.x = stride.y = 0;
    this.act(dt, hero, away);
    if (away < this.radius + 3 && this.age > ARRIVAL) hero.hurt();
    if (this.destroyed) return;

    this.flipX = hero.x < this.x;
    const x = stride.x + (knock.x *= KNOCK.kept) * dt;
    const y = stride.y + (knock.y *= KNOCK.kept) * dt;
    if (this.walks && !this.#hasRoomAt(this.x + x, this.y + y)) {
      floor.dungeon.walls.move(this, x, y);
      this.bumpedAt = this.age;
    } else {
      this.x += x;
      this.y += y;
    }
  }

  /** For speed, since a rollback runs a dozen steps in one frame: most of the crowd is near no wall. */
  #hasRoomAt(x: number, y: number): boolean {
    const { plan } = this.floor;
    const [left, right] = [Math.floor(x / TILE), Math.floor((x + this.width) / TILE)];
    const [top, bottom] = [Math.floor(y / TILE), Math.floor((y + this.height) / TILE)];
    const isTopOpen = plan.isOpen(left, top) && plan.isOpen(right, top);
    return isTopOpen && plan.isOpen(left, bottom) && plan.isOpen(right, bottom);
  }

  /** Sets `stride`, for a hero who is `away` pixels off. */
  protected act(dt: number, hero: Hero, away: number): void {
    const isFree = this.age > this.bumpedAt + 1;
    if (away < POUNCE[isFree ? 'free' : 'byWall'])
      return this.headFor(hero.center, this.speed * dt);
    const { center, lane } = this;
    const from = isFree ? { x: center.x + lane.x, y: center.y + lane.y } : center;
    this.floor.horde.field.steer(from, this.speed * dt, this.stride);
  }

  protected headFor(point: Point, length: number): void {
    this.stride.x = point.x - this.centerX;
    this.stride.y = point.y - this.centerY;
    normalize(this.stride, length);
  }

  protected flinch(from: Point): void {
    this.knock.x = this.centerX - from.x;
    this.knock.y = this.centerY - from.y;
    normalize(this.knock, KNOCK.speed / (this.isElite ? 4 : this.breed.worth));
    flash(this, { duration: 0.07 });
  }

  protected die(): void {
    const { floor, center } = this;
    const { effects, random } = floor.run;
    effects.crumble(this);
    effects.spark(center, 3);
    effects.play('pop');
    const isLucky = random.float() < (floor.level.riches * this.breed.worth) / floor.run.crowding;
    for (let coins = this.isElite ? ELITE.coins : Number(isLucky); coins > 0; coins--) {
      const at = { x: center.x + random.float(-5, 5), y: center.y + random.float(-5, 5) };
      floor.dungeon.glow.add(new Pickup(floor, 'coin', at));
    }
    this.destroy();
  }
}
