import type { Engine, Entity } from '../../../core/index.js';
import { distance, type Point } from '../../../core/geometry/index.js';
import { listen } from '../../../core/support/listen.js';
import { Counterpart } from '../../../text/seams.js';
import { TAP_SLOP } from '../behavior.js';
import { sendCommand } from '../interaction/commands.js';
import type { Interaction } from '../interaction/interaction.js';
import { lineage } from '../tree.js';
import type { Leftovers } from './leftovers.js';
import type { Mirror } from './mirror.js';
import { writeAttribute } from '../../../text/seams.js';

/** The keys that a text field hands on to the menu around it. */
const MENU_KEYS = ['Enter', 'Escape', 'ArrowUp', 'ArrowDown'];

/**
 * Keeps the page's focus and the game's together. Tab and taps move the page's at once, as only
 * their own events can, and the game hears of it in its next step. After a step the page follows.
 */
export class PageFocus {
  readonly #engine: Engine;
  readonly #canvas: HTMLCanvasElement;
  readonly #root: HTMLElement;
  readonly #mirror: Mirror;
  readonly #interaction: Interaction;
  /** True while the page is being made to follow, which the game need not hear of. */
  #isFollowing = false;
  #followed: Entity | null = null;
  /** A Tab key that is moving through the rest of the page, and may arrive here. */
  #outsideTab: KeyboardEvent | undefined;
  /** What a press will focus, or null for nothing, until a step has taken that press. */
  #pressed: Entity | null | undefined;
  #tap: { field: HTMLElement; start: Point } | undefined;

  constructor(
    engine: Engine,
    root: HTMLElement,
    mirror: Mirror,
    interaction: Interaction,
    leftovers: Leftovers,
  ) {
    this.#engine = engine;
    this.#canvas = engine.canvas!;
    this.#root = root;
    this.#mirror = mirror;
    this.#interaction = interaction;
    listen(engine.signal, root, 'focusin', (event: FocusEvent) => this.#onFocusIn(event));
    listen(engine.signal, root, 'focusout', (event: FocusEvent) => this.#onFocusOut(event));
    engine.on('gesture', (event) => {
      this.#outsideTab = undefined;
      if (event.type === 'keydown') this.#onKey(event as KeyboardEvent);
      else if (!leftovers.isPressOutdated) this.#onPointer(event as PointerEvent);
    });
  }

  /** Runs `write`, which may remove the focused element, and then mends the page's focus. */
  follow(write: () => void, isAfterStep: boolean): void {
    const before = this.#active;
    const wasOurs = this.#isOurs(before);
    this.#isFollowing = true;
    this.#outsideTab = undefined;
    write();
    const { current } = this.#interaction.focus.onPage;
    // The focus is never taken from the page's own controls, nor from the page around a frame.
    const isInReach = window.top === window || document.hasFocus();
    const mayMove = wasOurs || (this.#isFree(before) && current && current !== this.#followed);
    if (isInReach && mayMove && (isAfterStep || this.#active !== before))
      this.#focusOn(this.#mirror.elementOf(current) ?? this.#canvas);
    if (isAfterStep) {
      if (isInReach) this.#followed = current;
      this.#pressed = undefined;
    }
    this.#isFollowing = false;
  }

  get #active(): Element | null {
    return (this.#canvas.getRootNode() as Partial<Document>).activeElement ?? null;
  }

  #isOurs(target: EventTarget | null | undefined): boolean {
    return target === this.#canvas || !!this.#mirror.entityOf(target ?? null);
  }

  #isFree(active: Element | null): boolean {
    return !active || active === this.#canvas.ownerDocument.body;
  }

  #focusOn(element: HTMLElement): void {
    if (element !== this.#active) element.focus({ preventScroll: true });
  }

  #report(entity: Entity | null | undefined): void {
    sendCommand(this.#engine, { action: 'focus', id: entity?.get(Counterpart)?.id ?? 0 });
  }

  #onFocusIn({ target }: FocusEvent): void {
    const entity = this.#mirror.entityOf(target);
    if (this.#isFollowing || !entity) return;
    // The elements lie in reading order, so the one that Tab finds first may not be the first stop.
    const tab = this.#outsideTab;
    this.#outsideTab = undefined;
    const first =
      tab && this.#mirror.elementOf(this.#interaction.focus.nextStop(null, tab.shiftKey));
    if (first && first !== target) this.#focusOn(first);
    else this.#report(entity);
  }

  #onFocusOut({ target, relatedTarget }: FocusEvent): void {
    // When the whole window loses the focus, the element stays active and gets it back later.
    if (!this.#isFollowing && !this.#isOurs(relatedTarget) && target !== this.#active)
      this.#report(null);
  }

  #onKey(event: KeyboardEvent): void {
    const { key, code } = event;
    const entity = this.#mirror.entityOf(this.#active);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Safari ends a composition before the key that ends it, and marks that key only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (code === 'Tab' || key === 'Tab') this.#onTab(event, entity);
    else if (entity?.get(Counterpart)?.isTextField) {
      const name = key || code;
      if (!MENU_KEYS.includes(name)) return;
      event.preventDefault();
      if (!event.repeat) sendCommand(this.#engine, { action: 'key', code: name });
    } else if (entity && key === 'Enter') event.preventDefault();
  }

  #onTab(event: KeyboardEvent, from: Entity | undefined): void {
    const { focus } = this.#interaction;
    if (!this.#mirror.size) return;
    sendCommand(this.#engine, { action: 'tab' });
    const active = this.#active;
    // The browser moves the focus for a real key only.
    const isUnclaimed = !event.isTrusted && this.#isFree(active);
    if (!this.#isOurs(active) && !isUnclaimed) {
      this.#outsideTab = event;
      return;
    }
    const current = this.#pressed === undefined ? focus.current : this.#pressed;
    const stop = focus.nextStop(from ?? current, event.shiftKey);
    const next = this.#mirror.elementOf(stop);
    if (next || focus.modal) {
      event.preventDefault();
      if (next) this.#focusOn(next);
      // Beside a canvas that is not in the document, no element can take the focus.
      if (next && next !== this.#active) this.#report(stop);
      return;
    }
    // The browser goes on from whichever end of ours has the focus when this event is over.
    this.#report(null);
    this.#leaveFrom(event.shiftKey ? this.#root : this.#canvas);
  }

  /**
   * Makes an element a stop for Tab until it loses the focus. From one that is no stop, with
   * nothing after it, Chromium goes round to the document's first instead of on to the page.
   */
  #leaveFrom(end: HTMLElement): void {
    const before = end.getAttribute('tabindex');
    if (end.tabIndex < 0) {
      end.tabIndex = 0;
      end.addEventListener('blur', () => writeAttribute(end, 'tabindex', before), { once: true });
    }
    this.#focusOn(end);
  }

  /** A phone opens its keyboard only for a field that is focused inside the tap's own event. */
  #onPointer(event: PointerEvent): void {
    const { type, pointerType } = event;
    const { pointers, focus } = this.#interaction;
    const point = (): Point => this.#engine.view.fromClient({ x: event.clientX, y: event.clientY });
    if (type === 'pointerdown') {
      const start = point();
      const hit = pointers.hitsAt(start)[0];
      if (!event.button) this.#pressed = lineage(hit).find((at) => focus.canTake(at)) ?? null;
      const isField =
        !event.button && hit?.get(Counterpart)?.isTextField && focus.ownerOf(hit).canTake(hit);
      const field =
        isField && !this.#engine.touchControls?.claims?.(start) && this.#mirror.elementOf(hit);
      this.#tap = field ? { field, start } : undefined;
      if (pointerType === 'touch') return;
    }
    const tap = this.#tap;
    if (!tap) return;
    if (type === 'pointerup' && distance(point(), tap.start) > TAP_SLOP) this.#tap = undefined;
    // Its default action would give the focus back to the canvas.
    else if (type === 'mousedown') event.preventDefault();
    else this.#focusOn(tap.field);
  }
}
