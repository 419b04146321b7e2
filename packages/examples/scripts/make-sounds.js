// Writes the audio example's sounds: `node scripts/make-sounds.js`. It needs `ffmpeg`.
// `perform` in the demo's synth.js explains the notation.

import { instrument } from '../../demo-treasure-hunter/tools/sound/synth.js';
import { writeSounds } from '../../demo-treasure-hunter/tools/sound/write-sounds.js';

const bell = instrument({ harmonics: [1], decay: 0.12 });
const reed = instrument({ harmonics: [0.7, 0.2, 0.1], decay: 0.4 });
const string = instrument({ harmonics: [0.7, 0.2, 0.1], decay: 0.15 });

const tune = (beat, melody, bass) => ({
  beat,
  loop: true,
  parts: [
    { play: bell, notes: melody, volume: 0.3 },
    { play: reed, notes: bass, volume: 0.3 },
  ],
});

const scores = {
  pluck: { beat: 0.35, parts: [{ play: string, notes: 'D5', volume: 0.5 }] },
  day: tune(0.2, 'D5 A4 F#5 A4 G5 B4 E5 A4 F#5 D5 B4 C#5', 'D3 - - G3 - - B2 - - A2 - -'),
  night: tune(0.35, 'B4 F#4 D5 C#5 G4 B4 A4 F#4', 'B2 - - - E3 - - -'),
};

writeSounds(scores, new URL('../audio/', import.meta.url), 'wav');
