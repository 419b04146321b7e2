export { zoomAt } from './cameras.js';
export { Composite, type CompositeOptions } from './composite.js';
export { followAll, type CameraTargets, type FollowAllOptions } from './follow-all.js';
export { Limb } from './limb.js';
export { snapshot, type SnapshotOptions } from './snapshot.js';
export { Viewport, type ViewportOptions } from './viewport.js';
export { addWorldEffects } from './world-effects.js';
