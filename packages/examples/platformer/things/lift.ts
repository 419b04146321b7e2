import { Sprite, ease, lerp, type MapObject, type Point } from 'waggle-engine';
import type { World } from '../world.js';

/** Seconds that it waits at each end, for the hero to step on or off. */
const REST = 0.6;

/** A raft that shuttles to the point that its `to` property names, in `seconds` each way. */
export class Lift extends Sprite {
  private readonly world: World;
  private readonly seconds: number;
  private from: Point;
  private to: Point;
  private time = -REST;

  constructor(object: MapObject, to: Point, world: World) {
    const { name, x, y } = object;
    super(world.atlas.frame('lift.png'), { name, x, y });
    this.world = world;
    this.seconds = Number(object.properties.seconds);
    this.from = { x, y };
    this.to = to;
    world.solids.add(this, { oneWay: true, platform: true });
  }

  override update(dt: number): void {
    this.time += dt;
    if (this.time < 0) return;
    const share = ease('sineInOut', Math.min(1, this.time / this.seconds));
    const x = lerp(this.from.x, this.to.x, share);
    const y = lerp(this.from.y, this.to.y, share);
    // Moving through the world, and not by `x` and `y`, is what carries the rider.
    this.world.solids.move(this, x - this.x, y - this.y);

    if (this.time < this.seconds) return;
    [this.from, this.to] = [this.to, this.from];
    this.time = -REST;
  }
}
