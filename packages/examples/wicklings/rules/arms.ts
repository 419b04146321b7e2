import { AnimatedSprite, Entity, Sprite, Trail, angleTo, cos, sin } from 'waggle-engine';
import { after, every } from 'waggle-engine';
import { SEAT_COLORS } from '../style.js';
import type { Hero } from './hero.js';
import { Spark } from './shots.js';

const RANGE = 115; // pixels
const FAN = 0.2; // radians between two sparks
const WISP = { orbit: 28, turn: 3.6, reach: 7 };
/** Steps between the burns of a wisp, and between the fires that a comet leaves. */
const BEAT = 3;

/** A hero's weapons, which work by themselves. Each reads the levels of its upgrades. */
export class Arms extends Entity {
  private readonly hero: Hero;
  /** Seconds until the next volley, and the next toll of the bell. */
  private reload = 0;
  private toll = 0;
  private steps = 0;

  constructor(hero: Hero) {
    super({ x: hero.width / 2, y: hero.height / 2 });
    this.hero = hero;
  }

  get damage(): number {
    return 1 + this.hero.levels.heat * 0.7;
  }

  override update(dt: number): void {
    const { levels, health, dashTime } = this.hero;
    this.visible = health > 0;
    if (!health) return;
    this.steps++;
    if ((this.reload -= dt) <= 0) this.#shoot();
    if (levels.bell && (this.toll -= dt) <= 0) this.#ringBell();
    if (levels.comet && dashTime && this.steps % BEAT === 0) this.#leaveFire();
    if (levels.wisp) this.#whirlWisps();
  }

  #shoot(): void {
    const { hero } = this;
    const { floor, effects } = hero.run;
    const target = floor.horde.nearestInSight(hero.center, RANGE);
    this.reload = target ? 0.3 / (1 + hero.levels.bellows * 0.35) : 0.1;
    if (!target) return;
    const aim = angleTo(hero.center, target.center);
    for (let i = 0; i <= hero.levels.twin; i++) {
      // The first flies true, and the others to each side in turn.
      const angle = aim + Math.ceil(i / 2) * (i % 2 ? FAN : -FAN);
      floor.dungeon.glow.add(new Spark(hero, angle, this.damage));
    }
    effects.play('shoot');
  }

  #ringBell(): void {
    const { run, levels, center, seat } = this.hero;
    this.toll = 3.6 - levels.bell * 0.6;
    run.floor.horde.blast(center, 44 + levels.bell * 12, this.damage * 1.5, SEAT_COLORS[seat]);
  }

  #leaveFire(): void {
    const { run, levels, center } = this.hero;
    const { horde, dungeon } = run.floor;
    const burn = { frames: run.assets.atlas.frames('fire-') };
    const box = { x: center.x - 7, y: center.y - 14, depth: -1 };
    const fire = dungeon.glow.add(new AnimatedSprite({ burn }, box));
    every(fire, 0.25, () => horde.burn(center, 11, this.damage * levels.comet));
    after(fire, 1.5 + levels.comet * 0.5, () => fire.destroy());
  }

  #whirlWisps(): void {
    const { run, levels, center, seat } = this.hero;
    while (this.children.length <= levels.wisp) {
      const wisp = this.add(new Entity());
      wisp.add(new Trail({ thickness: 4, color: SEAT_COLORS[seat]! }));
      wisp.add(new Sprite(run.assets.atlas.frame(`spark${seat}`), { x: -2.5, y: -2.5 }));
    }
    this.children.forEach((wisp, index, { length }) => {
      const angle = run.floor.age * WISP.turn + (index / length) * Math.PI * 2;
      wisp.x = cos(angle) * WISP.orbit;
      wisp.y = sin(angle) * WISP.orbit;
      if (this.steps % BEAT) return;
      const at = { x: center.x + wisp.x, y: center.y + wisp.y };
      run.floor.horde.burn(at, WISP.reach, this.damage * 0.5);
    });
  }
}
