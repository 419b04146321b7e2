import type { EntityOptions } from '../../../core/index.js';
import { check, checkFinite } from '../../../core/support/check.js';
import { Focusable, Interactable } from '../components.js';
import { PLUGIN } from './hidden.js';
import { Widget } from './widget.js';

/** The options that all controls share. */
export interface ControlOptions extends EntityOptions {
  /** Default true. */
  enabled?: boolean;
  /** See `Focusable`. Default 0. */
  tabIndex?: number;
  /** False never takes the keys, as suits a button that is shown during play. Default true. */
  focusable?: boolean;
}

/** A widget that the player works. */
export abstract class Control extends Widget {
  /** What a screen reader calls it. At first this is the entity's `name` too. */
  label: string;

  /** @internal */
  constructor(label: string, options: ControlOptions) {
    super(options);
    const { enabled = true, tabIndex = 0, focusable = true } = options;
    this.label = checkLabel(label);
    this.name ||= label;
    this.set(Interactable, { enabled });
    if (focusable) this.set(Focusable, { tabIndex: checkFinite(tabIndex, 'tabIndex') });
  }

  /** Short for its `Interactable`'s field. Default true. */
  get enabled(): boolean {
    return this.get(Interactable)?.enabled ?? false;
  }
  set enabled(enabled: boolean) {
    this.set(Interactable, { ...this.get(Interactable), enabled });
  }

  /** True while it has the keyboard's focus. */
  get isFocused(): boolean {
    return this.get(Focusable)?.isFocused ?? false;
  }

  /** Takes the keyboard's focus: now, or if it is in no engine yet, once it is. */
  focus(): void {
    if (!this.has(Focusable)) return;
    if (this[PLUGIN]) this[PLUGIN].focus(this);
    else this.get(Focusable)!.isFocused = true;
  }
}

export function checkLabel(label: string): string {
  check(typeof label === 'string', 'The label', 'a string, given before any options', label);
  return label;
}
