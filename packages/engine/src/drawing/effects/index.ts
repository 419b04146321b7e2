export { bloom, type Bloom, type BloomOptions } from './bloom.js';
export { blur, type Blur } from './blur.js';
export { colorMatrix, type ColorMatrix } from './color-matrix.js';
export { dissolved, type Dissolved, type DissolvedOptions } from './dissolved.js';
export { outlined, type Outlined, type OutlinedOptions } from './outlined.js';
export { shader, type Shader } from './shader.js';
export type { Uniform } from './uniforms.js';
