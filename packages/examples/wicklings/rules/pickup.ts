import { Sprite, distance, moveToward, type Point } from 'waggle-engine';
import type { Floor } from './floor.js';
import type { Hero } from './hero.js';

const COIN_LIFE = 15; // seconds
const PULL_SPEED = 150; // pixels a second

/** A coin, which pays every hero so that partners need not race, or a heart for one who is hurt. */
export class Pickup extends Sprite {
  readonly kind: 'coin' | 'heart';
  private readonly floor: Floor;
  private age = 0;

  constructor(floor: Floor, kind: Pickup['kind'], at: Point) {
    super(floor.run.assets.atlas.frame(kind), { depth: -1 });
    this.kind = kind;
    this.floor = floor;
    this.centerX = at.x;
    this.centerY = at.y;
  }

  override update(dt: number): void {
    this.age += dt;
    if (this.kind === 'coin') {
      this.alpha = Math.min(1, (COIN_LIFE - this.age) / 2);
      if (this.age >= COIN_LIFE) return this.destroy();
    }
    const hero = this.floor.nearestHero(this);
    if (!hero || (this.kind === 'heart' && hero.health === hero.maxHealth)) return;
    const reach = 30 + hero.levels.magnet * 45;
    if (distance(this, hero) < reach && moveToward(this, hero, PULL_SPEED * dt)) this.#give(hero);
  }

  #give(finder: Hero): void {
    const { run } = this.floor;
    if (this.kind === 'heart') finder.heal(1);
    else for (const hero of run.heroes) hero.coins++;
    run.effects.play(this.kind === 'heart' ? 'buy' : 'coin');
    this.destroy();
  }
}
