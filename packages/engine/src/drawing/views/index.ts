export { zoomAt } from './cameras.js';
export { Composite, type CompositeOptions } from './composite.js';
export { snapshot, type SnapshotOptions } from './snapshot.js';
export { Viewport, type ViewportOptions } from './viewport.js';
export { addWorldEffects } from './world-effects.js';
