export { Rope, type RopeOptions } from './rope.js';
export { Strip, type StripOptions } from './strip.js';
export { Trail, type TrailOptions } from './trail.js';
