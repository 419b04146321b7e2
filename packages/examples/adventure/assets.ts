import { loadAssets, loadAtlas, loadFont, loadTilemap, optionalSound } from 'waggle-engine';
import type { Atlas, Tilemap } from 'waggle-engine';

const SOUNDS = [
  'hills',
  'cave',
  'jump',
  'throw',
  'hit',
  'hurt',
  'alert',
  'find',
  'rest',
  'gate',
  'talk',
  'win',
] as const;

export type SoundName = (typeof SOUNDS)[number];

export interface Assets {
  map: Tilemap;
  atlas: Atlas;
  sounds: Record<string, AudioBuffer>;
}

/** The files are in public/adventure. A sound that does not arrive is left silent. */
export function loadGameAssets(): Promise<Assets> {
  const sounds = SOUNDS.map((name) => [name, optionalSound(`sounds/${name}.mp3`)] as const);
  return loadAssets({
    map: loadTilemap('valley.tmj'),
    atlas: loadAtlas('sprites.json'),
    font: loadFont('pixel.otf', { family: 'Ember Pixel' }),
    sounds: loadAssets(Object.fromEntries(sounds)),
  });
}
