import {
  loadAssets,
  loadAtlas,
  loadSound,
  loadTilemap,
  optionalAsset,
  silence,
} from 'waggle-engine';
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
  const sounds = SOUNDS.map((name) => {
    const sound = optionalAsset((options) => loadSound(`sounds/${name}.mp3`, options), {
      fallback: silence(),
    });
    return [name, sound] as const;
  });
  return loadAssets({
    map: loadTilemap('valley.tmj'),
    atlas: loadAtlas('sprites.json'),
    sounds: loadAssets(Object.fromEntries(sounds)),
  });
}
