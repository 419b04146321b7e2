// What a second surface or a second view needs of the renderer. None of it is public.

export { CanvasSurface } from './canvas-surface.js';
export { drawHuds, drawWorld } from './draw-engine.js';
export { DrawState, nestTint } from './draw-state.js';
export { DrawnView } from './drawn-view.js';
export { heightOf, isWholeFrame, toFrame, wholeFrame, widthOf } from './frame.js';
export { ON_SHEET } from './packing.js';
export { OTHER_FONT, estimateText, fontSize, quoteFamilies } from './measure.js';
export { checkEffects } from './effect.js';
export { Area, UNIT, boundsOf, fitQuad, inkOf, placeRect } from './quad.js';
export type { PictureCache } from './picture-cache.js';
export { Renderer } from './renderer.js';
export type { Still, Surface, Target } from './surface.js';
export { plainFrameOf } from './sprite.js';
