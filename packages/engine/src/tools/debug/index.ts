export { showColliders } from './colliders.js';
export { enableDebug } from './overlay.js';
export type { DebugOptions, DebugOverlay } from './tools.js';
