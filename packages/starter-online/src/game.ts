// The shared game, which every player's machine runs alike. It has no netcode, and touches no DOM.
import {
  Actions,
  CircleShape,
  RectangleShape,
  distance,
  findEntityByName,
  keepInside,
} from 'waggle-engine';
import type { Engine, Match, MatchRules, Player, SceneScope } from 'waggle-engine';

export const VIEW = { width: 480, height: 480 };
export const SPEED = 220; // pixels a second
export const GOAL = 7; // flowers
export const COLORS = ['#ffc83d', '#6cc6ff', '#ff9d76', '#d3a6ff'];
/** The share of the way to the wanted velocity that a bee makes up in a second. */
const AGILITY = 8;
const RADIUS = 16;
const FIELD = { x: 0, y: 0, ...VIEW };

type Action = 'left' | 'right' | 'up' | 'down';
type Axis = 'x' | 'y';
export type Race = Match<Action, Axis>;
export type Rules = MatchRules<Action, Axis>;

export function createActions(engine: Engine): Actions<Action, Axis> {
  return new Actions(
    engine,
    {
      left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft', 'JoystickLeft'],
      right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight', 'JoystickRight'],
      up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp', 'JoystickUp'],
      down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown', 'JoystickDown'],
    },
    { axes: { x: ['left', 'right'], y: ['up', 'down'] } },
  );
}

export function setUp(scope: SceneScope, match: Race): void {
  const meadow = scope.stage.add(new Meadow());
  match.onJoin((player) => meadow.add(new Bee(player)));
  match.onLeave((player) => meadow.bees.find((bee) => bee.player === player)?.destroy());
  match.onMessage((_player, name) => {
    if (name === 'again' && meadow.win) meadow.restart();
  });
}

export function meadowOf(engine: Engine): Meadow {
  return findEntityByName(engine.world, 'meadow') as Meadow;
}

export class Bee extends CircleShape {
  readonly player: Player<Action, Axis>;
  readonly velocity = { x: 0, y: 0 };
  score = 0;

  constructor(player: Player<Action, Axis>) {
    // Each seat has a corner, and the first two face each other.
    const [x, y] = [
      [48, 48],
      [400, 400],
      [400, 48],
      [48, 400],
    ][player.seat % 4]!;
    super({ x, y, radius: RADIUS, fill: COLORS[player.seat % COLORS.length] });
    this.player = player;
    for (const x of [8, 19])
      this.add(new RectangleShape({ x, y: 2, width: 5, height: 28, fill: '#14161f' }));
    for (const x of [2, 16]) this.add(new CircleShape({ x, y: -9, radius: 7, fill: '#fffc' }));
  }

  override update(dt: number): void {
    const wanted = this.player.vector('x', 'y');
    for (const axis of ['x', 'y'] as const) {
      this.velocity[axis] += (wanted[axis] * SPEED - this.velocity[axis]) * AGILITY * dt;
      this[axis] += this.velocity[axis] * dt;
    }
    keepInside(this, FIELD);
  }
}

export class Meadow extends RectangleShape {
  readonly flower = this.add(
    new CircleShape({
      x: 224,
      y: 224,
      radius: RADIUS,
      fill: '#fff3b0',
      stroke: '#ff6fa5',
      lineWidth: 9,
    }),
  );
  /** Until its step is confirmed, a win is only a guess. */
  win: { names: string[]; step: number } | null = null;

  constructor() {
    super({ name: 'meadow', ...FIELD, fill: '#24523a' });
  }

  get bees(): Bee[] {
    return this.children.filter((child) => child instanceof Bee);
  }

  override update(): void {
    const { flower } = this;
    const { random, time } = this.engine!;
    const isNear = (bee: Bee): boolean => distance(bee, flower) < 2 * RADIUS;
    // Bees that arrive in one step both score, so that no seat is favored.
    const arrived = this.bees.filter(isNear);
    if (this.win || !arrived.length) return;
    for (const bee of arrived) bee.score++;
    flower.x = random.integer(0, FIELD.width - flower.width);
    flower.y = random.integer(0, FIELD.height - flower.height);
    const names = arrived.filter(({ score }) => score >= GOAL).map(({ player }) => player.name);
    if (names.length) this.win = { names, step: time.step };
  }

  restart(): void {
    this.win = null;
    for (const bee of this.bees) bee.score = 0;
  }
}
