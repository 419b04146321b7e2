import { Sprite, distance, flash, hitStop, tween } from 'waggle-engine';
import type { Clip, MapObject, QueryFilter } from 'waggle-engine';
import type { Hero } from '../level/hero.js';
import type { World } from '../level/world.js';
import { Thing } from '../things/thing.js';

/** Seconds for which it keeps up the chase after losing sight of the hero. */
const MEMORY = 1.5;
/** It holds still while the hero is more than this many pixels to one side, and cannot see it. */
const WAKING_RANGE = 320;
/** Pixels a second. */
const KNOCK_BACK = 110;

export const isRock: QueryFilter = (_other, { trigger, oneWay }) => !trigger && !oneWay;

export interface Breed {
  health: number;
  /** How far it sees, in pixels. */
  sight: number;
  clips: Record<'calm' | 'chase', Clip>;
}

/** A creature of the Gloom. It chases the hero on sight, and hurts to touch. */
export abstract class Enemy extends Thing<'calm' | 'chase'> {
  health: number;
  protected readonly velocity = { x: 0, y: 0 };
  private readonly sight: number;
  private readonly alarm: Sprite;
  private sinceSeen = Infinity;

  constructor(object: MapObject, world: World, { health, sight, clips }: Breed) {
    super(object, world, clips, { x: -2, y: -1 });
    this.health = health;
    this.sight = sight;
    this.alarm = this.add(new Sprite(world.game.picture('alarm'), { y: -12, alpha: 0 }));
    this.alarm.centerX = this.width / 2;
  }

  get isChasing(): boolean {
    return this.sinceSeen < MEMORY;
  }

  override update(dt: number): void {
    if (dt === 0 || Math.abs(this.x - this.world.hero.x) > WAKING_RANGE) return;
    this.sinceSeen += dt;
    if (this.#seesHero()) this.#notice();
    this.play(this.isChasing ? 'chase' : 'calm');
    this.act(dt);
  }

  /** A spark has struck it, flying left (-1) or right (1). */
  hurt(direction: number): void {
    const { game, effects } = this.world;
    const isBeaten = --this.health === 0;
    hitStop(game.engine, isBeaten ? 0.1 : 0.05);
    game.engine.camera.shake(isBeaten ? 3 : 1.5, 0.15);
    game.play('hit', isBeaten ? 0.7 : 1);
    effects.burst('gloom', isBeaten ? 30 : 6, this.center);
    if (isBeaten) return this.vanish();
    flash(this);
    this.velocity.x = direction * KNOCK_BACK;
    this.sinceSeen = 0;
  }

  /** Moves it, for one step. */
  protected abstract act(dt: number): void;

  protected vanish(): void {
    this.destroy();
  }

  protected touched(hero: Hero): void {
    hero.hurt(this.center);
  }

  #seesHero(): boolean {
    const { hero, solids } = this.world;
    const isNear = distance(this.center, hero.center) < this.sight;
    return isNear && hero.state === 'playing' && !solids.raycast(this.center, hero.center, isRock);
  }

  #notice(): void {
    if (!this.isChasing) {
      this.world.game.play('alert');
      this.alarm.alpha = 1;
      tween(this.alarm, { alpha: 0 }, { delay: 0.5 });
    }
    this.sinceSeen = 0;
  }
}
