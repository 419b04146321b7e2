export { restoreOnExit, zoomAt } from './cameras.js';
export { Composite, type CompositeOptions } from './composite.js';
export { snapshot, type SnapshotOptions } from './snapshot.js';
export { Viewport, type ViewportOptions } from './viewport.js';
