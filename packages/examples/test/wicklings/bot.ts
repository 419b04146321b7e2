// Plays one candle by its keys, about as quickly as a person reacts.

import { distance, flowField, normalize, type Engine, type Point } from 'waggle-engine';
import { TILE, cellAt } from '../../wicklings/rules/dungeon.js';
import type { Hero } from '../../wicklings/rules/hero.js';
import { Pickup } from '../../wicklings/rules/pickup.js';
import { COLUMNS, ROWS } from '../../wicklings/rules/plan.js';
import { Ring } from '../../wicklings/rules/ring.js';
import { canBuy, type Upgrade } from '../../wicklings/rules/shop.js';
import { Spit } from '../../wicklings/rules/shots.js';
import { RED } from '../../wicklings/style.js';

/** Steps between two decisions. */
export const REACTION = 10;
export const KEYS = {
  left: ['KeyA', 'KeyD', 'KeyW', 'KeyS', 'Space'],
  right: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'],
};
const WAYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => normalize({ x, y })));
const WISHES = 'powder twin heat bellows needle bell wisp wax mirror magnet boots comet';

/** Holds the keys of the best way to go. With no hero, it lets go of them. */
export function steer(engine: Engine, keys: string[], hero?: Hero): void {
  const { way, dashes } = hero?.health ? choose(hero) : { way: WAYS[0]!, dashes: false };
  const held = [way.x < 0, way.x > 0, way.y < 0, way.y > 0, dashes];
  keys.forEach((code, index) => engine.input.setKey(code, held[index]!));
}

export function nextPurchase(hero: Hero): Upgrade | undefined {
  const wishes = [...(hero.health < 4 ? ['mend'] : []), ...WISHES.split(' ')] as Upgrade[];
  return wishes.find((name) => canBuy(hero, name));
}

function choose(hero: Hero) {
  const { center } = hero;
  const { floor } = hero.run;
  const pull = pullOn(hero);
  const threats = threatsTo(hero);
  const dangerAt = (at: Point) =>
    threats.reduce((sum, threat) => {
      const gap = Math.max(2, distance(at, threat) - threat.radius);
      return gap < 36 ? sum + 90 / (gap * gap) : sum;
    }, 0);
  const rated = WAYS.map((way) => {
    const along = (length: number) => ({
      x: center.x + way.x * length,
      y: center.y + way.y * length,
    });
    const { x, y } = cellAt(along(10));
    const wall = floor.plan.isOpen(x, y) ? 0 : 3;
    const worth = way.x * pull.x + way.y * pull.y - wall - dangerAt(along(13));
    return { way, worth, escape: -dangerAt(along(50)) - wall * 5 };
  });
  const best = rated.reduce((a, b) => (b.worth > a.worth ? b : a));
  const dashes = best.worth < -3 && !hero.dashRest && !hero.mercy;
  const { way } = dashes ? rated.slice(1).reduce((a, b) => (b.escape > a.escape ? b : a)) : best;
  return { way, dashes };
}

function threatsTo({ run, center }: Hero) {
  const { horde, dungeon } = run.floor;
  const foes = horde.within(center, 90).map((foe) => ({ ...foe.center, radius: foe.radius + 4 }));
  const others = dungeon.glow.children.flatMap((thing) => {
    if (thing instanceof Spit) return { ...thing.center, radius: 8 };
    const isWarning = thing instanceof Ring && thing.color === RED;
    return isWarning
      ? [0, 0.5, 1].map((share) => ({ ...thing.center, radius: thing.radius * share }))
      : [];
  });
  return [...foes, ...others];
}

/** Toward a fallen partner, a pickup, the boss or the first goal, unless that is near enough. */
function pullOn(hero: Hero): Point {
  const { center, run } = hero;
  const { plan, goals, boss, dungeon } = run.floor;
  const fallen = run.heroes.find(({ health }) => !health);
  const pickup = dungeon.glow.children.find(
    (thing) =>
      thing instanceof Pickup &&
      distance(thing, center) < 70 &&
      (thing.kind === 'coin' || hero.health < hero.maxHealth),
  );
  const target = (fallen ?? pickup ?? goals[0] ?? boss)?.center;
  const nearEnough = fallen ? 14 : pickup ? 0 : boss ? 70 : (goals[0]?.ring.radius ?? 0) / 2;
  if (!target || distance(target, center) < nearEnough) return { x: 0, y: 0 };
  const cost = (x: number, y: number) => (plan.isOpen(x, y) ? 1 : Infinity);
  const grid = { width: COLUMNS, height: ROWS, cost };
  return flowField(grid, cellAt(target), { neighbors: 8, cellSize: TILE }).steer(center, 1);
}
