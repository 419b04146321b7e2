// The keys of the members that only the engine uses, on classes that games subclass. Being symbols,
// they cannot clash with a game's own field or method. Opt-in modules go through `seams.ts`.

// On an entity.
export const PLACEMENT = Symbol('placement');
export const CHILD_LIST = Symbol('childList');
export const TASK_RUNNER = Symbol('taskRunner');
export const JOIN_TREE = Symbol('joinTree');

// On an engine.
export const SCHEDULE = Symbol('schedule');
export const LOOP = Symbol('loop');
export const RENDERER = Symbol('renderer');
export const SCENES = Symbol('scenes');
export const SINGLETONS = Symbol('singletons');
export const STEPPING = Symbol('stepping');
export const HOST = Symbol('host');
export const FOLLOWS_PAGE = Symbol('followsPage');
export const EMIT = Symbol('emit');
export const REDRAW = Symbol('redraw');

// On a joystick.
export const MOUNT = Symbol('mount');
