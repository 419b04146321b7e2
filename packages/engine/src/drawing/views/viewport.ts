import { Entity, type Camera, type EntityOptions } from '../../core/index.js';
import { createCamera } from '../../core/seams.js';
import type { Effect, Renderer } from '../../core/graphics/index.js';
import { check, checkCallback } from '../../core/support/check.js';
import { checkEffects } from '../../core/graphics/seams.js';
import type { Viewfinder } from './viewfinder.js';
import { ViewportPainter } from './viewport-painter.js';
import { Viewing, viewportsOf, type Viewports } from './viewports.js';

/** The members that can also be given as options. */
type Settings =
  'source' | 'exclude' | 'reveal' | 'background' | 'replacesMainView' | 'interactive' | 'effects';

/** The options of a {@link Viewport}. */
export interface ViewportOptions extends EntityOptions, Partial<Pick<Viewport, Settings>> {}

/** A box that shows the world through a camera of its own: a player's half, a minimap, a monitor. */
export class Viewport extends Entity implements Viewfinder {
  /** As `engine.camera`. Its view is the viewport's box. */
  readonly camera: Camera = createCamera(this);
  /** The one subtree to show, even if that entity is hidden. Default null: the whole world. */
  source: Entity | null;
  /** Returns true for an entity to leave out, with its children. Default null. */
  exclude: ((entity: Entity) => boolean) | null;
  /** Returns true for a hidden entity to show all the same, such as a map's icon. Default null. */
  reveal: ((entity: Entity) => boolean) | null;
  /** A CSS color behind what it shows. Default null: the engine's. */
  background: string | null;
  /** True stops `engine.camera`'s view from being drawn while this is shown in a HUD. Default false. */
  replacesMainView: boolean;
  /** False has pointers pass over it to what lies behind, as if it were not there. Default true. */
  interactive: boolean;

  readonly #painter = new ViewportPainter(this);
  /** @internal */
  '#list': Viewports | undefined;
  /** @internal */
  '#effects'!: readonly Effect[];

  constructor(options: ViewportOptions = {}) {
    super(options);
    const { source = null, exclude = null, reveal = null } = options;
    check(source === null || source instanceof Entity, 'source', 'an entity or null', source);
    if (exclude !== null) checkCallback(exclude, 'exclude');
    if (reveal !== null) checkCallback(reveal, 'reveal');
    this.source = source;
    this.exclude = exclude;
    this.reveal = reveal;
    this.background = options.background ?? null;
    this.replacesMainView = options.replacesMainView ?? false;
    this.interactive = options.interactive ?? true;
    this.effects = options.effects ?? [];
    this.set(Viewing);
  }

  /** Change what it shows, in order. Default: none. */
  get effects(): readonly Effect[] {
    return this['#effects'];
  }
  set effects(effects: readonly Effect[]) {
    this['#effects'] = checkEffects(effects);
  }

  override paint(renderer: Renderer): void {
    this['#list']?.draw(this.#painter, renderer);
  }

  protected override engineChanged(): void {
    this.#painter.forget();
    this['#list']?.relist();
    this['#list'] = this.engine ? viewportsOf(this.engine) : undefined;
    this['#list']?.relist();
  }
}
