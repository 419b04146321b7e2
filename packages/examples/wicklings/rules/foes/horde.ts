import { Entity, distance, flowField, separate, type FlowField, type Point } from 'waggle-engine';
import { TILE, cellAt } from '../dungeon.js';
import type { Floor } from '../floor.js';
import { COLUMNS, ROWS } from '../plan.js';
import type { Foe } from './foe.js';

/** The way to the heroes is found anew after so many steps. */
const SEARCH_INTERVAL = 12;

/** All of a floor's foes: their way to the heroes, and ways to find and hurt them. */
export class Horde extends Entity {
  readonly field: FlowField;
  foes: Foe[] = [];
  private readonly floor: Floor;
  private steps = 0;

  constructor(floor: Floor) {
    super();
    this.floor = floor;
    const cost = (x: number, y: number): number => (floor.plan.isOpen(x, y) ? 1 : Infinity);
    const grid = { width: COLUMNS, height: ROWS, cost };
    this.field = flowField(grid, [], { neighbors: 8, cellSize: TILE });
  }

  enlist<Kind extends Foe>(foe: Kind): Kind {
    this.foes.push(foe);
    return this.floor.dungeon.actors.add(foe);
  }

  override update(): void {
    const { standing, dungeon } = this.floor;
    if (this.steps++ % SEARCH_INTERVAL === 0)
      this.field.refresh(standing.map(({ center }) => cellAt(center)));
    this.foes = this.foes.filter(({ health }) => health > 0);
    const walkers = this.foes.filter(({ walks }) => walks);
    separate(dungeon.walls, walkers);
  }

  /** Those whose bodies reach into a circle. */
  within({ x, y }: Point, radius: number): Foe[] {
    return this.foes.filter((foe) => {
      const reach = radius + foe.radius;
      const across = foe.centerX - x;
      if (Math.abs(across) > reach) return false;
      const down = foe.centerY - y;
      return across * across + down * down < reach * reach && foe.health > 0;
    });
  }

  nearestInSight(from: Point, range: number): Foe | undefined {
    const { walls } = this.floor.dungeon;
    const gapTo = (foe: Foe): number => distance(foe.center, from) - foe.radius;
    let nearest: Foe | undefined;
    for (const foe of this.within(from, range)) {
      if (nearest && gapTo(foe) >= gapTo(nearest)) continue;
      if (!walls.raycast(from, foe.center)) nearest = foe;
    }
    return nearest;
  }

  sees(foe: Foe, hero: Entity): boolean {
    return !this.floor.dungeon.walls.raycast(foe.center, hero.center);
  }

  burn(at: Point, radius: number, damage: number): void {
    for (const foe of this.within(at, radius)) foe.hurt(damage, at);
  }

  /** A burn that shows how far it reaches. */
  blast(at: Point, radius: number, damage: number, color?: string): void {
    this.floor.run.effects.wave(at, radius, color);
    this.burn(at, radius, damage);
  }
}
