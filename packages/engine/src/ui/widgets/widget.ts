import { Entity, type EntityOptions, type HandlerOptions } from '../../core/index.js';
import { placementOf } from '../../core/seams.js';
import type { Size } from '../../geometry/index.js';
import { Behavior, Counterpart } from '../behavior.js';
import type { UIEvent, UIEventDetails, UIEventType } from '../event-types.js';
import { listen } from '../events.js';
import { stretch } from '../layout.js';
import { UIPlugin, type UI } from '../plugin.js';
import { DEFAULT_THEME, type Theme } from '../theme.js';

/** An entity of a menu. It takes the size that its content needs, on each side not given one. */
export abstract class Widget extends Entity {
  /** @internal The size that it asks of a layout. */
  readonly wanted: Size;
  /** @internal The sides that the game has set. */
  readonly isFixed: Record<keyof Size, boolean>;
  /** @internal */
  protected ui: UI | undefined;

  /** @internal */
  constructor(options: EntityOptions = {}) {
    super(options);
    this.wanted = { width: this.width, height: this.height };
    this.isFixed = { width: options.width !== undefined, height: options.height !== undefined };
    this.set(Behavior, { arrange: () => this.arrange() });
  }

  override get width(): number {
    return placementOf(this).width;
  }
  override set width(width: number) {
    this.isFixed.width = true;
    super.width = this.wanted.width = width;
  }

  override get height(): number {
    return placementOf(this).height;
  }
  override set height(height: number) {
    this.isFixed.height = true;
    super.height = this.wanted.height = height;
  }

  /** Listens for one of its events, until it ends. Returns a function that stops listening. */
  on<Type extends UIEventType>(
    type: Type,
    handler: (event: UIEvent<Type>) => void,
    options?: HandlerOptions,
  ): () => void {
    return listen(this, type, handler, options);
  }

  /** @internal */
  protected get theme(): Readonly<Theme> {
    return this.ui?.theme ?? DEFAULT_THEME;
  }

  /** @internal Lays out its own parts. Returns true if that changed any size. */
  protected abstract arrange(): boolean;

  /** @internal Asks for the size that its content needs. Returns true if that is news. */
  protected fit(width: number, height: number): boolean {
    const widthChanged = this.#fitSide('width', width);
    return this.#fitSide('height', height) || widthChanged;
  }

  /** @internal */
  protected behave(behavior: Behavior): void {
    Object.assign(this.get(Behavior)!, behavior);
  }

  /** @internal */
  protected emit<Type extends UIEventType>(type: Type, details: UIEventDetails[Type]): void {
    this.ui?.events.emit(this, type, details);
  }

  protected override engineChanged(): void {
    const before = this.ui;
    this.ui = this.engine?.use(UIPlugin);
    // Ids are an engine's own.
    if (this.ui !== before && this.has(Counterpart)) this.get(Counterpart)!.id = 0;
    this.ui?.interaction.number(this);
    if (this.ui) this.arrange();
  }

  #fitSide(side: keyof Size, length: number): boolean {
    if (this.isFixed[side] || this.wanted[side] === length) return false;
    stretch(this, side, (this.wanted[side] = length));
    return true;
  }
}
