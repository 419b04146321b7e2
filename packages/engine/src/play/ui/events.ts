import { Entity, type Component, type Engine, type HandlerOptions } from '../../core/index.js';
import { engineComponent } from '../../core/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';
import {
  UI_EVENT_TYPES,
  type UIEvent,
  type UIEventDetails,
  type UIEventType,
} from './event-types.js';
import { bubblePath, isEnabled } from './tree.js';

type HandlersByType = Partial<Record<UIEventType, Handlers<Delivery>>>;
interface Delivery {
  readonly event: UIEvent;
  readonly engine: Engine;
}

/** Handlers live on their entity, so that they can be added before it is in any engine. */
const Listeners: Component<HandlersByType> = /* @__PURE__ */ engineComponent('Listeners');

/** Handlers that keep raising events for each other go on in the next step, rather than hang. */
const MAX_ROUNDS = 32;

/** The events of the present step. Ask for it with `Res(UIEvents)`. */
export class UIEventQueue {
  readonly #engine: Engine;
  private readonly handlers: HandlersByType = {};
  private delivered: UIEvent[] = [];
  private waiting: (() => void)[] = [];
  private isOpen = false;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** This step's events of one type, oldest first. */
  query<Type extends UIEventType>(type: Type): UIEvent<Type>[] {
    checkType(type);
    return this.delivered.filter((event) => event.type === type) as UIEvent<Type>[];
  }

  /** True if the entity has received an event of that type in this step. */
  hasEvent(entity: Entity, type: UIEventType): boolean {
    return this.query(type).some((event) => event.entity === entity);
  }

  /** Returns all of this step's events, and empties the queue. Handlers have had them already. */
  drain(): UIEvent[] {
    return this.delivered.splice(0);
  }

  /** Listens to one entity, until it ends. Returns a function that stops listening. */
  on<Type extends UIEventType>(
    entity: Entity,
    type: Type,
    handler: (event: UIEvent<Type>) => void,
    options?: HandlerOptions,
  ): () => void;
  /** Listens to all entities. Returns a function that stops listening. */
  on<Type extends UIEventType>(
    type: Type,
    handler: (event: UIEvent<Type>) => void,
    options?: HandlerOptions,
  ): () => void;
  on(...given: unknown[]): () => void {
    if (typeof given[0] !== 'string') return listen(...(given as Parameters<typeof listen>));
    return addHandler(this.handlers, ...(given as [UIEventType, () => void]));
  }

  /** @internal Raises an event that does not bubble. */
  emit<Type extends UIEventType>(entity: Entity, type: Type, details: UIEventDetails[Type]): void {
    this.#raise(() => this.#deliver(entity, entity, type, details));
  }

  /** @internal Raises one event on each of `targets` and their ancestors, on none of them twice. */
  bubble<Type extends UIEventType>(
    targets: readonly Entity[],
    type: Type,
    details: UIEventDetails[Type],
  ): void {
    this.#raise(() => {
      const stoppedAt = new Map<Entity, boolean>();
      for (const path of targets.filter(isEnabled).map(bubblePath)) {
        for (const entity of path) {
          if (!stoppedAt.has(entity) && entity.engine && isEnabled(entity))
            stoppedAt.set(entity, this.#deliver(entity, path[0]!, type, details));
          if (stoppedAt.get(entity)) break;
        }
      }
    });
  }

  /** @internal What `raise` raises is delivered before anything that its handlers raise. */
  together(raise: () => void): void {
    const wasOpen = this.isOpen;
    this.isOpen = false;
    raise();
    if (wasOpen) this.open();
  }

  /** @internal Delivers what has waited, and from now on delivers at once. */
  open(): void {
    this.isOpen = false;
    for (let round = 0; this.waiting.length && round < MAX_ROUNDS; round++) {
      for (const deliver of this.waiting.splice(0)) deliver();
    }
    this.isOpen = true;
  }

  /** @internal From now on events wait for the next step, so that no polling system misses one. */
  close(): void {
    this.isOpen = false;
  }

  /** @internal */
  clear(): void {
    if (this.delivered.length) this.delivered = [];
  }

  #raise(deliver: () => void): void {
    this.together(() => this.waiting.push(deliver));
  }

  /** Returns whether a handler stopped the event. */
  #deliver(entity: Entity, target: Entity, type: UIEventType, details: object): boolean {
    let isStopped = false;
    const stopPropagation = (): void => {
      isStopped = true;
    };
    const event = { ...details, type, target, entity, currentTarget: entity, stopPropagation };
    const delivery = { event: event as UIEvent, engine: this.#engine };
    this.delivered.push(delivery.event);
    if (!entity.destroyed) entity.get(Listeners)?.[type]?.call(delivery);
    this.handlers[type]?.call(delivery);
    return isStopped;
  }
}

/** Listens to one entity, whether or not it is in an engine yet. */
export function listen<Type extends UIEventType>(
  entity: Entity,
  type: Type,
  handler: (event: UIEvent<Type>) => void,
  options?: HandlerOptions,
): () => void {
  check(entity instanceof Entity, 'What is listened to', 'an Entity', entity);
  if (!entity.has(Listeners)) {
    const byType = entity.set(Listeners).get(Listeners)!;
    entity.onDestroy(() => Object.values(byType).forEach((handlers) => handlers.clear()));
  }
  return addHandler(entity.get(Listeners)!, type, handler, options);
}

function addHandler<Type extends UIEventType>(
  byType: HandlersByType,
  type: Type,
  handler: (event: UIEvent<Type>) => void,
  options?: HandlerOptions,
): () => void {
  checkType(type);
  checkCallback(handler, 'The handler');
  return (byType[type] ??= new Handlers<Delivery>()).add(({ event, engine }) => {
    try {
      if (!engine.signal.aborted) handler(event as UIEvent<Type>);
    } catch (error) {
      engine.reportError(error);
    }
  }, options);
}

function checkType(type: UIEventType): void {
  if (!UI_EVENT_TYPES.includes(type))
    check(false, "The event's type", `one of ${UI_EVENT_TYPES.join(', ')}`, type);
}
