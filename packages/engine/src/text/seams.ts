// What the UI shares with text. None of it is public.

export { bidiRuns, type BidiRun } from './bidi.js';
export { pixelSizeOf } from './bitmap/bitmap-text.js';
export { BitmapFace } from './bitmap/glyphs.js';
export { Counterpart } from './counterpart.js';
export { isRightToLeft } from './direction.js';
export { cssFace } from './face.js';
export { shareOnLeft } from './layout.js';
export { readsFromRight } from './text-block.js';
export { CREATE_TEXT, Language, checkWords, isMarkup, isWords, nameOf } from './words.js';
export { segment } from './wrap.js';
export { writeAttribute, writeRole, writeText } from './write-element.js';
