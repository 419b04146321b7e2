// A character's move. On the ground it goes in short strides: along the surface, up a step if a wall
// is in the way, and down to the ground again. In the air it slides, but never up a steep face.

import type { Body } from '../body.js';
import { BOTTOM } from '../edges.js';
import { MAX_LEGS } from '../mover.js';
import { Hit, type Stance } from './hit.js';
import { deflect } from './slider.js';
import type { ShapeSolver } from './solver.js';
import type { Traveler } from './traveler.js';

/** A stride is half the walker's width, unless the move would take more of them than this. */
const MAX_STRIDES = 256;
/** In pixels. Less is rounding. */
const LEAST_MOVE = 1e-9;

export interface Gait extends Stance {
  readonly snap: number;
}

export class Walking {
  readonly #solver: ShapeSolver;
  readonly #traveler: Traveler;
  #gait!: Gait;
  /** What it stands on. */
  readonly #ground = new Hit();
  readonly #wall = new Hit();
  readonly #step = [NaN, NaN];
  /** Where a trial began. */
  readonly #mark = [NaN, NaN];
  /** Where the move is to end. A steep face can bring that nearer. */
  #goalX = NaN;

  constructor(solver: ShapeSolver) {
    this.#solver = solver;
    this.#traveler = solver.traveler;
  }

  move(body: Body, distance: readonly number[], dropThrough: boolean, gait: Gait): void {
    const traveler = this.#traveler;
    const { position } = traveler.sweep;
    const { escape } = this.#solver;
    traveler.space.state.memoryOf(body).stance = gait;
    this.#gait = gait;
    traveler.begin(body, distance, dropThrough, gait);
    traveler.look();
    if (traveler.startsInSolid) escape.run();
    else traveler.advance();

    traveler.sweep.aim(distance);
    this.#goalX = position[0]! + distance[0]!;
    const fall = distance[1]!;
    const isOnGround = (fall >= 0 && this.#findGround()) || this.#fly(fall);
    if (isOnGround && !this.#walk()) this.#fly(fall);
    if (fall >= 0 && this.#findGround()) {
      if (this.#ground.normal[0] === 0) traveler.settle(this.#ground);
      traveler.report(this.#ground, 'slide');
    }
    traveler.end();
  }

  #findGround(): boolean {
    const { body, sweep, dropThrough } = this.#traveler;
    const { support } = this.#solver;
    if (!support.find(body, sweep.from, BOTTOM, this.#gait, dropThrough)) return false;
    this.#ground.copy(support.hit);
    return true;
  }

  /** Goes through the air, `fall` pixels down. True if it lands. */
  #fly(fall: number): boolean {
    const traveler = this.#traveler;
    const { sweep, hit } = traveler;
    const { position, goal } = sweep;
    const step = this.#step;
    const isFalling = fall >= 0;
    step[0] = this.#goalX - position[0]!;
    step[1] = fall;
    for (let leg = 0; leg < MAX_LEGS; leg++) {
      sweep.aim(step);
      const isBlocked = traveler.look();
      traveler.advance();
      if (!isBlocked) return false;
      const x = hit.normal[0]!;
      const y = hit.normal[1]!;
      if (isFalling && y < 0 && this.#findGround()) return true;

      let restX = goal[0]! - position[0]!;
      const restY = goal[1]! - position[1]!;
      if (-y >= this.#gait.flatness) {
        // The ground rises faster than the jump, and must not slow it.
        step[0] = restX;
        step[1] = (-restX * x) / y;
        continue;
      }
      // Pressing against a steep face neither climbs it nor holds on to it.
      if (y < 0 && restX * x < 0) {
        goal[0] = this.#goalX = position[0]!;
        restX = 0;
      }
      deflect(traveler, false);
      step[0] = goal[0]! - position[0]!;
      step[1] = goal[1]! - position[1]!;
      if (step[0] * restX + step[1] * restY <= LEAST_MOVE * LEAST_MOVE) return false;
    }
    return false;
  }

  /** Goes along the ground to the goal or a wall. False if it comes to an edge. */
  #walk(): boolean {
    const { position, size } = this.#traveler.sweep;
    const gait = this.#gait;
    const ground = this.#ground;
    const startX = position[0]!;
    const length = Math.abs(this.#goalX - startX);
    const strides = Math.min(MAX_STRIDES, Math.ceil(length / (size[0]! / 2)));
    for (let i = 1; i <= strides; i++) {
      const fromY = position[1]!;
      const strideX = i === strides ? this.#goalX : startX + ((this.#goalX - startX) * i) / strides;
      const isFree = this.#stride(strideX);

      // It has overshot a crest, or the ground falls away: by a slope, a step, or more.
      if (!this.#findGround()) {
        const allowance = Math.max(0, fromY - position[1]!) + gait.snap + LEAST_MOVE;
        const fromHeight = position[1]!;
        this.#setMark();
        const drop = allowance + (length / strides) * gait.steepness + size[0]! / 2;
        this.#traveler.isReporting = false;
        let isInReach = this.#descend(drop);
        this.#traveler.isReporting = true;
        if (isInReach) {
          // A round foot on a corner sinks faster than any slope.
          const slope = Math.max(gait.steepness, Math.abs(ground.normal[0]! / ground.normal[1]!));
          isInReach = position[1]! - fromHeight <= allowance + (length / strides) * slope;
        }
        this.#returnToMark();
        if (!isInReach) return false;
        this.#descend(drop);
      }
      if (!isFree) break;
    }
    return true;
  }

  /** Goes to the end of the stride, over any ground that rises. False if a wall stops it. */
  #stride(strideX: number): boolean {
    const traveler = this.#traveler;
    const { sweep, hit } = traveler;
    const { flatness } = this.#gait;
    const { normal } = this.#ground;
    const step = this.#step;
    let slope = -normal[1]! >= flatness ? -normal[0]! / normal[1]! : 0;
    let stalls = 0;
    for (let leg = 0; leg < MAX_LEGS && stalls < 3; leg++) {
      step[0] = strideX - sweep.position[0]!;
      step[1] = step[0] * slope;
      sweep.aim(step);
      sweep.goal[0] = strideX;
      sweep.updateEdges(0);
      if (!traveler.look()) {
        traveler.advance();
        return true;
      }
      // A wall is reported only once it proves to be no step.
      const isWall = Math.abs(hit.normal[1]!) < flatness;
      traveler.advance(!isWall);
      if (isWall) {
        this.#wall.copy(hit);
        if (this.#stepUp(strideX)) return true;
        traveler.report(this.#wall, 'slide');
        return false;
      }
      // Floor and ceiling by turns, with no way gained, are a wedge.
      stalls = Math.abs(hit.time * step[0]) < LEAST_MOVE ? stalls + 1 : 0;
      slope = -hit.normal[0]! / hit.normal[1]!;
    }
    return false;
  }

  /** Tries to end the stride on top of what is in the way. */
  #stepUp(strideX: number): boolean {
    if (this.#gait.stepHeight === 0) return false;
    const traveler = this.#traveler;
    this.#setMark();
    traveler.isReporting = false;
    const isStep = this.#climb(strideX);
    traveler.isReporting = true;
    this.#returnToMark();
    return isStep && this.#climb(strideX);
  }

  /** Up, forward and down again. True if that gains way and ends on ground. */
  #climb(strideX: number): boolean {
    const traveler = this.#traveler;
    const { sweep, hit, gauge } = traveler;
    const { position } = sweep;
    const { stepHeight, steepness, flatness } = this.#gait;
    const step = this.#step;
    const fromX = position[0]!;
    const fromY = position[1]!;
    step[0] = 0;
    step[1] = -stepHeight;
    sweep.aim(step);
    traveler.look();
    traveler.advance(false);

    // The top of the step may itself slope upward.
    let slope = 0;
    for (let leg = 0; leg < 3; leg++) {
      step[0] = strideX - position[0]!;
      step[1] = step[0] * slope;
      sweep.aim(step);
      const isBlocked = traveler.look();
      const isSlope = isBlocked && -hit.normal[1]! >= flatness && hit.cornerHeight === Infinity;
      traveler.advance(!isSlope);
      if (!isSlope) break;
      slope = -hit.normal[0]! / hit.normal[1]!;
    }
    const gained = Math.abs(position[0]! - fromX);
    if (gained < 8 * gauge.tolerance) return false;
    const drop = fromY - position[1]! + this.#gait.snap + gained * steepness;
    if (!this.#findGround() && !this.#descend(drop)) return false;
    // A round foot could get onto a higher step by its curve alone.
    const { cornerHeight } = this.#ground;
    return cornerHeight === Infinity || fromY - position[1]! + cornerHeight <= stepHeight;
  }

  /** Goes straight down by `drop` at most. True if it ends on ground. */
  #descend(drop: number): boolean {
    const traveler = this.#traveler;
    this.#step[0] = 0;
    this.#step[1] = drop;
    traveler.sweep.aim(this.#step);
    const isBlocked = traveler.look();
    traveler.advance(false);
    return isBlocked && this.#findGround();
  }

  #setMark(): void {
    const { position } = this.#traveler.sweep;
    this.#mark[0] = position[0]!;
    this.#mark[1] = position[1]!;
  }

  #returnToMark(): void {
    const { sweep } = this.#traveler;
    for (let axis = 0; axis < 2; axis++) {
      sweep.position[axis] = this.#mark[axis]!;
      sweep.halt(axis);
    }
  }
}
