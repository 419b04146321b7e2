import type { Tint } from './graphics/draw-state.js';
import type { Renderer } from './graphics/renderer.js';
import type { Input } from './input/input.js';
import { check, checkFinite } from './support/check.js';
import { finishAll } from './support/finish-all.js';
import { Handlers, type HandlerOptions } from './support/handlers.js';
import { Box } from './box.js';
import { ChildList } from './child-list.js';
import type { Component } from './component.js';
import type { Engine } from './engine.js';
import { JOIN_TREE } from './hidden.js';

/** The options that must be finite numbers. */
// prettier-ignore
const NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY', 'alpha', 'depth'] as const;
/** The options that are copied as they are. */
// prettier-ignore
const OTHERS = ['name', 'visible', 'blendMode', 'tint', 'clip', 'frozen', 'sortByBottom', 'raised', 'update', 'draw'] as const;
const NO_CHILDREN: readonly Entity[] = [];
/** Levels below a root. Every walk of a tree recurses, and must fit on the stack. */
const MAX_DEPTH = 1000;

/** First values for the properties of the same names. */
export type EntityOptions = Partial<Pick<Entity, (typeof NUMBERS | typeof OTHERS)[number]>>;

/** Anything on screen, in the world or in a menu: a box with children and components. */
export class Entity extends Box {
  /** For `findEntityByName` and for debugging. Default ''. */
  name = '';
  /** False hides the entity and its children; they still update. Default true. */
  visible = true;
  /** How it mixes with what lies behind, such as 'lighter'. Default null: as its parent. */
  blendMode: GlobalCompositeOperation | null = null;
  /** Recolors the entity and its children. Default null: as its parent. */
  tint: Tint | null = null;
  /** True cuts the entity and its children off at the edges of its box. Default false. */
  clip = false;
  /**
   * True draws children of equal depth by the bottoms of their boxes, as scaled and turned: the
   * lowest is in front. Default false.
   */
  sortByBottom = false;
  /** True draws the entity and its children above the HUD, outside any clip. Default false. */
  raised = false;

  /** @internal */
  '#parent': Entity | null = null;
  /** @internal */
  '#destroyed' = false;
  /** @internal */
  '#destroyHandlers': Handlers<Entity> | undefined;

  // Only what has something to do is listed for a step, so `entity.update = …` must be noticed.
  static {
    const { update } = this.prototype;
    Object.defineProperty(this.prototype, 'update', {
      get: () => update,
      set(this: Partial<Entity>, value: unknown) {
        // An assignment that passes this setter by.
        Reflect.set({}, 'update', value, this);
        this['#placement']?.relist();
      },
    });
  }

  constructor(options: EntityOptions = {}) {
    super();
    check(options && typeof options === 'object', 'The options', 'an object', options);
    for (const key of NUMBERS) {
      if (options[key] !== undefined)
        this['#placement'].edit()[key] = checkFinite(options[key], key);
    }
    for (const key of OTHERS) {
      if (options[key] !== undefined) this[key] = options[key] as never;
    }
  }

  get parent(): Entity | null {
    return this['#parent'];
  }

  /** In the order in which they were added. A loop over it may remove or destroy them. */
  get children(): readonly Entity[] {
    return this['#placement'].childList?.all ?? NO_CHILDREN;
  }

  /** The children from back to front. */
  get drawOrder(): readonly Entity[] {
    return this['#placement'].childList?.drawOrder(this.sortByBottom) ?? NO_CHILDREN;
  }

  /** Among siblings, a greater depth is drawn in front; then the one added later. Default 0. */
  get depth(): number {
    return this['#placement'].depth;
  }
  set depth(value: number) {
    this['#placement'].depth = value;
    if (this['#parent']) this['#parent']['#placement'].childList!.hasDepths = true;
  }

  /** True stops the updates of the entity and its children; they are still drawn. Default false. */
  get frozen(): boolean {
    return this['#placement'].frozen;
  }
  set frozen(value: boolean) {
    this['#placement'].frozen = value;
    this['#placement'].relist();
  }

  /** The engine in whose tree the entity is, if any. */
  get engine(): Engine | null {
    return this['#placement'].world?.engine ?? null;
  }

  /** True in a HUD, where positions are view coordinates and a pause stops nothing. */
  get inHud(): boolean {
    return this['#placement'].inHud;
  }

  /** True once it has been destroyed, which is for good. */
  get destroyed(): boolean {
    return this['#destroyed'];
  }

  /** Override it to act in each step, from the one after the entity was added. `dt` is seconds. */
  update(_dt: number, _input: Input): void {}

  /** Override it to draw in local space. It is skipped while a box with a size is off screen. */
  draw(_ctx: CanvasRenderingContext2D): void {}

  /** Makes `child` the last child, taking it from any other parent, and returns it. */
  add<T extends Entity>(child: T): T {
    check(
      child instanceof Entity && !child['#destroyed'],
      'The child',
      'an Entity that is not destroyed',
      child,
    );
    check(!child.contains(this), 'The child', 'neither this entity nor an ancestor', child);
    let room = MAX_DEPTH;
    for (let above = this['#parent']; above; above = above['#parent']) room--;
    check(child.#fitsIn(room), 'A tree', `at most ${MAX_DEPTH} levels deep`, MAX_DEPTH + 1);
    child.#leaveParent();
    child['#parent'] = this;
    child['#placement'].edit().parent = this['#placement'];
    (this['#placement'].childList ??= new ChildList()).add(child);
    child.teleport();
    child[JOIN_TREE](this.engine, this.inHud);
    this.childChanged(child);
    if (this['#destroyed']) child.destroy();
    return child;
  }

  /** Takes the entity out of its parent. Unlike after `destroy`, it can be added again. */
  detach(): void {
    try {
      this.#leaveParent();
    } finally {
      this[JOIN_TREE](null, false);
    }
  }

  /** True when `other` is this entity or lies anywhere below it. */
  contains(other: Entity | null): boolean {
    while (other && other !== this) other = other.parent;
    return other === this;
  }

  /** Ends the entity and its children for good. A second call does nothing. */
  destroy(): void {
    if (this['#destroyed']) return;
    this['#destroyed'] = true;
    // Not `runAll`, which would take more of the stack for each level of the tree.
    try {
      this['#destroyHandlers']?.finish(this);
    } finally {
      try {
        this.destroyChildren();
      } finally {
        this.detach();
      }
    }
  }

  /** Destroys each of its children, and stays itself. */
  destroyChildren(): void {
    this['#placement'].childList?.endEach((child) => {
      // An earlier child's handler may have moved it elsewhere.
      if (child.parent === this) child.destroy();
    });
  }

  /** Calls `handler` as the entity ends, while it is still in place. Returns its remover. */
  onDestroy(handler: (entity: Entity) => void, options?: HandlerOptions): () => void {
    return (this['#destroyHandlers'] ??= new Handlers()).add(handler, options);
  }

  /** Gives the entity a component, or resets it, to its defaults and `overrides`. */
  set<T extends object>(component: Component<T>, overrides?: Partial<NoInfer<T>>): this {
    check(component?.giveTo, 'The component', 'a result of defineComponent', component);
    component.giveTo(this, overrides);
    return this;
  }

  /** Its data of that component, or undefined if it has none. */
  get<T extends object>(component: Component<T>): T | undefined {
    return this['#placement'].components?.get(component) as T | undefined;
  }

  /** True if it carries the component. */
  has(component: Component): boolean {
    return !!this.get(component);
  }

  /** Takes the component off, if it is there. Returns this entity. */
  unset(component: Component): this {
    if (this.has(component)) component.takeFrom(this);
    return this;
  }

  /** For a new kind of entity: draws it through the renderer, faster than `draw` and before it. */
  paint(_renderer: Renderer): void {}

  /** For a container that knows which of its children are in view. */
  paintChildren(renderer: Renderer): void {
    renderer.drawEntities(this.drawOrder);
  }

  /** Called when `engine` or `inHud` has changed. */
  protected engineChanged(): void {}

  /** Called when `child` has been added or taken away. */
  protected childChanged(_child: Entity): void {}

  /** @internal Tells a subtree whose it now is. */
  [JOIN_TREE](engine: Engine | null, inHud: boolean): void {
    const placement = this['#placement'];
    const before = this.engine;
    if (engine === before && inHud === placement.inHud) return;
    placement.world = engine?.world;
    placement.relist();
    placement.inHud = inHud;
    if (engine !== before) {
      placement.jump();
      placement.components?.forEach((data, component) =>
        component.move(this, data, before, engine),
      );
    }
    try {
      finishAll(this.children, (child) => child[JOIN_TREE](engine, inHud));
    } finally {
      this.engineChanged();
    }
  }

  #fitsIn(levels: number): boolean {
    return levels > 0 && this.children.every((child) => child.#fitsIn(levels - 1));
  }

  #leaveParent(): void {
    const parent = this['#parent'];
    if (!parent) return;
    this['#parent'] = null;
    this['#placement'].edit().parent = undefined;
    parent['#placement'].childList!.remove(this);
    this['#placement'].relist();
    parent.childChanged(this);
  }
}
