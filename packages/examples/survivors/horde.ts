import {
  Entity,
  Sprite,
  cos,
  notState,
  sin,
  type Frame,
  type Point,
  type Random,
} from 'waggle-engine';
import { Crowding } from './crowding.js';

export const MOTHS = 5000;
const SIZE = 15; // pixels
/** In pixels from the prey: where moths start, where they come back, and where they give up. */
const RING = { start: 260, back: 720, edge: 950 };
/** Moths to a cell at which they stop pressing on. */
const JAM = 2.2;
const SPREAD_SPEED = 30; // pixels a second, for a slope of one moth a cell
const FLAP_STEPS = 8;

export class Moth extends Sprite {
  /** The heat that it has taken. */
  burn = 0;
  speed = 0;
  /** How far it veers from the straight way, as a part of its speed. */
  veer = 0;
}

/** The moths. None is ever made or destroyed in play: one that falls comes back out of sight. */
export class Horde extends Entity {
  readonly moths: Moth[] = [];
  /** The heat at which a moth falls. */
  toughness = 0.1;
  private readonly frames: Frame[];
  private readonly prey: Point;
  private readonly random: Random;
  /** Counted afresh in each step. */
  private readonly crowding = notState(new Crowding());
  private steps = 0;

  constructor(frames: Frame[], prey: Point, random: Random, count: number) {
    super({ name: 'horde' });
    this.frames = frames;
    this.prey = prey;
    this.random = random;
    for (let i = 0; i < count; i++) {
      const moth = this.add(new Moth(frames[random.integer(0, 1)]!, { width: SIZE, height: SIZE }));
      moth.speed = random.float(28, 52);
      moth.veer = random.float(-0.6, 0.6);
      this.moths.push(moth);
      this.sendBack(moth, RING.start);
    }
  }

  sendBack(moth: Moth, nearest = RING.back): void {
    const angle = this.random.float(0, Math.PI * 2);
    // The root spreads them evenly over the ring's area.
    const away = Math.sqrt(this.random.float(nearest * nearest, RING.edge * RING.edge));
    moth.teleport(this.prey.x + cos(angle) * away, this.prey.y + sin(angle) * away);
    moth.burn = 0;
  }

  override update(dt: number): void {
    const { moths } = this;
    this.crowding.clear();
    for (const moth of moths) this.crowding.add(moth.x, moth.y);
    for (const moth of moths) this.#fly(moth, dt);
    // They take turns to flap, so that the crowd does not beat as one.
    for (let i = this.steps++ % FLAP_STEPS; i < moths.length; i += FLAP_STEPS) {
      const moth = moths[i]!;
      moth.frame = this.frames[moth.frame === this.frames[0] ? 1 : 0]!;
    }
  }

  #fly(moth: Moth, dt: number): void {
    const dx = this.prey.x - moth.centerX;
    const dy = this.prey.y - moth.centerY;
    const away = Math.sqrt(dx * dx + dy * dy) || 1;
    if (away > RING.edge + SIZE) return this.sendBack(moth);
    const { density, slopeX, slopeY } = this.crowding.read(moth.x, moth.y);
    // As in traffic, they slow down where it is thick. Otherwise the rear would crush the front.
    const chase = (moth.speed * Math.max(0, 1 - density / JAM)) / away;
    moth.x += ((dx - dy * moth.veer) * chase - slopeX * SPREAD_SPEED) * dt;
    moth.y += ((dy + dx * moth.veer) * chase - slopeY * SPREAD_SPEED) * dt;
  }
}
