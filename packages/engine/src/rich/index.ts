export { rich, type Markup, type MarkupValue } from './markup.js';
export { RichText, type RichTextOptions } from './rich-text.js';
export type { RichStyle, RichVocabulary } from './style.js';
