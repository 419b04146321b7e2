import type { Component, Engine, Entity, Plugin, Query } from '../../../core/index.js';
import { engineComponent, hook } from '../../../core/seams.js';
import { distance } from '../../../core/geometry/index.js';
import type { InputChange } from '../../../core/input/index.js';
import { TAP_SLOP } from '../behavior.js';
import type { Focus } from '../interaction/focus.js';
import type { Interaction } from '../interaction/interaction.js';
import type { Track } from '../interaction/pointers.js';
import { UIPlugin } from '../plugin.js';

/** Seconds for which a finger must rest, and for which the tooltip stays once it has lifted. */
const LONG_PRESS = 0.5;
const LINGER = 1.5;
/** Seconds after one tooltip has gone in which the next shows at once. */
const WARMTH = 0.3;

/** The state of one `Tooltip`, whose parent is what it describes. */
export interface Tip {
  /** The last step in which a player attended to it. */
  attendedAt: number;
  /** Seconds of attention so far, and those of a finger that rests on it. */
  waited: number;
  held: number;
  /** Seconds for which it still shows after a long press. */
  lingers: number;
  /** True from a press or Escape until the attention moves on. */
  isDismissed: boolean;
  /** Called in each step, with whether it is to be seen. */
  show?(isShown: boolean): void;
}
export const Tip: Component<Tip> = /* @__PURE__ */ engineComponent('Tip', {
  attendedAt: -1,
  waited: 0,
  held: 0,
  lingers: 0,
  isDismissed: false,
});

type Tooltip = Entity & { readonly delay: number };

/** Decides which tooltips show: at most one for the pointer and the keyboard, and one for each further player. */
class Attention {
  private pointed: Tip | undefined;
  private focused: Tip | undefined;
  /** True if the pointer came to its tooltip later than the focus did. */
  private followsPointer = false;
  private warmth = 0;
  readonly #engine: Engine;
  readonly #interaction: Interaction;
  readonly #tips: Query<readonly [typeof Tip]>;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#interaction = engine.use(UIPlugin).interaction;
    this.#tips = engine.world.query(Tip);
    hook(engine, 'stepWidgets', () => this.#step());
  }

  #step(): void {
    const { focus, pointers } = this.#interaction;
    const { step, realDt } = this.#engine.time;
    let pointed: Tip | undefined;
    let touched: Tip | undefined;
    for (let i = 0; i < pointers.tracks.length; i++) {
      const track = pointers.tracks[i]!;
      const tip = this.#tipOf(pointers.hitsAt(track.point)[0]);
      if (track.kind !== 'touch') pointed ??= tip;
      else if (tip && !touched && this.#hold(tip, track)) touched = tip;
      if (tip && track.press) tip.isDismissed = true;
    }
    const focused = this.#tipAtFocus(focus);
    if (focused && focused !== this.focused) this.followsPointer = false;
    if (pointed && pointed !== this.pointed) this.followsPointer = true;
    this.pointed = pointed;
    this.focused = focused;
    const first = this.followsPointer ? (pointed ?? focused) : (focused ?? pointed);
    if (first) first.attendedAt = step;
    const seats = focus.seats.rows;
    for (let i = 0; i < seats.length; i++) {
      const tip = this.#tipAtFocus(seats[i]![1].focus);
      if (tip) tip.attendedAt = step;
    }

    const { frame } = this.#engine.input;
    const isEscaped = frame.some(isEscape);
    const endsLingering = isEscaped || frame.some(isPress);
    const isWarm = this.warmth > 0;
    this.warmth = Math.max(0, this.warmth - realDt);
    const { rows } = this.#tips;
    for (let i = 0; i < rows.length; i++) {
      const tip = rows[i]![1];
      const isAttended = tip.attendedAt === step;
      const { delay } = rows[i]![0] as Tooltip;
      tip.waited = !isAttended ? 0 : isWarm && !tip.waited ? delay + realDt : tip.waited + realDt;
      tip.isDismissed = isAttended && (tip.isDismissed || isEscaped);
      if (tip !== touched) tip.held = 0;
      tip.lingers =
        tip.held >= LONG_PRESS ? LINGER : endsLingering ? 0 : Math.max(0, tip.lingers - realDt);
      const isDue = isAttended && !tip.isDismissed && tip.waited >= delay;
      if (isDue && tip === first) this.warmth = WARMTH;
      tip.show!(isDue || tip.lingers > 0);
    }
  }

  /** Counts a finger's rest. True while it rests, and neither drags nor scrolls. */
  #hold(tip: Tip, { press }: Track): boolean {
    if (!press || distance(press.start, press.point) > TAP_SLOP) return false;
    tip.held += this.#engine.time.realDt;
    // The player asked what it is, and not to use it.
    if (tip.held >= LONG_PRESS) press.isClick = false;
    return true;
  }

  #tipAtFocus({ current, isDrawn, isCovered }: Focus): Tip | undefined {
    return isDrawn && !isCovered ? this.#tipOf(current) : undefined;
  }

  /** That of the entity, or else of its nearest ancestor that has one. */
  #tipOf(entity: Entity | null | undefined): Tip | undefined {
    const { rows } = this.#tips;
    // What is raised, such as a dialog or an open list, is no part of its parent to the eye.
    for (let at = entity; at; at = at.raised ? null : at.parent)
      for (let i = 0; i < rows.length; i++) if (rows[i]![0].parent === at) return rows[i]![1];
    return undefined;
  }
}

export const AttentionPlugin: Plugin<object> = {
  '#side': 'local',
  install: (engine) => new Attention(engine),
};

function isEscape(change: InputChange): boolean {
  return change.type === 'key' && change.down && change.code === 'Escape';
}

function isPress(change: InputChange): boolean {
  return change.type === 'pointer' && change.action === 'down';
}
