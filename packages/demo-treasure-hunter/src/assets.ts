import { loadAtlas, loadFont, optionalSound } from 'waggle-engine';
import type { Assets, LoadOptions } from 'waggle-engine';

/** Every file of the game. They are in `public/`. */
export const MANIFEST = {
  atlas: (options: LoadOptions) => loadAtlas('sprites.json', options),
  font: (options: LoadOptions) => loadFont('pixel.otf', { ...options, family: 'Treasure Pixel' }),
  titleMusic: optionalSound('sounds/title-music.mp3'),
  dungeonMusic: optionalSound('sounds/dungeon-music.mp3'),
  clickSound: optionalSound('sounds/click.mp3'),
  stepSound: optionalSound('sounds/step.mp3'),
  hitSound: optionalSound('sounds/hit.mp3'),
  pickupSound: optionalSound('sounds/pickup.mp3'),
  winSound: optionalSound('sounds/win.mp3'),
  loseSound: optionalSound('sounds/lose.mp3'),
};

export type GameAssets = Assets<typeof MANIFEST>;
