// What the developer's tools share with the plain overlay. None of it is public.

export { collisionWorldsOf } from './colliders.js';
export { chooseFile, download } from './files.js';
export { FrameTimes } from './frame-times.js';
export { entitiesInView, entityAt, outline, outlineColliders } from './outlines.js';
export { drawPanel } from './panel.js';
export { SLOW_SPEED } from './overlay.js';
export type { AttachTools, DebugOptions, ToolsPage } from './tools.js';
export { warnOfMistakes } from './warn.js';
