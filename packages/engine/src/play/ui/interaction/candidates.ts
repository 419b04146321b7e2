import type { Engine, Entity, Query } from '../../../core/index.js';
import { placementVersion, pointInWorld } from '../../../core/seams.js';
import type { Point } from '../../../core/geometry/index.js';
import { Interactable } from '../components.js';
import { NO_ENTITIES, findCovering } from './hit-test.js';

/**
 * The interactables whose boxes cover a point. The last answer stands until something moves, so
 * a resting mouse costs nothing, however many there are.
 */
export class Candidates {
  readonly #engine: Engine;
  readonly #query: Query<readonly [typeof Interactable]>;
  #rows: unknown;
  #version = -1;
  /** The query's entities alone, which are quicker to go through than its rows. */
  #all = NO_ENTITIES;
  #found = NO_ENTITIES;
  /**
   * The last point, in the view and in the world, which between them decide the answer. With `x`
   * and `y` for names, V8 would keep the numbers of every rectangle as heap objects, as it does these.
   */
  readonly #asked = { viewX: NaN, viewY: NaN, worldX: NaN, worldY: NaN };
  readonly #inWorld = { x: NaN, y: NaN };

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#query = engine.world.query(Interactable);
  }

  at(point: Readonly<Point>): readonly Entity[] {
    const version = placementVersion(this.#engine);
    const { rows } = this.#query;
    const asked = this.#asked;
    const inWorld = pointInWorld(this.#engine, point, this.#inWorld);
    const isSamePlace =
      point.x === asked.viewX &&
      point.y === asked.viewY &&
      inWorld.x === asked.worldX &&
      inWorld.y === asked.worldY;
    if (isSamePlace && rows === this.#rows && version === this.#version) return this.#found;

    if (rows !== this.#rows) this.#all = rows.map(([entity]) => entity);
    this.#rows = rows;
    this.#version = version;
    asked.viewX = point.x;
    asked.viewY = point.y;
    asked.worldX = inWorld.x;
    asked.worldY = inWorld.y;
    return (this.#found = findCovering(this.#all, point));
  }
}
