export { Background, type BackgroundOptions } from './background.js';
export { createBitmapFont } from './bitmap-font.js';
export type { BitmapFont, Glyph, GridFontOptions } from './bitmap-font.js';
export { BitmapText, type BitmapTextOptions } from './bitmap-text.js';
export { loadBitmapFont } from './bmfont.js';
export { flash, type FlashOptions } from './flash.js';
export { createTint, type TintOptions } from './tint.js';
export { typewrite, type Typeable, type Typewriter, type TypewriterOptions } from './typewriter.js';
