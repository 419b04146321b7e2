export { defineScene, type SceneDefinition } from './scene-definition.js';
export { ScenesPlugin } from './scene-stack.js';
export type { FadeOptions, SceneChangeOptions, SceneStack } from './scene-stack.js';
