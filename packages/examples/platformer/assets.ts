import { loadAssets, loadAtlas, loadBitmapFont, loadTilemap, optionalSound } from 'waggle-engine';
import type { Atlas, BitmapFont, Tilemap } from 'waggle-engine';

export type SoundName = 'music' | 'jump' | 'coin' | 'stomp' | 'spring' | 'hurt' | 'flag' | 'win';

export interface Assets {
  map: Tilemap;
  atlas: Atlas;
  font: BitmapFont;
  sounds: Record<SoundName, AudioBuffer>;
}

/** The files are in public/platformer, which Vite copies as it is. */
export function loadGameAssets(): Promise<Assets> {
  return loadAssets({
    map: loadTilemap('level.tmj'),
    atlas: loadAtlas('sprites.json'),
    font: loadBitmapFont('font.fnt'),
    sounds: loadAssets({
      music: optionalSound('sounds/music.mp3'),
      jump: optionalSound('sounds/jump.mp3'),
      coin: optionalSound('sounds/coin.mp3'),
      stomp: optionalSound('sounds/stomp.mp3'),
      spring: optionalSound('sounds/spring.mp3'),
      hurt: optionalSound('sounds/hurt.mp3'),
      flag: optionalSound('sounds/flag.mp3'),
      win: optionalSound('sounds/win.mp3'),
    }),
  });
}
