// Writes the adventure's sounds: `node scripts/adventure/build-sounds.js`. It needs `ffmpeg`.
// `perform` in the demo's synth.js explains the notation.

import { instrument } from '../../../demo-treasure-hunter/tools/sound/synth.js';
import { writeSounds } from '../../../demo-treasure-hunter/tools/sound/write-sounds.js';

const flute = instrument({ harmonics: [1, 0.18, 0.08], decay: 1.2, release: 0.2, vibrato: 0.005 });
const harp = instrument({ harmonics: [1, 0.4, 0.18, 0.08], decay: 0.35, release: 0.5 });
const bell = instrument({ harmonics: [1, 0, 0.2, 0, 0, 0.08], decay: 0.4, release: 0.7 });
const drone = instrument({ harmonics: [1, 0.45, 0.15], decay: 2.2, release: 0.5 });
const hop = instrument({ harmonics: [1, 0.2], decay: 0.08, slide: 7 });
const whoosh = instrument({ harmonics: [0.6], decay: 0.06, slide: -6, hiss: 0.6 });
const thump = instrument({ harmonics: [1, 0.5], decay: 0.07, slide: -10, hiss: 0.45 });
const whine = instrument({ harmonics: [1, 0, 0.3], decay: 0.14, slide: -3, hiss: 0.12 });
const rattle = instrument({ harmonics: [1, 0.7, 0.5], decay: 0.06, hiss: 0.5 });
const blip = instrument({ harmonics: [1, 0.25], decay: 0.03, release: 0.02 });

const solo = (play, beat, notes, volume = 0.3) => ({ beat, parts: [{ play, notes, volume }] });

/** One bar of each chord, for the harp and for the bass. */
const CHORDS = {
  Dm: ['D3 A3 D4 F4 A4 F4 D4 A3', 'D2'],
  Bb: ['Bb2 F3 Bb3 D4 F4 D4 Bb3 F3', 'Bb1'],
  F: ['F3 A3 C4 F4 A4 F4 C4 A3', 'F2'],
  C: ['C3 G3 C4 E4 G4 E4 C4 G3', 'C2'],
  Gm: ['G2 D3 G3 Bb3 D4 Bb3 G3 D3', 'G2'],
  Am: ['A2 E3 A3 C4 E4 C4 A3 E3', 'A2'],
};
const bars = (chords) => chords.split(' ').map((name) => CHORDS[name]);
const arpeggios = (chords) =>
  bars(chords)
    .map(([notes]) => notes)
    .join(' | ');
const roots = (chords) =>
  bars(chords)
    .map(([, root]) => `${root} - - - - - - -`)
    .join(' | ');

const HILL_CHORDS = 'Dm Bb F C Dm Bb Gm Am Bb C F Dm Gm Bb C Dm';
const HILL_TUNE = `
  A4 - - D5 F5 - E5 D5 | F5 - - - D5 - . . | C5 - - F5 A5 - G5 F5 | G5 - - - E5 - . .
  A4 - - D5 F5 - G5 A5 | Bb5 - A5 - F5 - D5 - | G5 - - F5 D5 - Bb4 - | E5 - - - - - . .
  D5 - F5 - Bb5 - - A5 | G5 - - - E5 - G5 - | A5 - C6 - A5 - G5 F5 | A5 - - - - - . .
  Bb5 - - A5 G5 - D5 - | F5 - - G5 F5 - D5 - | E5 - G5 - E5 - C5 - | D5 - - - - - . .`;
const CAVE_CHORDS = 'Dm Dm Bb Am Gm Dm Bb Am';
const CAVE_TUNE = `
  D5 . . A5 . . F5 . | . . E5 . D5 . . . | F5 . . Bb5 . . D6 . | . . C6 . E5 . . .
  G5 . . D5 . . Bb4 . | . . A4 . F5 . . . | D5 . . F5 . . A5 . | E5 . . . A4 . . .`;

writeSounds(
  {
    hills: {
      beat: 0.3,
      loop: true,
      echo: 0.22,
      parts: [
        { play: flute, notes: HILL_TUNE, volume: 0.15 },
        { play: harp, notes: arpeggios(HILL_CHORDS), volume: 0.09 },
        { play: drone, notes: roots(HILL_CHORDS), volume: 0.13 },
      ],
    },
    cave: {
      beat: 0.4,
      loop: true,
      echo: 0.42,
      parts: [
        { play: bell, notes: CAVE_TUNE, volume: 0.14 },
        { play: drone, notes: roots(CAVE_CHORDS), volume: 0.2 },
      ],
    },
    jump: solo(hop, 0.1, 'D4', 0.2),
    throw: solo(whoosh, 0.14, 'A5', 0.18),
    hit: solo(thump, 0.14, 'D4', 0.42),
    hurt: solo(whine, 0.1, 'F5 D5 A4 -'),
    alert: solo(blip, 0.06, 'A5 Eb6', 0.2),
    find: solo(bell, 0.07, 'D5 F5 A5 D6', 0.18),
    rest: solo(harp, 0.09, 'F4 A4 C5 F5 A5', 0.18),
    gate: solo(rattle, 0.08, 'D2 E2 D2 F2 E2 G2 F2 A2 G2 D2', 0.3),
    talk: solo(blip, 0.03, 'A4', 0.12),
    win: { ...solo(bell, 0.13, 'F4 A4 C5 F5 A5 C6 - A5 C6 F6 - - -', 0.2), echo: 0.3 },
  },
  new URL('../../public/adventure/sounds/', import.meta.url),
);
