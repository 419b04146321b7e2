// The keys of the members that only the engine uses, on classes that games subclass. Being symbols,
// they cannot clash with a game's own field or method. Opt-in modules go through `seams.ts`.

// On an entity. See also `Box['#placement']`.
export const JOIN_TREE = Symbol('joinTree');

// On an engine.
export const PLACES = Symbol('places');
export const CAMERAS = Symbol('cameras');
export const LOOP = Symbol('loop');
export const RENDERER = Symbol('renderer');
export const SCENES = Symbol('scenes');
/** Starts a scene in the core's place. A scene that loads has it too. */
export const SCENE_STACK = Symbol('sceneStack');
export const SINGLETONS = Symbol('singletons');
export const STEPPING = Symbol('stepping');
export const HOST = Symbol('host');
export const FOLLOWS_PAGE = Symbol('followsPage');

// On a camera.
export const LENS = Symbol('lens');

// On a joystick.
export const MOUNT = Symbol('mount');
