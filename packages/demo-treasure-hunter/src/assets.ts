import { loadAtlas, loadFont, loadSound, optionalAsset, silence } from 'waggle-engine';
import type { Assets, LoadOptions, Sound } from 'waggle-engine';

/** A sound that fails or hangs is no reason not to play: it becomes silence. */
function sound(name: string): (options: LoadOptions) => Promise<Sound> {
  const load = (options: LoadOptions): Promise<Sound> => loadSound(`sounds/${name}.mp3`, options);
  return optionalAsset(load, { fallback: silence() });
}

/** Every file of the game. They are in `public/`. */
export const MANIFEST = {
  atlas: (options: LoadOptions) => loadAtlas('sprites.json', options),
  font: (options: LoadOptions) => loadFont('pixel.otf', { ...options, family: 'Treasure Pixel' }),
  titleMusic: sound('title-music'),
  dungeonMusic: sound('dungeon-music'),
  clickSound: sound('click'),
  stepSound: sound('step'),
  hitSound: sound('hit'),
  pickupSound: sound('pickup'),
  winSound: sound('win'),
  loseSound: sound('lose'),
};

export type GameAssets = Assets<typeof MANIFEST>;
