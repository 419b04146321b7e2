import { Entity, Random, distance, separate, type Point } from 'waggle-engine';
import { Dungeon, centerOf } from './dungeon.js';
import { Boss } from './foes/boss.js';
import { Horde } from './foes/horde.js';
import { Waves } from './foes/waves.js';
import { Brazier, Stairs, type Goal } from './goals.js';
import type { Hero } from './hero.js';
import { LEVELS, type Level } from './levels.js';
import { MIDDLE, planLair, planRooms, type Plan } from './plan.js';
import type { Run } from './run.js';

/** One floor of a run: light its braziers and take its stairs, or beat its boss. */
export class Floor extends Entity {
  readonly run: Run;
  readonly level: Level;
  readonly plan: Plan;
  readonly dungeon: Dungeon;
  readonly horde: Horde;
  readonly braziers: Brazier[];
  readonly stairs: Stairs | undefined;
  readonly boss: Boss | undefined;
  /** The heroes whose flames burn. */
  standing: Hero[] = [];
  /** Seconds. */
  age = 0;

  constructor(run: Run) {
    super();
    this.run = run;
    const level = (this.level = LEVELS[run.floorIndex]!);
    // Numbers of its own, so that a seed gives everybody the same floor, however they have played.
    const random = new Random(`${run.seed} floor ${run.floorIndex}`);
    const plan = (this.plan = level.braziers ? planRooms(random) : planLair());
    const { actors } = (this.dungeon = this.add(new Dungeon(run.assets, plan, level.look, random)));
    this.horde = this.add(new Horde(this));
    this.add(new Waves(this));

    const places = plan.rooms.map(centerOf);
    this.braziers = places.slice(0, level.braziers).map((at) => actors.add(new Brazier(this, at)));
    if (level.braziers) this.stairs = actors.add(new Stairs(this, places.at(-1)!));
    else this.boss = this.horde.enlist(new Boss(this, centerOf({ x: MIDDLE.x, y: MIDDLE.y - 6 })));
  }

  /** Where the heroes should go now. */
  get goals(): Goal[] {
    return [...this.braziers, ...(this.stairs ? [this.stairs] : [])].filter(({ isOpen }) => isOpen);
  }

  nearestHero(point: Point): Hero | undefined {
    let nearest: Hero | undefined;
    for (const hero of this.standing)
      if (!nearest || distance(hero, point) < distance(nearest, point)) nearest = hero;
    return nearest;
  }

  override update(dt: number): void {
    this.age += dt;
    this.standing = this.run.heroes.filter((hero) => hero.health > 0);
    // So that neither hides the other.
    separate(this.dungeon.walls, this.standing, { strength: 0.2 });
    if (this.stairs && !this.goals.length) this.stairs.open();
  }
}
