import { Entity } from '../../../core/index.js';
import { check, checkNotNegative, checkPositive } from '../../../core/support/check.js';
import type { Words } from '../../../text/index.js';
import { Counterpart, checkWords, writeRole } from '../../../text/seams.js';
import { Behavior } from '../behavior.js';
import { Draggable, Focusable, Interactable } from '../components.js';
import { isLive } from '../tree.js';
import { AttentionPlugin, Tip } from './attention.js';
import { Bubble, type TooltipSide } from './bubble.js';

/** The options of a {@link Tooltip}. */
export type TooltipOptions = Partial<Pick<Tooltip, 'name' | 'side' | 'delay' | 'maxWidth'>>;

const SIDES = ['above', 'below', 'left', 'right'];

/**
 * Explains its parent, to a pointer or a focus that rests there, a long press or a screen reader:
 * `button.add(new Tooltip('Saves the game'))`. It takes no room itself, and no press.
 */
export class Tooltip extends Entity {
  /** It goes to the opposite side if only that has the room. Default 'above'. */
  side: TooltipSide;
  /** Seconds for which a pointer or the focus must rest. Default 0.5. */
  delay: number;
  /** Lines wrap at this many pixels. Default null: 1.25 times the theme's `controlWidth`. */
  maxWidth: number | null;
  /** @internal */
  '#text': Words;
  /** @internal The parent that has been made ready for it. */
  '#owner': Entity | null = null;
  /** @internal */
  '#bubble': Bubble | undefined;

  constructor(text: Words, options: TooltipOptions = {}) {
    const { name, side = 'above', delay = 0.5, maxWidth = null } = options;
    super({ name, visible: false });
    check(SIDES.includes(side), 'side', `one of ${SIDES.join(', ')}`, side);
    this['#text'] = checkWords(text, "A tooltip's text");
    this.side = side;
    this.delay = checkNotNegative(delay, 'delay');
    this.maxWidth = maxWidth === null ? null : checkPositive(maxWidth, 'maxWidth');
    this.set(Tip, { show: (isShown) => this.#show(isShown) });
  }

  /** What it says, read back as plain text. With '' it does not show. */
  get text(): string {
    return String(this['#text']);
  }
  set text(text: Words) {
    this['#text'] = checkWords(text, "A tooltip's text");
  }

  /** True while the player can see it. */
  get isShown(): boolean {
    return !!this['#bubble'];
  }

  protected override engineChanged(): void {
    this.#show(false);
    this.engine?.use(AttentionPlugin);
  }

  #show(isDue: boolean): void {
    const { parent, engine } = this;
    if (parent !== this['#owner']) this.#describe((this['#owner'] = parent));
    if (isDue && this['#text'] !== '' && isLive(parent!)) {
      // The game may have emptied the HUD.
      if (!this['#bubble']?.engine) this['#bubble'] = engine!.hud.add(new Bubble(this));
    } else if (this['#bubble']) {
      this['#bubble'].destroy();
      this['#bubble'] = undefined;
    }
  }

  /** Lets pointers and screen readers find a parent that they had no reason to. */
  #describe(owner: Entity | null): void {
    if (!owner) return;
    if (!owner.has(Interactable) && !owner.has(Draggable)) {
      owner.set(Interactable, { blockRaycast: false });
      if (owner.has(Behavior)) owner.get(Behavior)!.cursor ??= 'help';
    }
    if (!owner.has(Counterpart)) {
      const describe = (element: HTMLElement): void =>
        writeRole(element, owner.has(Focusable) ? 'button' : 'group', owner.name);
      owner.set(Counterpart, { describe });
    }
    owner.get(Counterpart)!.description = () => (this.parent === owner ? this.text : '');
  }
}
