export { Light, type LightOptions } from './light.js';
export { Lighting, type LightingOptions } from './lighting.js';
