// One mover on its way among shapes, a straight leg at a time: `look` finds what is in the way, and
// `advance` goes there. Sliding, walking and crowds are built on these two.

import type { Body, BodyList } from '../body.js';
import { BOTTOM, NO_SIDE, createEdges, opposite, outward, shallowestSide } from '../edges.js';
import type { Space } from '../space.js';
import type { Sweep } from '../sweep.js';
import type { CollisionResponse, Contact } from '../types.js';
import { CLEAR, Gauge, INSIDE, OUTSIDE } from './gauge.js';
import { Hit, UPRIGHT, type Stance } from './hit.js';

export class Traveler {
  readonly space: Space;
  readonly sweep: Sweep;
  readonly gauge = new Gauge();
  /** The first solid that `look` found. */
  readonly hit = new Hit();
  body!: Body;
  dropThrough = false;
  stance: Stance = UPRIGHT;
  /** False for a trial, whose contacts do not count. */
  isReporting = true;
  /** Solids that are no obstacle to this move. With it, triggers are not even looked for. */
  ignores: ((other: Body) => boolean) | undefined;
  /** From `look`: the leg starts inside a solid. */
  startsInSolid = false;
  /** All that the leg meets, each with its rank, or -1 if the leg starts in it. */
  readonly met: BodyList;
  readonly #hits: Hit[] = [];
  readonly #surface = createEdges();

  constructor(space: Space) {
    this.space = space;
    this.sweep = space.sweep;
    this.met = space.borrow();
  }

  begin(body: Body, distance: readonly number[], dropThrough: boolean, stance: Stance): void {
    this.body = body;
    this.dropThrough = dropThrough;
    this.stance = stance;
    this.isReporting = true;
    this.ignores = undefined;
    this.space.log.begin();
    this.sweep.load(body);
    this.space.passages.begin(body, this.sweep.from, distance);
  }

  end(): void {
    this.space.store(this.body);
  }

  /** Sets `hit` to the first solid on the way to the sweep's goal, if there is one. */
  look(ignoresSolidsItIsIn = false): boolean {
    const { space, sweep, gauge, hit, body, met } = this;
    const near = space.search(sweep.from, sweep.to, body, true, !this.ignores);
    gauge.aim(body.form, sweep.from, sweep.to);
    hit.body = undefined;
    hit.rank = Infinity;
    met.count = 0;
    this.startsInSolid = false;
    // All first, so that the processor can work on several at once.
    for (let i = 0; i < near.count; i++) near.values[i] = gauge.glance(near.bodies[i]!);
    for (let i = 0; i < near.count; i++) {
      const glance = near.values[i]!;
      if (glance === CLEAR) continue;
      const other = near.bodies[i]!;
      if ((other.oneWay && this.dropThrough) || this.ignores?.(other)) continue;
      const isInTrigger = glance === INSIDE && other.trigger && !other.oneWay;
      if (glance === OUTSIDE) gauge.takeOutside(other);
      else if (isInTrigger || (gauge.locate(other) && !other.oneWay)) {
        const response = body.responseTo(other, NO_SIDE);
        if (!response || (response !== 'trigger' && space.passages.excuses(other))) continue;
        met.values[met.count] = -1;
        met.add(other);
        this.startsInSolid ||= response !== 'trigger';
        if (response === 'trigger' || gauge.isBuried || ignoresSolidsItIsIn) continue;
      }
      if (!gauge.cast(other.oneWay)) continue;
      const response = body.responseTo(other, BOTTOM);
      const isLetIn = !gauge.isInside && (response ?? 'trigger') === 'trigger';
      if (isLetIn) space.passages.enter(body, other, gauge.first.side(UPRIGHT));
      if (!response) continue;
      const { rank } = gauge.first;
      if (!gauge.isInside || other.oneWay) {
        (this.#hits[(other.notes.metAt = met.count)] ??= new Hit()).copy(gauge.first);
        met.values[met.count] = rank;
        met.add(other);
      }
      if (response === 'trigger' || rank > hit.rank) continue;
      if (rank < hit.rank || other.order < hit.body!.order) hit.copy(gauge.first);
    }
    space.giveBack(near);
    return !!hit.body;
  }

  /** Goes as far as `look` found the way to be free, and reports the triggers and the solid. */
  advance(reportsSolid = true): void {
    const { sweep, hit } = this;
    if (this.isReporting) this.#reportTriggers();
    if (this.isReporting && reportsSolid && hit.body) this.#reportSolids(hit.body);
    if (!hit.body) {
      sweep.arrive();
      return;
    }
    for (let axis = 0; axis < 2; axis++) {
      sweep.position[axis]! += (sweep.goal[axis]! - sweep.position[axis]!) * hit.time;
      sweep.updateEdges(axis);
    }
    this.settle(hit);
  }

  /** What the mover does at `other`. A walker or a crowd's member only ever slides. */
  responseTo(other: Body): CollisionResponse | undefined {
    const response = this.body.responseTo(other, BOTTOM);
    return this.stance === UPRIGHT || !response || response === 'trigger' ? response : 'slide';
  }

  report(hit: Hit, type: Contact['type']): void {
    const { log } = this.space;
    const { normal } = hit;
    const side = hit.side(this.stance);
    const { slants } = log;
    const { bodies, count } = log.met;
    const isSlanted = normal[0] !== 0 && normal[1] !== 0;
    if (isSlanted && type !== 'trigger') {
      // A hollow in one polygon has two floors, so here each normal counts, and not each side.
      for (let i = 0; i < count; i++) {
        const alike = slants[i * 2]! * normal[0]! + slants[i * 2 + 1]! * normal[1]!;
        if (bodies[i] === hit.body && alike > 1 - 1e-9) return;
      }
      log.append(hit.body!, type, side);
    } else {
      log.add(hit.body!, type, side);
    }
    if (!isSlanted || log.met.count === count) return;
    slants[count * 2] = normal[0]!;
    slants[count * 2 + 1] = normal[1]!;
  }

  #reportTriggers(): void {
    const { hit, met } = this;
    met.sort();
    for (let i = 0; i < met.count && met.values[i]! < hit.rank; i++) {
      const other = met.bodies[i]!;
      if (!other.trigger && this.responseTo(other) !== 'trigger') continue;
      if (met.values[i]! < 0) {
        this.space.log.add(other, 'trigger', shallowestSide(this.sweep.from, other.edges));
      } else {
        this.report(this.#hitOn(other), 'trigger');
      }
    }
  }

  /** The solid that was hit, and others in line with it, such as both tiles under a foot. */
  #reportSolids(solid: Body): void {
    const { hit, met } = this;
    this.report(hit, this.responseTo(solid) ?? 'slide');
    for (let i = 0; i < met.count; i++) {
      const other = met.bodies[i]!;
      if (other === solid || Math.abs(met.values[i]! - hit.rank) > 1e-9) continue;
      const response = this.responseTo(other);
      if (!response || response === 'trigger') continue;
      const { normal } = this.#hitOn(other);
      const isInLine = normal[0] === hit.normal[0] && normal[1] === hit.normal[1];
      if (isInLine) this.report(this.#hitOn(other), response);
    }
  }

  /** Where the leg runs into one that it has met. */
  #hitOn(other: Body): Hit {
    return this.#hits[other.notes.metAt]!;
  }

  /** Takes out the rounding, so that it neither adds up nor shows on a level floor. */
  settle(hit: Hit): void {
    const { sweep, gauge } = this;
    const x = hit.normal[0]!;
    const y = hit.normal[1]!;
    gauge.aim(this.body.form, sweep.from, sweep.from);
    gauge.locate(hit.body!);
    if (!gauge.select(hit.piece)) return;
    if (x === 0 || y === 0) {
      const side = hit.side(UPRIGHT);
      const face = gauge.piece[opposite(side)]! - gauge.pieceRadius * outward(side);
      this.#surface[opposite(side)] = face;
      if (Math.abs(face - sweep.from[side]!) > 2 * gauge.tolerance) return;
      sweep.restAgainst(this.#surface, side);
      return;
    }
    gauge.measure();
    if (gauge.gap >= 0 || gauge.gap < -2 * gauge.tolerance) return;
    for (let axis = 0; axis < 2; axis++) {
      sweep.position[axis]! -= hit.normal[axis]! * gauge.gap;
      sweep.updateEdges(axis);
    }
  }
}
