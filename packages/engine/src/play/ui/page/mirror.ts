import { Matrix, type Engine, type Entity, type Query } from '../../../core/index.js';
import { keyOwners } from '../../../core/input/seams.js';
import { Counterpart, writeAttribute, writeRole } from '../../../text/seams.js';
import { Focusable, Interactable } from '../components.js';
import { sendCommand } from '../interaction/commands.js';
import type { Focus } from '../interaction/focus.js';
import { inTreeOrder, isEnabled, isLive, spaceOf } from '../tree.js';
import { PlacedElement } from './overlay.js';

interface Reflection {
  readonly placed: PlacedElement;
  /** The nearest ancestor that has an element too. */
  container: Entity | undefined;
  /** The last `update` that found the entity shown. */
  seen: number;
}

/** Keeps one element for each shown entity that has a `Counterpart`, over its drawn box. */
export class Mirror {
  /** Whether the last `update` found anything that Tab can reach. */
  hasTabStops = false;
  readonly #engine: Engine;
  readonly #focus: Focus;
  readonly #layer: HTMLElement;
  readonly #counterparts: Query<readonly [typeof Counterpart]>;
  readonly #reflections = new Map<Entity, Reflection>();
  readonly #entities = new WeakMap<EventTarget, Entity>();
  readonly #matrix = new Matrix();
  readonly #bounds = { x: 0, y: 0, width: 0, height: 0 };
  #updates = 0;

  constructor(engine: Engine, focus: Focus, layer: HTMLElement) {
    this.#engine = engine;
    this.#focus = focus;
    this.#layer = layer;
    this.#counterparts = engine.world.query(Counterpart);
  }

  get size(): number {
    return this.#reflections.size;
  }

  elementOf(entity: Entity | null | undefined): HTMLElement | undefined {
    return this.#reflections.get(entity!)?.placed.element;
  }

  entityOf(element: EventTarget | null): Entity | undefined {
    return this.#entities.get(element!);
  }

  /** Between steps the player may have changed a value that the game has yet to hear of. */
  update(isAfterStep: boolean): void {
    const { rows } = this.#counterparts;
    const { modal } = this.#focus;
    const now = ++this.#updates;
    let shown = 0;
    let isOrdered = true;
    this.hasTabStops = false;
    for (let i = 0; i < rows.length; i++) {
      const entity = rows[i]![0];
      const counterpart = rows[i]![1];
      if (!counterpart.id || !isLive(entity) || (modal && !modal.contains(entity))) continue;
      const reflection = this.#reflections.get(entity) ?? this.#create(entity, counterpart);
      const container = entity === modal ? undefined : containerOf(entity);
      if (!reflection.seen || container !== reflection.container) isOrdered = false;
      this.#describe(entity, counterpart, reflection.placed.element);
      if (isAfterStep || !reflection.seen) counterpart.showValue?.(reflection.placed.element);
      reflection.container = container;
      reflection.seen = now;
      this.#place(entity, reflection);
      shown++;
    }
    if (shown < this.size) this.#removeUnseen();
    if (!isOrdered) this.#order();
  }

  #create(entity: Entity, counterpart: Counterpart): Reflection {
    const placed = new PlacedElement(this.#layer.ownerDocument, counterpart.tag);
    const reflection = { placed, container: undefined, seen: 0 };
    const { element } = placed;
    this.#reflections.set(entity, reflection);
    this.#entities.set(element, entity);
    if (!counterpart.isTextField) keyOwners.set(element, this.#engine.canvas!);
    if (entity.clip) element.style.overflow = 'clip';
    counterpart.connect?.(element, (value) =>
      sendCommand(this.#engine, { action: 'value', id: counterpart.id, value }),
    );
    return reflection;
  }

  #describe(entity: Entity, counterpart: Counterpart, element: HTMLElement): void {
    const enabled = isEnabled(entity);
    const focusable = enabled ? entity.get(Focusable) : undefined;
    const isTabStop = !!focusable && focusable.tabIndex >= 0 && this.#focus.owns(entity);
    const isNative = counterpart.tag !== 'div';
    this.hasTabStops ||= isTabStop;
    writeAttribute(element, 'tabindex', isTabStop ? '0' : focusable || isNative ? '-1' : null);
    if (isNative) writeAttribute(element, 'disabled', enabled ? null : '');
    else writeAttribute(element, 'aria-disabled', enabled ? null : 'true');
    if (counterpart.description)
      writeAttribute(element, 'aria-description', counterpart.description() || null);
    if (counterpart.describe) counterpart.describe(element);
    else writeRole(element, entity.has(Interactable) ? 'button' : 'group', entity.name);
  }

  #place(entity: Entity, { placed, container }: Reflection): void {
    const matrix = spaceOf(entity, container, this.#matrix);
    if (container?.clip) {
      const box = this.#bounds;
      box.x = box.y = 0;
      box.width = entity.width;
      box.height = entity.height;
      const { x, y, width, height } = matrix.bounds(box, box);
      // Rows that are scrolled out of sight wait in one place, so scrolling writes only a few.
      if (x > container.width || y > container.height || x + width < 0 || y + height < 0)
        matrix.reset().f = container.height;
    }
    placed.place(matrix, entity);
  }

  #removeUnseen(): void {
    for (const [entity, { placed, seen }] of this.#reflections) {
      if (seen === this.#updates) continue;
      this.#reflections.delete(entity);
      placed.element.remove();
    }
  }

  /** Moves as few elements as it can, since one that is moved loses the focus. */
  #order(): void {
    const lastIn = new Map<Element, Element>();
    for (const entity of inTreeOrder([...this.#reflections.keys()])) {
      const { placed, container } = this.#reflections.get(entity)!;
      const parent = this.elementOf(container) ?? this.#layer;
      const next = lastIn.has(parent) ? lastIn.get(parent)!.nextSibling : parent.firstChild;
      if (placed.element !== next) parent.insertBefore(placed.element, next);
      lastIn.set(parent, placed.element);
    }
  }
}

function containerOf(entity: Entity): Entity | undefined {
  for (let at = entity.parent; at; at = at.parent) {
    const counterpart = at.get(Counterpart);
    if (counterpart?.isGroup) return at;
  }
  return undefined;
}
