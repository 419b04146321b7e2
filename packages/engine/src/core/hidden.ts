// The keys of the members that only the engine uses, on classes that games subclass. Being symbols,
// they cannot clash with a game's own field or method. Opt-in modules go through `seams.ts`.
// They have no descriptions, which every game would have to ship.

// On an entity. See also `Box['#placement']`.
export const JOIN_TREE = Symbol();

// On an engine.
export const SCHEDULE = Symbol();
export const LOOP = Symbol();
export const RENDERER = Symbol();
export const SCENES = Symbol();
export const SINGLETONS = Symbol();
export const STEPPING = Symbol();
export const HOST = Symbol();
export const FOLLOWS_PAGE = Symbol();
export const EVENTS = Symbol();
export const EMIT = Symbol();
export const REDRAW = Symbol();

// On a camera.
export const TARGET = Symbol();
export const FOLLOW = Symbol();
export const LENS = Symbol();

// On a joystick.
export const MOUNT = Symbol();
