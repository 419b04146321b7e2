// What the modules that lay out or draw text share with `Text`. `core/seams.ts` hands it on.

export { paintAsOne } from './as-one.js';
export { bidiRuns, mirrored, type BidiRun } from './bidi.js';
export { isRightToLeft } from './direction.js';
export { FONT_ARRIVED, FontArrivals } from './font-arrivals.js';
export { estimateText, fontSize, quoteFamilies } from './measure.js';
export { paintText, type Pen } from './paint-text.js';
export { segment, wrapParagraph } from './wrap.js';
