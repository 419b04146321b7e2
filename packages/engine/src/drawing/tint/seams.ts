// What other modules may use of this one. None of it is public.

export { SHADE, Shade, createScratch, readColor } from './shade.js';
export { keyOut } from './key-out.js';
export { readsTruly, throughSvgFilter } from './svg-filter.js';
