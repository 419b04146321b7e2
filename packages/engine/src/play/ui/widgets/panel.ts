import type { Renderer } from '../../../core/graphics/index.js';
import { Interactable } from '../components.js';
import { INSET } from './hidden.js';
import { NineSlice, type NineSliceArt } from './nine-slice.js';
import { fill, traceBox } from './paint.js';
import { Stack, type StackOptions } from './stack.js';
import { behave, themeOf } from './widget.js';

/** The options of a {@link Panel}. */
export interface PanelOptions extends StackOptions, Partial<Pick<Panel, 'color'>> {
  /** Drawn in place of the color. Default: with no `color`, the theme's. */
  art?: NineSliceArt;
  /** Across the column; only widgets stretch. Default 'stretch'. */
  align?: Stack['align'];
}

/**
 * A column on a background, which keeps presses from what lies behind it.
 *
 * Events: `press`, `release`, `click`, `hover_enter`, `hover_exit`.
 */
export class Panel extends Stack {
  /** A CSS color. Default null: the theme's. */
  color: string | null;
  readonly #art: NineSlice | undefined;

  constructor(options: PanelOptions = {}) {
    super('y', options);
    this.color = options.color ?? null;
    this.#art = options.art && new NineSlice(options.art);
    this.set(Interactable);
    behave(this, { cursor: '' });
  }

  override paint(renderer: Renderer): void {
    if (!renderer.isVisible()) return;
    const { width, height } = this;
    const theme = themeOf(this);
    const art = this.#art ?? (this.color ? null : theme.panelArt);
    if (art) return art.paint(renderer, this);
    const ctx = traceBox(renderer, 0, 0, width, height, theme.cornerRadius * 1.5);
    fill(renderer, ctx, this.color ?? theme.panelColor);
  }

  /** @internal */
  protected override get [INSET](): number {
    return this.padding ?? themeOf(this).padding;
  }
}
