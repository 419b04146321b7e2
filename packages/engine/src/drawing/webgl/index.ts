export { usesWebgl, webgl, type WebglOptions } from './webgl.js';
