export { defineScene } from './define-scene.js';
export { ScenesPlugin } from './scene-stack.js';
export type { FadeOptions, SceneChangeOptions, SceneStack } from './scene-stack.js';
