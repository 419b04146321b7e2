import { Entity, distance, normalize, type Point } from 'waggle-engine';
import { SEAT_COLORS } from '../style.js';
import { Arms } from './arms.js';
import { Candle } from './candle.js';
import type { Run } from './run.js';
import { noUpgrades, type Upgrade } from './shop.js';

/** What steers a hero. The `Actions` of this machine and a `Player` of a match both fit. */
export interface Controller {
  vector(xAxis: 'x', yAxis: 'y'): Readonly<Point>;
  wasPressed(action: 'dash'): boolean;
}

const SPEED = 76; // pixels a second
const DASH = { speed: 250, seconds: 0.2, rest: 1.1 };
/** Seconds of safety after a wound, and after coming back. */
const MERCY = { hurt: 1.3, relit: 2.5 };
const RELIGHT = { reach: 26, seconds: 1.5, health: 3 };

/** A player's candle. Its box is its feet. */
export class Hero extends Entity {
  readonly run: Run;
  readonly seat: number;
  readonly controller: Controller;
  readonly levels = noUpgrades();
  health = this.maxHealth;
  coins = 0;
  coinsSpent = 0;
  /** In the shop: what is still for sale, and whether the hero has finished. */
  offers: Upgrade[] = [];
  isReady = false;
  readonly heading = { x: 1, y: 0 };
  isWalking = false;
  /** Each counts seconds down to 0. */
  dashTime = 0;
  dashRest = 0;
  mercy = 0;
  /** From 0 to 1, while a partner stands by. */
  relighting = 0;

  constructor(run: Run, seat: number, controller: Controller) {
    super({ name: `hero ${seat}`, width: 8, height: 8 });
    this.run = run;
    this.seat = seat;
    this.controller = controller;
    this.add(new Candle(this, RELIGHT.reach));
    this.add(new Arms(this));
  }

  get maxHealth(): number {
    return 5 + this.levels.wax;
  }

  override update(dt: number): void {
    this.mercy = Math.max(0, this.mercy - dt);
    this.dashTime = Math.max(0, this.dashTime - dt);
    this.dashRest = Math.max(0, this.dashRest - dt);
    if (this.health) this.#move(dt);
    else this.#waitForPartner(dt);
  }

  /** Returns false if the blow has missed. */
  hurt(): boolean {
    const { effects, floor, phase } = this.run;
    if (this.mercy || this.dashTime || !this.health || phase !== 'fight') return false;
    this.health--;
    this.mercy = MERCY.hurt;
    // A wound throws the crowd back, so that one mistake does not cost every heart.
    floor.horde.blast(this.center, 36, 1, '#ff5a6e');
    effects.spark(this.center, 14);
    effects.play(this.health ? 'hurt' : 'snuff');
    effects.jolts++;
    return true;
  }

  heal(hearts: number): void {
    this.health = Math.min(this.maxHealth, this.health + hearts);
    this.relighting = 0;
  }

  /** Comes back with at least so many hearts, and clears some room. */
  relight(hearts: number): void {
    const { effects, floor } = this.run;
    this.heal(Math.max(0, hearts - this.health));
    this.mercy = MERCY.relit;
    floor.horde.blast(this.center, 70, 3 * floor.level.toughness, SEAT_COLORS[this.seat]);
    effects.play('kindle');
  }

  #move(dt: number): void {
    const { heading, controller, levels, run } = this;
    const wish = controller.vector('x', 'y');
    this.isWalking = !!(wish.x || wish.y);
    if (this.isWalking && !this.dashTime) normalize(Object.assign(heading, wish));
    if (controller.wasPressed('dash') && !this.dashRest) {
      this.dashTime = DASH.seconds;
      this.dashRest = DASH.rest - levels.boots * 0.2;
      run.effects.play('dash');
    }
    const way = this.dashTime ? heading : wish;
    const speed = this.dashTime ? DASH.speed : SPEED + levels.boots * 10;
    run.floor.dungeon.walls.move(this, way.x * speed * dt, way.y * speed * dt);
  }

  #waitForPartner(dt: number): void {
    const partner = this.run.floor.nearestHero(this);
    if (!partner?.health || distance(partner, this) > RELIGHT.reach) return;
    this.relighting += dt / RELIGHT.seconds;
    if (this.relighting >= 1) this.relight(RELIGHT.health);
  }
}
