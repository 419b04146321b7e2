// What the opt-in modules may use of the core beyond its public API.

export { toFrame } from '../graphics/frame.js';
export { eachEntity, installed, toView } from './inspect.js';
