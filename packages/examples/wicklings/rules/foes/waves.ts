import { Entity, type Point } from 'waggle-engine';
import { centerOf } from '../dungeon.js';
import type { Floor } from '../floor.js';
import { COLUMNS, ROWS } from '../plan.js';
import { KINDS, type Kind } from './kinds.js';

const MAX_FOES = 300;
/** Seconds of a floor's pressure that make one pack, and that lie in wait as the floor begins. */
const PACK_TIME = 2.5;
const HEAD_START = 12;
/** How much more comes while a brazier is being lit. */
const ALARM = 1.8;
const ELITE_CHANCE = 0.15;
/** How many cells' walk from the nearest hero a pack appears. */
const WALK = { least: 11, most: 22 };

/** Sends packs of chasers at the heroes. */
export class Waves extends Entity {
  private readonly floor: Floor;
  /** Seconds of pressure that have not been sent yet. */
  private owed = HEAD_START;

  constructor(floor: Floor) {
    super();
    this.floor = floor;
  }

  override update(dt: number): void {
    const { run, level, braziers, horde } = this.floor;
    if (run.isOver || horde.foes.length >= MAX_FOES) return;
    this.owed += dt * (braziers.some(({ isHeld }) => isHeld) ? ALARM : 1);
    if (this.owed < PACK_TIME) return;
    // If this cell will not do, the next step tries another.
    const cell = { x: run.random.integer(0, COLUMNS - 1), y: run.random.integer(0, ROWS - 1) };
    const walk = horde.field.cost(cell);
    if (walk < WALK.least || walk > WALK.most) return;
    this.owed -= PACK_TIME;
    const worth = level.pressure * PACK_TIME * run.crowding;
    this.#sendPack(run.random.pick(level.packs), worth, centerOf(cell));
  }

  #sendPack(kind: Kind, worth: number, { x, y }: Point): void {
    const { floor } = this;
    const { random, floorIndex } = floor.run;
    const breed = KINDS[kind];
    const count = Math.min(Math.ceil(worth / breed.worth), MAX_FOES - floor.horde.foes.length);
    for (let i = 0; i < count; i++) {
      const at = { x: x + random.float(-1, 1), y: y + random.float(-1, 1) };
      const chaser = floor.horde.enlist(new breed.Class(floor, at, breed));
      if (!i && floorIndex && random.float() < ELITE_CHANCE) chaser.crown();
    }
  }
}
