// The broad phase: finds what lies near a box or its path, among added boxes and sources alike.
// It holds only caches and scratch space: what lasts is in `WorldState`.

import type { Rect } from '../../core/geometry/index.js';
import { Body, BodyList } from './body.js';
import { ContactLog } from './contact-log.js';
import type { EdgeReader } from './each-edge.js';
import {
  RELATIVE_TOLERANCE,
  TOLERANCE,
  checkIsBox,
  checkRect,
  createEdges,
  overlaps,
  type Edges,
} from './edges.js';
import { formOf, type Solver } from './form.js';
import { Passages } from './passages.js';
import { Pose } from './pose.js';
import { Recent, mix } from './recent.js';
import { SourceBox } from './source-box.js';
import { SpatialHash } from './spatial-hash.js';
import { Sweep } from './sweep.js';
import type { BoxSource, ColliderOptions, StaticBox } from './types.js';
import type { WorldState } from './world-state.js';

/** Sources are asked along a long path in pieces, in pixels, and not for its whole rectangle. */
const PIECE_LENGTH = 256;
/** Far along, a piece is this fraction of the way so far, so that any path ends soon. */
const PIECE_GROWTH = 1 / 8;
const MAX_SOURCE_BOXES = 250_000;
/** Boxes of sources come after all added boxes. */
const FIRST_SOURCE_ORDER = 0x3f000000;

export class Space {
  readonly state: WorldState;
  // What every kind of move works with. Having them here spares a lone outline their code.
  readonly log = new ContactLog();
  readonly sweep = new Sweep();
  readonly passages: Passages;
  /** Scratch space for `updateDrop`. */
  readonly dropEdges = createEdges();
  /** The code for shapes, which the first shape brings along. */
  solver: Solver | undefined;
  /** Set by a search that finds a shape. */
  metShape = false;
  moving = false;
  /** Made by the first `eachEdge`. */
  edgeReader: EdgeReader | undefined;
  readonly #hash: SpatialHash;
  /** The revision that the hash holds. It only counts up, so no earlier state can have the same. */
  #revision = 0;
  /** Stands in for a box that moves without having been added. */
  readonly #visitor = new Body({ x: 0, y: 0, width: 0, height: 0 }, 0, {});
  #lastAskedFor = this.#visitor;
  /** Bodies for the boxes that sources reported lately, so that a tile is not made every step. */
  readonly #sourceBodies = new Recent<Body>();
  readonly #lists: (BodyList | undefined)[] = [];
  #spareLists = 0;
  #lastSourceId = 0;
  readonly #pose = new Pose();

  // The search in progress, for `#report`, which a source calls with nothing but a box.
  #searchId = 0;
  #found = new BodyList();
  #foundLimit = 0;
  #source: BoxSource | undefined;
  #from = createEdges();
  #to = this.#from;
  readonly #area = createEdges();
  readonly #areaRect = new Area();
  readonly #reported = createEdges();

  constructor(state: WorldState, cellSize: number) {
    this.state = state;
    this.passages = new Passages(state);
    this.#hash = new SpatialHash(cellSize);
  }

  /** A body that has been checked and measured, and is not yet in the world. */
  createBody(box: Rect, id: number, options: ColliderOptions): Body {
    const body = new Body(box, id, options);
    this.solver ??= body.form?.createSolver(this);
    if (body.placement) this.locate(body, body.edges);
    else body.measure();
    return body;
  }

  insert(body: Body): void {
    this.#checkHash();
    this.state.bodies.set(body.box, body);
    body.follow(this.state);
    this.#hash.place(body);
    this.state.revision = ++this.#revision;
  }

  remove(body: Body): void {
    this.#checkHash();
    this.state.bodies.delete(body.box);
    body.stopFollowing();
    body.notes.level!.remove(body);
    body.carrier = body.notes.follower = undefined;
    this.state.revision = ++this.#revision;
  }

  /** The body that `box` was added with, or else one that stands in for it until the next call. */
  bodyOf(box: Rect): Body {
    this.catchUp();
    // Games go through their boxes in the same order each step, and a guess is cheaper than a map.
    const { notes } = this.#lastAskedFor;
    const guess = notes.follower;
    const body = guess?.notes.level && guess.box === box ? guess : this.state.bodies.get(box);
    if (body) return (this.#lastAskedFor = notes.follower = body);

    checkIsBox(box, 'box');
    const visitor = this.moving ? new Body(box, 0, {}) : this.#visitor;
    visitor.standFor(box);
    visitor.memory = this.state.visitors.get(box);
    return visitor;
  }

  /** Reads the entities that have changed. One whose numbers are bad stays stale, and throws again. */
  catchUp(): void {
    this.#checkHash();
    const { stale } = this.state;
    while (stale.count > 0) this.refresh(stale.bodies[stale.count - 1]!);
  }

  /** Builds the hash anew if the state has been put back to an earlier one. */
  #checkHash(): void {
    if (this.state.revision === this.#revision) return;
    this.state.keepDecorations(this.#hash.bodies);
    this.#hash.rebuild(this.state.bodies.values());
    this.state.revision = ++this.#revision;
  }

  /** Reads the box of `body` again. */
  refresh(body: Body): void {
    this.locate(body, body.edges);
    this.#refile(body);
  }

  /** Puts the box of `body` where the sweep has come to. */
  store(body: Body): void {
    this.sweep.write(body);
    this.sweep.place(body.edges);
    this.#refile(body);
  }

  /** Sets `edges` to where the box of `body` is now. */
  locate(body: Body, edges: Edges): void {
    this.#pose.read(body);
    this.#pose.place(edges);
  }

  checkIsStill(): void {
    if (this.moving) throw new Error('A filter or response cannot move a box: use the contacts.');
  }

  /** Bounds the cache of tiles. Within a move a tile must stay one body, so this waits until it ends. */
  trim(): void {
    if (!this.moving) this.#sourceBodies.trim();
  }

  /** Takes note of new edges, unless `body` is not in the world. */
  #refile(body: Body): void {
    body.markFresh();
    if (!body.notes.level) return;
    this.#hash.place(body);
    this.state.revision = ++this.#revision;
  }

  /** Lends an empty list. Filters may search too, so each user needs its own. */
  borrow(): BodyList {
    const list = this.#spareLists > 0 ? this.#lists[--this.#spareLists]! : new BodyList();
    list.count = 0;
    return list;
  }

  giveBack(list: BodyList): void {
    this.#lists[this.#spareLists++] = list;
  }

  /** Lends a list of all that a box may touch on its straight way between two places. */
  search(from: Edges, to: Edges, except?: Body, withSources = true, withTriggers = true): BodyList {
    this.catchUp();
    const found = (this.#found = this.borrow());
    this.#searchId++;
    if (except) except.notes.foundIn = this.#searchId;
    this.#from = from;
    this.#to = to;
    this.#coverPiece(0, 1);
    this.#hash.search(this.#area, found, this.#searchId, withTriggers);
    if (withSources && this.state.sources.length > 0) this.#searchSources();
    for (let i = 0; this.solver && i < found.count; i++) this.metShape ||= !!found.bodies[i]!.form;
    return found;
  }

  /** Sets the area to a little more than the box sweeps between two fractions of its path. */
  #coverPiece(pieceStart: number, pieceEnd: number): void {
    for (let side = 0; side < 4; side++) {
      const from = this.#from[side]!;
      const travel = this.#to[side]! - from;
      const start = from + travel * pieceStart;
      const end = from + travel * pieceEnd;
      const edge = side < 2 ? Math.min(start, end) : Math.max(start, end);
      const margin = 2 * (TOLERANCE + (Math.abs(from) + Math.abs(edge)) * RELATIVE_TOLERANCE);
      this.#area[side] = side < 2 ? edge - margin : edge + margin;
    }
  }

  #searchSources(): void {
    const area = this.#area;
    const rect = this.#areaRect;
    // A path along one axis fills its rectangle, so only the shorter extent calls for pieces.
    const extent = Math.min(
      Math.abs(this.#to[0] - this.#from[0]),
      Math.abs(this.#to[1] - this.#from[1]),
    );
    this.trim();
    this.#foundLimit = this.#found.count + MAX_SOURCE_BOXES;
    for (let start = 0, end; start < 1; start = end) {
      end = Math.min(start + Math.max(PIECE_LENGTH / extent, start * PIECE_GROWTH), 1);
      this.#coverPiece(start, end);
      rect.x = area[0];
      rect.y = area[1];
      rect.width = area[2] - area[0];
      rect.height = area[3] - area[1];
      for (let i = 0; i < this.state.sources.length; i++) {
        this.#source = this.state.sources[i]!;
        this.#source.boxesIn(rect, this.#report);
      }
    }
  }

  readonly #report = (box: Readonly<StaticBox>): void => {
    const edges = this.#reported;
    edges[0] = box.x;
    edges[1] = box.y;
    edges[2] = edges[0] + box.width;
    edges[3] = edges[1] + box.height;
    if (!(edges[2] >= edges[0] && edges[3] >= edges[1])) checkRect(box, "A source's box");
    if (!overlaps(edges, this.#area) || this.#isBesidePath(edges)) return;
    const body = this.#bodyOfSourceBox(box);
    if (body.notes.foundIn === this.#searchId) return;
    body.notes.foundIn = this.#searchId;
    // Not its id, which tells when some query first saw it.
    body.order = FIRST_SOURCE_ORDER + this.#found.count;
    this.#found.add(body);
    if (this.#found.count > this.#foundLimit) {
      throw new Error(
        `A move or query met over ${MAX_SOURCE_BOXES} boxes of a source: use a smaller box.`,
      );
    }
  };

  /** Whether `edges` lies clear to one side of a slanting path. */
  #isBesidePath(edges: Edges): boolean {
    const from = this.#from;
    const slope = (this.#to[1] - from[1]) / (this.#to[0] - from[0]);
    if (slope === 0 || !Number.isFinite(slope)) return false;
    // How far the mover has come down when it reaches the box's column, and when it leaves it.
    const first = (edges[0] - from[2] - 1) * slope;
    const last = (edges[2] - from[0] + 1) * slope;
    return (
      from[3] + Math.max(first, last) + 1 < edges[1] ||
      from[1] + Math.min(first, last) - 1 > edges[3]
    );
  }

  #bodyOfSourceBox(box: Readonly<StaticBox>): Body {
    const edges = this.#reported;
    const source = this.#source!;
    const { oneWay = false, trigger = false, shape } = box;
    const form = shape && formOf(shape);
    let hash = this.state.sources.indexOf(source) * 4 + (oneWay ? 2 : 0) + (trigger ? 1 : 0);
    if (form) hash = mix(hash, form.hash);
    for (let side = 0; side < 4; side++) hash = mix(mix(hash, side), (edges[side]! * 256) | 0);

    const known = this.#sourceBodies.get(hash);
    if (known?.oneWay === oneWay && known.trigger === trigger && known.form === form) {
      const copy = known.box as SourceBox;
      const hasSameCorner = copy.x === edges[0] && copy.y === edges[1];
      const hasSameSize = copy.x + copy.width === edges[2] && copy.y + copy.height === edges[3];
      if (hasSameCorner && hasSameSize && copy.source === source && copy.tag === box.tag)
        return known;
    }
    const copy = Object.freeze(new SourceBox(box, source));
    const body = this.createBody(copy, --this.#lastSourceId, { oneWay, trigger, shape });
    return this.#sourceBodies.keep(hash, body, 2);
  }
}

/** A class of its own, so that its fractions do not change how a game's plain boxes are stored. */
class Area implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}
