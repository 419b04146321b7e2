import { optionalAsset, silence, type LoadOptions } from '../../files/assets/index.js';
import { loadSound } from './load-sound.js';

/** A manifest entry for a sound that is no reason not to play: if it fails or stalls, it is silence. */
export function optionalSound(url: string | URL): (options?: LoadOptions) => Promise<AudioBuffer> {
  return optionalAsset((options) => loadSound(url, options), { fallback: silence() });
}
