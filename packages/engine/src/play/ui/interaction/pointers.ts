import type { Engine, Entity } from '../../../core/index.js';
import { coverTouchControls } from '../../../core/input/seams.js';
import { pointInWorld } from '../../../core/seams.js';
import { distance, type Point } from '../../../core/geometry/index.js';
import type { PointerChange, PointerKind } from '../../../core/input/index.js';
import { Behavior, detailsOf, type Gesture, type Press } from '../behavior.js';
import { checkDraggable } from '../checks.js';
import { DragState, Draggable, UIInteraction } from '../components.js';
import type { UIEventQueue } from '../events.js';
import { bubblePath, enclosing, isEnabled, lineage } from '../tree.js';
import { Candidates } from './candidates.js';
import { sendCommand } from './commands.js';
import { Drag, isDraggable } from './drag.js';
import type { Focus } from './focus.js';
import { NO_ENTITIES, entitiesAt, findBlocker, reached } from './hit-test.js';
import { LastPress } from './last-press.js';

interface ActivePress extends Press {
  /** All that it hit, and the enabled ones of those. */
  readonly hits: readonly Entity[];
  readonly targets: readonly Entity[];
  /** The targets that still look pressed. */
  held: readonly Entity[];
  /** What took the press for itself. */
  owner?: Entity;
  gesture?: Gesture;
}

/** The mouse, a pen or one finger. */
export interface Track {
  readonly pointerId: number;
  readonly kind: PointerKind;
  readonly point: Point;
  hovered: readonly Entity[];
  press?: ActivePress;
}

/** Turns each pointer's changes into hover, press, release, click, focus and gestures. */
export class Pointers {
  /** True when the step's next press is the second half of a double tap. */
  isSecondPress = false;
  readonly #engine: Engine;
  readonly #events: UIEventQueue;
  readonly #focus: Focus;
  readonly #isAllowed = (entity: Entity): boolean => this.#focus.allows(entity);
  readonly #candidates: Candidates;
  private readonly lastPress: LastPress;
  tracks: Track[] = [];
  private readonly withEdges: UIInteraction[] = [];

  constructor(engine: Engine, events: UIEventQueue, focus: Focus) {
    this.#engine = engine;
    this.#events = events;
    this.#focus = focus;
    this.#candidates = new Candidates(engine);
    this.lastPress = new LastPress(engine, focus);
  }

  /** The CSS cursor for what the mouse is over, or '' for none. */
  get cursor(): string {
    const entity = this.tracks.find(isNotTouch)?.hovered[0];
    if (!entity) return '';
    if (entity.get(DragState)?.isDragging) return 'grabbing';
    return isDraggable(entity) ? 'grab' : (entity.get(Behavior)?.cursor ?? 'pointer');
  }

  /** What a pointer at a point of the view would reach, front to back. */
  hitsAt(point: Readonly<Point>): readonly Entity[] {
    return reached(entitiesAt(this.#candidates.at(point), point, this.#focus.modal));
  }

  /** True if a press at a point of the view would be kept from the game. */
  isTakenAt(point: Readonly<Point>): boolean {
    return !!this.#focus.modal || !!findBlocker(this.hitsAt(point));
  }

  /**
   * Between steps, tells the next one that its press is the second half of a double tap. Returns
   * whether that is known already to be meant for a screen that has gone.
   */
  expectSecondPress(point: Readonly<Point>): boolean {
    sendCommand(this.#engine, { action: 'again' });
    const isOutdated = this.lastPress.isOutdated(this.hitsAt(point)[0]);
    // Until the next step, so that a button that a dialog has just uncovered is not pressed.
    if (isOutdated) coverTouchControls(this.#engine, true);
    return isOutdated;
  }

  clearEdges(): void {
    this.isSecondPress = false;
    while (this.withEdges.length) {
      const state = this.withEdges.pop()!;
      state.justPressed = state.justReleased = false;
    }
  }

  apply({ action, id: pointerId, kind, x, y, button }: PointerChange): void {
    let track = this.tracks.find((other) => other.pointerId === pointerId);
    if (!track) this.tracks.push((track = { pointerId, kind, point: { x, y }, hovered: [] }));
    const isLost = action === 'cancel' || action === 'leave';
    if (!isLost) {
      Object.assign(track.point, { x, y });
      this.#follow(track);
    }
    if (isLost || (action !== 'move' && !button)) this.#release(track, action !== 'up');
    if (action === 'down' && !button) this.#press(track);
    else if (action === 'down' && this.#isOverMenu(track.point))
      this.#engine.input.consumePointer(pointerId, button);
    if (isLost || (action === 'up' && kind === 'touch')) {
      this.tracks = this.tracks.filter((other) => other !== track);
      this.#hover(track, NO_ENTITIES);
    }
  }

  /** Entities and the camera move under pointers that keep still. */
  update(): void {
    const tracks = this.tracks;
    for (let i = 0; i < tracks.length; i++) this.#follow(tracks[i]!);
  }

  /** What the wheel would scroll at a point of the view, innermost first. */
  scrollersAt(point: Readonly<Point>): Entity[] {
    return enclosing(this.hitsAt(point)[0]).filter(
      (entity) => entity.get(Behavior)?.wheel && isEnabled(entity),
    );
  }

  wheel(x: number, y: number): void {
    const { pointer, wheel } = this.#engine.input;
    const point = this.tracks.find(isNotTouch)?.point ?? pointer;
    if (this.#isOverMenu(point)) wheel.x = wheel.y = 0;
    const scrolled = this.scrollersAt(point).find((entity) => entity.get(Behavior)!.wheel!(x, y));
    for (const { press } of this.tracks)
      if (press?.hits.some((hit) => scrolled?.contains(hit))) press.isClick = false;
  }

  /** A plain entity on the stage is part of the game, which may want its wheel and right button. */
  #isOverMenu(point: Readonly<Point>): boolean {
    const blocker = findBlocker(this.hitsAt(point));
    return !!this.#focus.modal || !!blocker?.inHud || lineage(blocker).some(isWidget);
  }

  #follow(track: Track): void {
    const hits = this.hitsAt(track.point);
    this.#hover(track, hits.length ? hits.filter(this.#isAllowed) : hits);
    const { press } = track;
    if (!press) return;
    this.#hold(press, this.#isAllowed);
    this.#steer(press);
  }

  #hover(track: Track, hovered: readonly Entity[]): void {
    const before = track.hovered;
    if (!before.length && !hovered.length) return;
    track.hovered = hovered;
    const announce = (entity: Entity, type: 'hover_enter' | 'hover_exit'): void => {
      stateOf(entity).hovered = this.tracks.some((other) => other.hovered.includes(entity));
      this.#events.emit(entity, type, detailsOf(track));
    };
    for (const entity of before) if (!hovered.includes(entity)) announce(entity, 'hover_exit');
    for (const entity of hovered) if (!before.includes(entity)) announce(entity, 'hover_enter');
  }

  #press(track: Track): void {
    const { pointerId, kind, point } = track;
    const hits = this.hitsAt(point);
    const isOutdated = this.isSecondPress && this.lastPress.isOutdated(hits[0]);
    this.isSecondPress = false;
    if (isOutdated) return this.#engine.input.consumePointer(pointerId, 0);
    this.lastPress.remember(hits[0]);
    const targets = hits.filter(this.#isAllowed);
    targets.flatMap(bubblePath).forEach(checkDraggable);
    const press = (track.press = {
      pointerId,
      kind,
      point,
      start: { ...point },
      startInWorld: pointInWorld(this.#engine, point),
      hits,
      targets,
      held: targets,
      isClick: true,
    });
    if (this.#focus.modal || findBlocker(hits)) this.#engine.input.consumePointer(pointerId, 0);
    for (const entity of targets) this.#markEdge(entity, 'justPressed').pressed = true;
    this.#focus.isDrawn = false;
    // A finger may yet turn out to scroll, which must not open the phone's keyboard.
    if (kind !== 'touch' || !targets.length) this.#focusAmong(targets);
    this.#events.bubble(targets, 'press', detailsOf(press));
    this.#steer(press);
  }

  #release(track: Track, cancelled: boolean): void {
    const { press, hovered } = track;
    if (!press) return;
    track.press = undefined;
    this.#hold(press, () => false);
    for (const entity of press.targets) this.#markEdge(entity, 'justReleased');
    const details = detailsOf(press);
    this.#events.bubble(press.targets, 'release', { ...details, cancelled });
    press.gesture?.end?.(cancelled);
    const clicked = press.targets.filter((entity) => hovered.includes(entity));
    if (cancelled || !press.isClick || !clicked.length) return;
    if (press.kind === 'touch') this.#focusAmong(clicked);
    this.#events.bubble(clicked, 'click', details);
  }

  /** Offers the press around until something takes it, and from then on lets that follow it. */
  #steer(press: ActivePress): void {
    if (!press.owner) this.#offer(press);
    const { gesture, owner } = press;
    if (!gesture) return;
    if (this.#focus.allows(owner!) && (gesture.canGoOn?.() ?? true)) return gesture.move();
    press.gesture = undefined;
    gesture.end?.(true);
  }

  #offer(press: ActivePress): void {
    for (const hit of press.hits) {
      const path = press.targets.includes(hit) ? bubblePath(hit) : NO_ENTITIES;
      for (const entity of enclosing(hit)) {
        if (!this.#focus.allows(entity)) continue;
        // A second finger on what is being dragged, slid or scrolled does nothing.
        const isBusy = this.tracks.some(
          ({ press: other }) => other?.gesture && other.owner === entity,
        );
        if (isBusy) press.isClick = false;
        else if (path.includes(entity) && isDraggable(entity)) {
          if (distance(press.start, press.point) <= entity.get(Draggable)!.dragThreshold) return;
          press.gesture = new Drag(entity, press, this.#events, this.#focus);
        } else press.gesture = entity.get(Behavior)?.grab?.(press);
        if (!press.gesture && !isBusy) continue;
        press.owner = entity;
        this.#hold(press, (target) => target === entity);
        return;
      }
    }
  }

  /** Lets go of the pressed look of those targets that `keeps` turns down. */
  #hold(press: ActivePress, keeps: (entity: Entity) => boolean): void {
    const before = press.held;
    press.held = before.filter(keeps);
    for (const entity of before)
      stateOf(entity).pressed = this.tracks.some((track) => track.press?.held.includes(entity));
  }

  #markEdge(entity: Entity, edge: 'justPressed' | 'justReleased'): UIInteraction {
    const state = stateOf(entity);
    state[edge] = true;
    this.withEdges.push(state);
    return state;
  }

  #focusAmong(entities: readonly Entity[]): void {
    const focus = this.#focus;
    const entity = entities.flatMap(lineage).find((at) => {
      const owner = focus.ownerOf(at);
      return at !== owner.modal && owner.canTake(at);
    });
    focus.pointAt(entity ?? focus.findRest(), false);
  }
}

function stateOf(entity: Entity): UIInteraction {
  return entity.get(UIInteraction) ?? entity.set(UIInteraction).get(UIInteraction)!;
}

function isWidget(entity: Entity): boolean {
  return entity.has(Behavior);
}

function isNotTouch({ kind }: Track): boolean {
  return kind !== 'touch';
}
