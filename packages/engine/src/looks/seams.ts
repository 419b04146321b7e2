// What rich text shares with `BitmapText` and `typewrite`.

export { GlyphPen, inVisualOrder } from './glyphs.js';
export { PAUSES, type Pause } from './typewriter.js';
