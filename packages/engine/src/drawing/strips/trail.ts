import { Entity, Matrix } from '../../core/index.js';
import { placeBox, placementOf } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check, checkPositive } from '../../core/support/check.js';
import { Ticker, type Clock } from '../../core/tasks/seams.js';
import { placeAsDrawn } from '../offscreen/seams.js';
import { Knot, type Path } from './path.js';
import { Strip, type StripOptions } from './strip.js';

/** The options of a {@link Trail}. */
export interface TrailOptions extends StripOptions, Partial<Pick<Trail, 'life' | 'target'>> {
  /** The share of `thickness` that it has lost at its end, from 0 to 1. Default 1. */
  taper?: number;
  /** The share of its alpha that it has lost at its end, from 0 to 1. Default 1. */
  fade?: number;
  /** True draws a curve that cuts the corners of its way. Default true. */
  smooth?: boolean;
}

/** A place that a trail's head has been, in the world or the HUD. */
interface Mark extends Point {
  /** Seconds before the end of the latest step. */
  age: number;
}

/** A strip along the way that its `x`, `y`, or its `target`, has lately come. */
export class Trail extends Strip {
  /** How long a part of it lasts, in seconds of game time. Default 0.25. */
  life: number;
  /** An entity whose center it follows. Default null: it follows its own `x`, `y`, as its parents move. */
  target: Entity | null;
  /** @internal From the newest, which is where the latest step began. Those past `count` are spare. */
  readonly '#way' = { marks: [] as Mark[], count: 0, step: -1, jumps: 0 };

  readonly #space = new Matrix();
  readonly #head = new Knot();
  /** Takes on each entity's numbers in turn. */
  readonly #standIn = placementOf(new Entity());

  constructor(options: TrailOptions = {}) {
    super({
      ...options,
      taper: options.taper ?? 1,
      fade: options.fade ?? 1,
      smooth: options.smooth ?? true,
    });
    const { life = 0.25, target = null } = options;
    check(target === null || target instanceof Entity, 'target', 'an entity or null', target);
    this.life = checkPositive(life, 'life');
    this.target = target;
    new Ticker(this, (clock) => this.#advance(clock)).start();
  }

  /** Wipes out what it has left behind. So does a `teleport` of what it follows. */
  clear(): void {
    this['#way'].count = 0;
  }

  /** @internal */
  protected override '#trace'(path: Path, renderer: Renderer): Matrix {
    const { marks, count, step, jumps } = this['#way'];
    const { moment, root } = renderer;
    if (!count || this.#hasJumped(jumps)) return root.matrix;
    const { next } = path;
    const isLost = this.#isLost();
    if (!isLost) {
      this.#locateHead(placeAsDrawn(this.#space.reset(), this.target ?? this, renderer), next);
      path.add();
    }
    // Between two steps, both of its ends are a little behind.
    let age = step === moment.step ? moment.rewind * marks[0]!.age : 0;
    const lastAge = age + this.life;
    for (let i = 0; i < count && age < lastAge; i++) {
      const mark = marks[i]!;
      const share = (i || !isLost) && mark.age > lastAge ? (lastAge - age) / (mark.age - age) : 1;
      next.x = share < 1 ? next.x + (mark.x - next.x) * share : mark.x;
      next.y = share < 1 ? next.y + (mark.y - next.y) * share : mark.y;
      path.add();
      age = mark.age;
    }
    return root.matrix;
  }

  #advance({ dt, step }: Clock): void {
    const way = this['#way'];
    const { marks } = way;
    if (this.#hasJumped(way.jumps)) this.clear();
    way.jumps = countJumps(this.target ?? this);
    if (!dt) return;
    way.step = step;
    while (way.count > 1 && marks[way.count - 2]!.age >= this.life) way.count--;

    const head = this.#head;
    const newest = way.count ? marks[0] : undefined;
    if (!this.#isLost()) this.#locateHead(this.#placeAtStart(this.target ?? this), head);
    else if (!newest) return;
    // Shorter pieces would only kink it.
    const spacing = this.thickness / 4;
    const dx = newest ? head.x - newest.x : Infinity;
    const dy = newest ? head.y - newest.y : Infinity;
    const { x, y } = this.#isLost() || dx * dx + dy * dy < spacing * spacing ? newest! : head;

    const mark = marks[way.count] ?? { x, y, age: dt };
    for (let i = way.count++; i > 0; i--) (marks[i] = marks[i - 1]!).age += dt;
    marks[0] = mark;
    mark.x = x;
    mark.y = y;
    mark.age = dt;
  }

  /** True once its target has left the game. What is left of the trail then runs out. */
  #isLost(): boolean {
    return !!this.target && !this.target.engine;
  }

  #hasJumped(jumps: number): boolean {
    return !this.#isLost() && countJumps(this.target ?? this) !== jumps;
  }

  #locateHead(space: Matrix, out: Knot): void {
    const { width, height } = placementOf(this.target ?? this);
    out.x = space.e + (space.a * width + space.c * height) / 2;
    out.y = space.f + (space.b * width + space.d * height) / 2;
  }

  /** An entity's space as this step began, so it does not matter which of the two is updated first. */
  #placeAtStart(entity: Entity | null): Matrix {
    if (!entity) return this.#space.reset();
    const space = this.#placeAtStart(entity.parent);
    const now = placementOf(entity);
    const hasMoved = now.slides && now.step === this['#way'].step;
    const then = this.#standIn.edit();
    then.x = hasMoved ? now.lastX : now.x;
    then.y = hasMoved ? now.lastY : now.y;
    then.rotation = hasMoved ? now.lastRotation : now.rotation;
    then.width = now.width;
    then.height = now.height;
    then.scaleX = now.scaleX;
    then.scaleY = now.scaleY;
    then.pivotX = now.pivotX;
    then.pivotY = now.pivotY;
    return placeBox(space, space, this.#standIn);
  }
}

function countJumps(entity: Entity | null): number {
  return entity ? placementOf(entity).teleports + countJumps(entity.parent) : 0;
}
