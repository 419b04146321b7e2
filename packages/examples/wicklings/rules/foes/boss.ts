import { Light, angleTo, dissolved, distance, flash, moveToward } from 'waggle-engine';
import { sequence, tween, type Point, type SequenceItem, type Task } from 'waggle-engine';
import { RED } from '../../style.js';
import type { Floor } from '../floor.js';
import { Pickup } from '../pickup.js';
import { Ring } from '../ring.js';
import { Spit } from '../shots.js';
import { Foe } from './foe.js';
import { Spider } from './spider.js';

const HEALTH = 2600;
const SPEED = { calm: 30, furious: 46 }; // pixels a second
const LANDING = 38; // pixels

/** The Snuffer. Its own picture is its shadow. It steps over pillars, and rages once half dead. */
export class Boss extends Foe {
  readonly maxHealth: number;
  private readonly spider: Spider;
  private readonly attacks: Task;
  /** It drops a heart for each quarter of its health that it loses. */
  private nextHeartAt: number;
  private landing: Ring | undefined;

  constructor(floor: Floor, at: Point) {
    const { assets, crowding } = floor.run;
    super(floor, assets.atlas.frame('boss-shadow'), at);
    this.walks = false;
    this.radius = 17;
    this.health = this.maxHealth = HEALTH * crowding;
    this.nextHeartAt = this.maxHealth * 0.75;
    this.spider = this.add(new Spider(assets.atlas));
    this.spider.teleport(this.width / 2, this.height / 2 + 6);
    this.spider.add(new Light({ y: -10, radius: 90, color: '#c070d0', shadows: false }));
    this.attacks = sequence(this, [
      this.#stalk(),
      {
        while: () => true,
        do: () => [
          { times: this.isFurious ? 3 : 1, do: () => this.#leap() },
          this.#stalk(),
          this.#spit(),
          this.#stalk(),
        ],
      },
    ]);
  }

  get isFurious(): boolean {
    return this.health < this.maxHealth / 2;
  }

  override update(dt: number): void {
    const { playing } = this.spider.animator;
    const hero = this.floor.nearestHero(this.center);
    if (!hero || this.health <= 0 || playing === 'leap') return;
    if (distance(hero.center, this.center) < this.radius) hero.hurt();
    if (playing !== 'walk') return;
    moveToward(
      this,
      this.#cornerOver(hero.center),
      SPEED[this.isFurious ? 'furious' : 'calm'] * dt,
    );
  }

  protected flinch(): void {
    flash(this.spider, { color: '#ffffff28', duration: 0.05 });
    if (this.health > this.nextHeartAt) return;
    this.nextHeartAt -= this.maxHealth / 4;
    this.floor.dungeon.glow.add(new Pickup(this.floor, 'heart', this.center));
  }

  protected die(): void {
    const { run, horde, dungeon } = this.floor;
    const crumbling = dissolved();
    this.attacks.cancel();
    this.landing?.destroy();
    this.spider.animator.play('rear');
    for (const part of this.spider.parts) part.effects = [crumbling];
    tween(crumbling, { amount: 1 }, { owner: this, duration: 2, onEnd: () => this.destroy() });
    tween(dungeon.lighting, { ambient: '#fff0e0' }, { duration: 2 });
    run.enter('won');
    horde.blast(this.center, 450, Infinity);
    run.effects.spark(this.center, 120);
    run.effects.play('win');
    run.effects.jolts++;
  }

  #stalk(): SequenceItem[] {
    return [() => this.spider.animator.play('walk', { fade: 0.2 }), 2.6];
  }

  /** Marks where a hero stands, and comes down there. */
  #leap(): SequenceItem[] {
    const { floor, spider } = this;
    const at = (floor.nearestHero(this.center) ?? this).center;
    return [
      () => {
        spider.animator.play('crouch', { fade: 0.1 });
        this.landing = floor.dungeon.glow.add(new Ring(at, LANDING, RED));
        floor.run.effects.play('warn');
      },
      0.5,
      () => spider.animator.play('leap', { fade: 0.1 }),
      () => tween(this as Foe, this.#cornerOver(at), { duration: 0.8 }),
      () => this.#land(),
      0.4,
    ];
  }

  #land(): void {
    const { floor, center } = this;
    const { effects, random } = floor.run;
    this.landing!.destroy();
    for (const hero of floor.standing) if (distance(hero.center, center) < LANDING) hero.hurt();
    this.#fan(random.float(0, Math.PI), 14, (Math.PI * 2) / 14);
    effects.wave(center, LANDING + 10, RED);
    effects.play('blast');
    effects.jolts++;
  }

  #spit(): SequenceItem[] {
    const { floor } = this;
    const volley = (): void => {
      for (const hero of floor.standing)
        this.#fan(angleTo(this.center, hero.center), this.isFurious ? 5 : 3, 0.4);
    };
    return [
      () => {
        this.spider.animator.play('rear', { fade: 0.2 });
        floor.run.effects.play('roar');
      },
      0.8,
      { times: 4, do: [volley, 0.6] },
    ];
  }

  #fan(aim: number, count: number, gap: number): void {
    const { floor } = this;
    for (let i = 0; i < count; i++)
      floor.dungeon.glow.add(new Spit(floor, this.center, aim + (i - (count - 1) / 2) * gap));
  }

  /** The `x`, `y` that put its middle there. */
  #cornerOver({ x, y }: Point): Point {
    return { x: x - this.width / 2, y: y - this.height / 2 };
  }
}
