export { bloom, type Bloom, type BloomOptions } from './bloom.js';
export { blur, type Blur } from './blur.js';
export { colorMatrix, type ColorMatrix } from './color-matrix.js';
export { shader, type Shader, type Uniform } from './shader.js';
