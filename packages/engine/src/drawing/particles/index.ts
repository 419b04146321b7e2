export { ParticleEmitter, type ParticleEmitterOptions } from './particle-emitter.js';
export type { ParticleStyleOptions, Spread } from './particle-style.js';
