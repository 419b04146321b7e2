export type { LinkedLoadOptions } from './linked-files.js';
export type { LoadOptions } from './load-file.js';
export { loadAtlas, type Atlas } from './atlas.js';
export { loadFont, type FontOptions } from './font.js';
export { loadImage } from './image.js';
export { loadJson } from './json.js';
export { loadAssets, type Assets, type Manifest, type ManifestOptions } from './manifest.js';
export { optionalAsset, silence, type OptionalAssetOptions } from './optional.js';
export { loadSpriteSheet, sliceSpriteSheet, type SheetGrid } from './sprite-sheet.js';
