import { loadAssets, loadAtlas, loadBitmapFont, loadSpriteSheet } from 'waggle-engine';
import {
  loadSound,
  notState,
  silence,
  type Atlas,
  type BitmapFont,
  type Frame,
} from 'waggle-engine';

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

/** The files are in public/wicklings. The game waits only for its art. */
export async function loadGameAssets(): Promise<Assets> {
  const art = await loadAssets({
    atlas: loadAtlas('sprites.json'),
    tiles: loadSpriteSheet('tiles.png', { frameWidth: 16, frameHeight: 16 }),
    font: loadBitmapFont('font.fnt'),
  });
  return notState({ ...art, sounds: fetchSounds() });
}

/** Each is silence until it arrives. No rule depends on one, so that may be at any step. */
function fetchSounds(): Assets['sounds'] {
  const sounds = notState(Object.fromEntries(SOUNDS.map((name) => [name, silence()])));
  for (const name of SOUNDS)
    loadSound(`sounds/${name}.mp3`).then((sound) => (sounds[name] = sound), console.warn);
  return sounds;
}
