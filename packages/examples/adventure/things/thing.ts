import { AnimatedSprite, type Clip, type MapObject, type Rect } from 'waggle-engine';
import type { Hero } from '../level/hero.js';
import type { World } from '../level/world.js';

/** An object of the map that does something when the hero touches it. It stands on its point. */
export abstract class Thing<Name extends string = string> extends AnimatedSprite<Name> {
  protected readonly world: World;
  private lastMet = -Infinity;

  /** `reach` is how many pixels beyond its picture it is touched. Below 0, a near miss is a miss. */
  constructor(object: MapObject, world: World, clips: Record<Name, Clip>, reach = { x: 0, y: 0 }) {
    super(clips, { name: object.name || `${object.class}-${object.id}` });
    this.world = world;
    this.teleport(object.x - this.width / 2, object.y - this.height);
    const { width, height } = this;
    const hitBox: Rect = {
      x: -reach.x,
      y: -reach.y,
      width: width + 2 * reach.x,
      height: height + 2 * reach.y,
    };
    world.solids.add(this, { trigger: true, hitBox });
  }

  /** The hero calls this in every step in which the two touch. */
  meet(hero: Hero): void {
    const now = this.world.game.engine.time.elapsed;
    const hasJustCome = now - this.lastMet > 0.5;
    this.lastMet = now;
    if (hero.state === 'playing') this.touched(hero, hasJustCome);
  }

  protected abstract touched(hero: Hero, hasJustCome: boolean): void;
}
