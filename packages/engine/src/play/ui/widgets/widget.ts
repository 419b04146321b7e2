import { Entity, type EntityOptions, type HandlerOptions } from '../../../core/index.js';
import { placementOf } from '../../../core/seams.js';
import type { Size } from '../../../core/geometry/index.js';
import { Behavior } from '../behavior.js';
import { Counterpart } from '../../../text/seams.js';
import type { UIEvent, UIEventDetails, UIEventType } from '../event-types.js';
import { listen } from '../events.js';
import { stretch } from '../layout.js';
import { UIPlugin, type UI } from '../plugin.js';
import { DEFAULT_THEME, type Theme } from '../theme.js';
import { ARRANGE, IS_FIXED, PLUGIN, WANTED } from './hidden.js';

/** The options that all widgets share. */
export interface WidgetOptions extends EntityOptions {
  /** In pixels. Default: what its content needs. */
  width?: number;
  /** In pixels. Default: what its content needs. */
  height?: number;
}

/** An entity of a menu. It takes the size that its content needs, on each side not given one. */
export abstract class Widget extends Entity {
  /** @internal The size that it asks of a layout. */
  readonly [WANTED]: Size;
  /** @internal The sides that the game has set. */
  readonly [IS_FIXED]: Record<keyof Size, boolean>;
  /** @internal The UI of the engine that it is in. */
  [PLUGIN]: UI | undefined;

  /** @internal */
  constructor(options: WidgetOptions = {}) {
    super(options);
    this[WANTED] = { width: this.width, height: this.height };
    this[IS_FIXED] = { width: options.width !== undefined, height: options.height !== undefined };
    this.set(Behavior, { arrange: () => this[ARRANGE]() });
  }

  override get width(): number {
    return placementOf(this).width;
  }
  override set width(width: number) {
    this[IS_FIXED].width = true;
    super.width = this[WANTED].width = width;
  }

  override get height(): number {
    return placementOf(this).height;
  }
  override set height(height: number) {
    this[IS_FIXED].height = true;
    super.height = this[WANTED].height = height;
  }

  /** Listens for one of its events, until it ends. Returns a function that stops listening. */
  on<Type extends UIEventType>(
    type: Type,
    handler: (event: UIEvent<Type>) => void,
    options?: HandlerOptions,
  ): () => void {
    return listen(this, type, handler, options);
  }

  /** @internal Lays out its own parts. Returns true if that changed any size. */
  protected abstract [ARRANGE](): boolean;

  protected override engineChanged(): void {
    const before = this[PLUGIN];
    this[PLUGIN] = this.engine?.use(UIPlugin);
    // Ids are an engine's own.
    if (this[PLUGIN] !== before && this.has(Counterpart)) this.get(Counterpart)!.id = 0;
    this[PLUGIN]?.interaction.number(this);
    if (this[PLUGIN]) this[ARRANGE]();
  }
}

// What each kind of widget builds on. As methods, these would take names from a game's subclass.

/** Its engine's theme, or the default one until it is in an engine. */
export function themeOf(widget: Widget): Readonly<Theme> {
  return widget[PLUGIN]?.scaledTheme ?? DEFAULT_THEME;
}

/** Asks for the size that its content needs. Returns true if that is news. */
export function fit(widget: Widget, width: number, height: number): boolean {
  const widthChanged = fitSide(widget, 'width', width);
  return fitSide(widget, 'height', height) || widthChanged;
}

function fitSide(widget: Widget, side: keyof Size, length: number): boolean {
  if (widget[IS_FIXED][side] || widget[WANTED][side] === length) return false;
  stretch(widget, side, (widget[WANTED][side] = length));
  return true;
}

/** Adds to what it does with presses, keys and time. */
export function behave(widget: Widget, behavior: Behavior): void {
  Object.assign(widget.get(Behavior)!, behavior);
}

/** Raises an event on it that does not bubble. Outside an engine, it does nothing. */
export function emit<Type extends UIEventType>(
  widget: Widget,
  type: Type,
  details: UIEventDetails[Type],
): void {
  widget[PLUGIN]?.events.emit(widget, type, details);
}
