import {
  Engine,
  Entity,
  Interactable,
  UIEvents,
  UIPlugin,
  defineSystem,
  type EntityOptions,
  type PointerChange,
  type UIEvent,
  type UIEventType,
} from '../../../src/index.js';

type Kind = PointerChange['kind'];

/** A headless engine with the UI, devices to work it, and a system that polls every event. */
export function setUp() {
  const engine = Engine.headless({ width: 800, height: 600, seed: 1 });
  const ui = engine.use(UIPlugin);
  const events = engine.resource(UIEvents);
  const seen: UIEvent[] = [];
  const poll = defineSystem([], () => void seen.push(...events.drain()));
  engine.addSystem(poll, { whilePaused: true, priority: 10 });

  function pointer(id: number, kind: Kind) {
    let at = { x: 0, y: 0 };
    const queue = (action: PointerChange['action'], x = at.x, y = at.y, button = 0) => {
      at = { x, y };
      engine.input.queue({ type: 'pointer', action, id, kind, x, y, button });
    };
    const act = (action: PointerChange['action']) => (x?: number, y?: number) => {
      queue(action, x, y);
      engine.step();
    };
    const [down, move, up] = [act('down'), act('move'), act('up')];
    const click = (x: number, y: number) => (down(x, y), up());
    return {
      queue,
      down,
      move,
      up,
      click,
      cancel: act('cancel'),
      leave: act('leave'),
      clickOn: (entity: Entity) => click(...centerOf(entity)),
    };
  }

  return {
    engine,
    ui,
    events,
    seen,
    mouse: pointer(1, 'mouse'),
    finger: (id = 2) => pointer(id, 'touch'),
    /** An interactable box, 100 pixels square unless told otherwise. */
    box(
      name: string,
      options: EntityOptions = {},
      flags: Partial<Interactable> = {},
      parent = engine.hud,
    ) {
      const entity = new Entity({ name, width: 100, height: 100, ...options });
      return parent.add(entity).set(Interactable, flags);
    },
    /** Presses and lets go of each key in turn. 'ShiftLeft+Tab' holds both. */
    press(...chords: string[]) {
      for (const chord of chords) {
        for (const down of [true, false]) {
          for (const code of chord.split('+')) engine.input.setKey(code, down);
          engine.step();
        }
      }
    },
    wheel(y: number, x = 0) {
      engine.input.queue({ type: 'wheel', x, y });
      engine.step();
    },
    /** The events since the last call, as "type name": of these types, or all but hovering. */
    take(...types: UIEventType[]) {
      return seen
        .splice(0)
        .filter(({ type }) => (types.length ? types.includes(type) : !type.startsWith('hover')))
        .map(({ type, entity }) => `${type} ${entity.name}`);
    },
    /** Collects what `read` gives inside each step from now on. */
    watch<T>(read: () => T) {
      const values: T[] = [];
      engine.addSystem(defineSystem([], () => void values.push(read())));
      return values;
    },
  };
}

export function centerOf(entity: Entity): [number, number] {
  const { x, y, width, height } = entity.worldBounds();
  return [x + width / 2, y + height / 2];
}

export function boxOf({ x, y, width, height }: Entity) {
  return [x, y, width, height];
}
