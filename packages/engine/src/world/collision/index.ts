export { CollisionWorld } from './collision-world.js';
export type { CollisionWorldOptions } from './collision-world.js';
export type { Walker } from './form.js';
export { SourceBox } from './source-box.js';
export type {
  BoxSource,
  ColliderOptions,
  CollisionResponse,
  Contact,
  MoveOptions,
  QueryFilter,
  RayHit,
  StaticBox,
} from './types.js';
export { groundNormal, walker } from './walker.js';
export type { WalkerOptions } from './walker.js';
export { separate } from './separate.js';
export type { SeparateOptions } from './separate.js';
