import { check, checkFinite } from '../../../core/support/check.js';
import type { Words } from '../../../text/index.js';
import { isWords, nameOf } from '../../../text/seams.js';
import { Focusable, Interactable } from '../components.js';
import { PLUGIN } from './hidden.js';
import { Widget, type WidgetOptions } from './widget.js';

/** The options that all controls share. */
export interface ControlOptions extends WidgetOptions {
  /** For `findEntityByName` and for debugging. Default: the label. */
  name?: string;
  /** In pixels. Default 44, the theme's `controlHeight`, unless its content needs another. */
  height?: number;
  /** Default true. */
  enabled?: boolean;
  /** See `Focusable`. Default 0. */
  tabIndex?: number;
  /** False never takes the keys, as suits a button that is shown during play. Default true. */
  focusable?: boolean;
}

/**
 * A widget that the player works.
 *
 * Events: `press`, `release`, `click`, `hover_enter`, `hover_exit`, `focus`, `blur`.
 */
export abstract class Control extends Widget {
  /** @internal */
  '#label': Words;

  /** @internal */
  constructor(label: Words, options: ControlOptions) {
    super(options);
    const { enabled = true, tabIndex = 0, focusable = true } = options;
    this['#label'] = checkLabel(label);
    this.name ||= nameOf(label);
    this.set(Interactable, { enabled });
    if (focusable) this.set(Focusable, { tabIndex: checkFinite(tabIndex, 'tabIndex') });
  }

  /** What a screen reader calls it, read back as plain text. At first it is the `name` too. */
  get label(): string {
    return String(this['#label']);
  }
  set label(label: Words) {
    this['#label'] = label;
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

export function checkLabel(label: Words): Words {
  check(isWords(label), 'The label', 'a string, given before any options', label);
  return label;
}
