// What other modules may use of this one. None of it is public.

export { Sheet } from './sheet.js';
export { entitiesUnder, isBehindParent, isExposedAt } from './picking.js';
export { applyEffects, isOnGpu, reachOf, scaleOf, showsEffects } from './effect.js';
export type { Layer, LayerEffect } from './effect.js';
