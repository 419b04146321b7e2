import { loadAssets, loadAtlas, loadBitmapFont, loadSpriteSheet } from 'waggle-engine';
import { notState, optionalSound, type Atlas, type BitmapFont, type Frame } from 'waggle-engine';

const MUSIC = ['cellar', 'lair'] as const;
const FIGHTING = ['shoot', 'pop', 'dash', 'hurt', 'snuff', 'blast', 'warn', 'roar'] as const;
const REWARDS = ['coin', 'buy', 'kindle', 'rewind', 'win'] as const;
const SOUNDS = [...MUSIC, ...FIGHTING, ...REWARDS];

export type SoundName = (typeof SOUNDS)[number];

export interface Assets {
  atlas: Atlas;
  tiles: Frame[];
  font: BitmapFont;
  sounds: Record<string, AudioBuffer>;
}

/** The files are in public/wicklings. A sound that does not arrive is left silent. */
export async function loadGameAssets(): Promise<Assets> {
  const sounds = SOUNDS.map((name) => [name, optionalSound(`sounds/${name}.mp3`)] as const);
  const assets = await loadAssets({
    atlas: loadAtlas('sprites.json'),
    tiles: loadSpriteSheet('tiles.png', { frameWidth: 16, frameHeight: 16 }),
    font: loadBitmapFont('font.fnt'),
    sounds: loadAssets(Object.fromEntries(sounds)),
  });
  return notState(assets);
}
