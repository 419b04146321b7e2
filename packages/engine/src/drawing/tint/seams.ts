// What other modules may use of this one. None of it is public.

export { SHADE, Shade, createScratch, readColor } from './shade.js';
