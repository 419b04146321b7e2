import type { Engine } from '../../../core/index.js';
import { listen } from '../../../core/support/listen.js';
import { onAbort } from '../../../core/support/on-abort.js';
import { Reruns } from '../../../core/state/seams.js';
import { Counterpart, Language, writeAttribute } from '../../../text/seams.js';
import { sendCommand } from '../interaction/commands.js';
import type { Interaction } from '../interaction/interaction.js';
import { holdPageStill } from './hold-still.js';
import { Leftovers } from './leftovers.js';
import { Mirror } from './mirror.js';
import { Overlay, PlacedElement } from './overlay.js';
import { PageFocus } from './page-focus.js';
import { reportTouchScale } from './touch-scale.js';

/** All that the UI does to the page. It reads the game's state, and changes it only by commands. */
export class Page {
  readonly #engine: Engine;
  readonly #canvas: HTMLCanvasElement;
  readonly #interaction: Interaction;
  readonly #overlay: Overlay;
  readonly #mirror: Mirror;
  readonly #focus: PageFocus;
  readonly #announcements: HTMLElement;
  #announcedAt = -1;
  #isFresh = false;
  /** What the canvas had before the UI changed it; undefined while it is unchanged. */
  #ownCursor: string | undefined;
  #ownTabIndex: number | undefined;

  constructor(engine: Engine, canvas: HTMLCanvasElement, interaction: Interaction) {
    this.#engine = engine;
    this.#canvas = canvas;
    this.#interaction = interaction;
    this.#overlay = new Overlay(canvas, engine.view);
    const { root, layer } = this.#overlay;
    this.#mirror = new Mirror(engine, interaction.focus, layer);
    const leftovers = new Leftovers(engine, this.#mirror, interaction.pointers);
    this.#focus = new PageFocus(engine, root, this.#mirror, interaction, leftovers);
    this.#announcements = new PlacedElement(canvas.ownerDocument, 'div').element;
    Object.assign(this.#announcements.style, { width: '1px', height: '1px', overflow: 'clip' });
    this.#announcements.setAttribute('aria-live', 'polite');
    root.append(this.#announcements);
    if (engine.signal.aborted) return;
    this.#overlay.attach();
    holdPageStill(engine, root, interaction.pointers);
    reportTouchScale(engine, canvas, interaction);

    // No pointer reaches these elements, so a click on one comes from assistive technology.
    listen(engine.signal, root, 'click', ({ target }) => {
      const counterpart = this.#mirror.entityOf(target)?.get(Counterpart);
      if (counterpart?.tag === 'div') sendCommand(engine, { action: 'click', id: counterpart.id });
    });
    const reruns = engine.resource(Reruns);
    engine.on('afterstep', () => {
      if (reruns.isRacing) return;
      this.#update(true);
      this.#isFresh = true;
    });
    engine.on('beforedraw', () => {
      if (!this.#isFresh || !engine.running) this.#update(false);
      this.#isFresh = false;
    });
    onAbort(engine.signal, () => root.remove());
  }

  announce(message: string): void {
    const { step } = this.#engine.time;
    // A new node each time, so that the same message twice is read twice.
    const line = this.#canvas.ownerDocument.createElement('div');
    line.textContent = message;
    this.#announcements[step === this.#announcedAt ? 'append' : 'replaceChildren'](line);
    this.#announcedAt = step;
  }

  #update(isAfterStep: boolean): void {
    const mirror = this.#mirror;
    this.#overlay.attach();
    this.#focus.follow(() => mirror.update(isAfterStep), isAfterStep);
    // A screen reader chooses its voice by this.
    writeAttribute(this.#overlay.root, 'lang', this.#engine.resource(Language).current);
    if (mirror.size) this.#overlay.align();
    this.#showCursor(this.#interaction.pointers.cursor);
    this.#standAside(mirror.hasTabStops);
  }

  #showCursor(cursor: string): void {
    const { style } = this.#canvas;
    if (cursor) this.#ownCursor ??= style.cursor;
    const wanted = cursor || this.#ownCursor;
    if (wanted !== undefined && wanted !== style.cursor) style.cursor = wanted;
    if (!cursor) this.#ownCursor = undefined;
  }

  /** While there are widgets to stop at, the canvas itself is no stop for Tab. */
  #standAside(aside: boolean): void {
    const canvas = this.#canvas;
    if (aside === (this.#ownTabIndex !== undefined)) return;
    const own = this.#ownTabIndex;
    this.#ownTabIndex = aside ? canvas.tabIndex : undefined;
    canvas.tabIndex = own ?? -1;
  }
}
