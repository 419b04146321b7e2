export * from './core/index.js';
export * from './core/geometry/index.js';
export * from './core/graphics/index.js';
export * from './core/input/index.js';
export * from './core/state/index.js';

export * from './files/assets/index.js';
export * from './files/save/index.js';

export * from './time/animation/index.js';
export * from './time/motion/index.js';
export * from './time/replay/index.js';
export * from './time/rewind/index.js';
export * from './time/scenes/index.js';

export * from './drawing/background/index.js';
export * from './drawing/effects/index.js';
export * from './drawing/offscreen/index.js';
export * from './drawing/particles/index.js';
export * from './drawing/scenery/index.js';
export * from './drawing/strips/index.js';
export * from './drawing/shapes/index.js';
export * from './drawing/tint/index.js';
export * from './drawing/views/index.js';
export * from './drawing/webgl/index.js';

export * from './text/index.js';

export * from './world/collision/index.js';
export * from './world/ldtk/index.js';
export * from './world/lighting/index.js';
export * from './world/outline/index.js';
export * from './world/path/index.js';
export * from './world/tilemap/index.js';

export * from './play/audio/index.js';
export * from './play/controls/index.js';
export * from './play/gestures/index.js';
export * from './play/online/index.js';
export * from './play/ui/index.js';

export * from './tools/debug/index.js';
export * from './tools/explore/index.js';
export * from './tools/testing/index.js';
