// The whole game, from the first floor to the boss. All of rules/ is the same alone, on one screen
// and online: it knows its players only as controllers, and hears of their menus only as orders.

import { Entity, Random } from 'waggle-engine';
import type { Assets } from '../assets.js';
import { centerOf } from './dungeon.js';
import { Effects } from './effects.js';
import { Floor } from './floor.js';
import { Hero, type Controller } from './hero.js';
import { MIDDLE } from './plan.js';
import { createSeed } from './seed.js';
import { buy, stockShop } from './shop.js';

export type Phase = 'fight' | 'descend' | 'shop' | 'won' | 'lost';
/** To buy an upgrade, to leave the shop, and to play the same seed again or a new one. */
export type Order = 'buy' | 'ready' | 'again' | 'new';

export const DESCENT_TIME = 0.8; // seconds
/** Seconds for which the shop stays open once one hero is ready, so that nobody waits for ever. */
const PATIENCE = 40;
const POINTS = { kill: 10, floor: 1000, win: 5000, secondSaved: 20 };
/** A win in less time than this earns more. */
const PAR_TIME = 900; // seconds

export class Run extends Entity {
  readonly assets: Assets;
  readonly effects: Effects;
  /** The rewinds of a player who is alone. */
  readonly hourglass = { spent: 0, stepsLeft: 0 };
  /** Those who are here now, by their seats. */
  heroes: Hero[] = [];
  seed = '';
  random = new Random(0);
  floor!: Floor;
  /** From 0. */
  floorIndex = 0;
  phase: Phase = 'fight';
  /** Seconds since the phase began, and the step in which it did. */
  phaseTime = 0;
  phaseStep = 0;
  /** Seconds until the shop closes. */
  patience = PATIENCE;
  /** Of fighting. */
  seconds = 0;
  kills = 0;

  constructor(assets: Assets, seed: string) {
    super({ name: 'run' });
    this.assets = assets;
    this.effects = this.add(new Effects(assets));
    this.effects.depth = 1;
    this.#begin(seed);
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  /** Multiplies the number of foes and the boss's health, and divides the coins that each leaves. */
  get crowding(): number {
    return Math.max(1, this.heroes.length);
  }

  get score(): number {
    const saved = Math.max(0, Math.floor(PAR_TIME - this.seconds));
    const prize = this.phase === 'won' ? POINTS.win + saved * POINTS.secondSaved : 0;
    return this.kills * POINTS.kill + this.floorIndex * POINTS.floor + prize;
  }

  heroAt(seat: number): Hero | undefined {
    return this.heroes.find((hero) => hero.seat === seat);
  }

  /** One who comes late starts beside the partner, with as many coins as that one has had. */
  join(seat: number, controller: Controller): void {
    const [partner] = this.heroes;
    const hero = new Hero(this, seat, controller);
    hero.coins = partner ? partner.coins + partner.coinsSpent : 0;
    this.heroes = [...this.heroes, hero].sort((a, b) => a.seat - b.seat);
    this.#place(hero);
    if (partner && this.floor.age > 1) hero.teleport(partner.x, partner.y);
    if (this.phase === 'shop') stockShop(this, hero);
  }

  leave(seat: number): void {
    this.heroAt(seat)?.destroy();
    this.heroes = this.heroes.filter((hero) => hero.seat !== seat);
  }

  /** Online, a stranger has written `name` and `data`. */
  order(seat: number, name: string, data?: unknown): void {
    const hero = this.heroAt(seat);
    if (hero && this.phase === 'shop') {
      if (name === 'buy') buy(this, hero, data);
      if (name === 'ready') hero.isReady = true;
    } else if (hero && this.isOver) {
      if (name === 'again') this.#begin(this.seed);
      if (name === 'new') this.#begin(createSeed(this.random));
    }
  }

  descend(): void {
    this.floor.frozen = true;
    this.effects.play('rewind');
    this.enter('descend');
  }

  enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTime = 0;
    this.phaseStep = this.engine?.time.step ?? 0;
  }

  override update(dt: number): void {
    const { heroes, phase } = this;
    this.phaseTime += dt;
    if (!heroes.length) return;
    if (phase === 'fight') {
      this.seconds += dt;
      if (heroes.every(({ health }) => !health)) this.enter('lost');
    } else if (phase === 'descend' && this.phaseTime >= DESCENT_TIME) {
      for (const hero of heroes) {
        hero.heal(hero.health ? 1 : 2);
        stockShop(this, hero);
      }
      this.patience = PATIENCE;
      this.enter('shop');
    } else if (phase === 'shop') {
      const ready = heroes.filter(({ isReady }) => isReady).length;
      if (ready) this.patience -= dt;
      if (ready === heroes.length || this.patience <= 0) this.#openFloor(this.floorIndex + 1);
    }
  }

  #begin(seed: string): void {
    const players = this.heroes;
    for (const { seat } of players) this.leave(seat);
    this.seed = seed;
    this.random = new Random(seed);
    this.seconds = this.kills = this.hourglass.spent = 0;
    this.#openFloor(0);
    for (const { seat, controller } of players) this.join(seat, controller);
  }

  #openFloor(index: number): void {
    const above = this.floor as Floor | undefined;
    this.floorIndex = index;
    this.floor = this.add(new Floor(this));
    for (const hero of this.heroes) this.#place(hero);
    above?.destroy();
    this.enter('fight');
  }

  #place(hero: Hero): void {
    const { x, y } = centerOf(MIDDLE);
    this.floor.dungeon.actors.add(hero).teleport(x - 16 + hero.seat * 24, y);
  }
}
