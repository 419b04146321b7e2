// Writes Wicklings' sounds: `node scripts/wicklings/build-sounds.js`. It needs `ffmpeg`.
// `perform` in the demo's synth.js explains the notation.

import { instrument } from '../../../demo-treasure-hunter/tools/sound/synth.js';
import { writeSounds } from '../../../demo-treasure-hunter/tools/sound/write-sounds.js';

const musicBox = instrument({ harmonics: [1, 0, 0.25, 0, 0.1], decay: 0.3, release: 0.4 });
const reed = instrument({ harmonics: [1, 0, 0.4, 0, 0.2], decay: 0.5, vibrato: 0.006 });
const bass = instrument({ harmonics: [1, 0.6, 0.3, 0.15], decay: 0.16 });
const kick = instrument({ harmonics: [1], decay: 0.07, slide: -9, hiss: 0.05 });
const tick = instrument({ decay: 0.02, hiss: 1 });
const pip = instrument({ harmonics: [1, 0.2], decay: 0.035, slide: -7, hiss: 0.1 });
const puff = instrument({ harmonics: [0.7], decay: 0.05, slide: -8, hiss: 0.6 });
const gust = instrument({ harmonics: [0.3], decay: 0.1, slide: 6, hiss: 0.7 });
const boom = instrument({ harmonics: [1, 0.5], decay: 0.18, slide: -4, hiss: 0.6 });
const groan = instrument({ harmonics: [1, 0.7, 0.5, 0.4], decay: 0.3, slide: -1.5, hiss: 0.15 });
const swell = instrument({ harmonics: [1, 0.3], decay: 0.12, slide: 4 });

const solo = (play, beat, notes, volume) => ({ beat, parts: [{ play, notes, volume }] });
/** Each root, bouncing by octaves for a bar of eight. */
const bounce = (roots) =>
  roots.replace(/(\S+)(\d)/g, (low, name, octave) =>
    `${low} . ${name}${+octave + 1} ${low} `.repeat(2),
  );

/** Sixteen bars of eight beats, over a bass and drums. */
const tune = (beat, play, notes, roots) => ({
  beat,
  loop: true,
  parts: [
    { play, notes, volume: 0.15 },
    { play: bass, notes: bounce(roots), volume: 0.17 },
    { play: kick, notes: 'A2 . . . A2 . . A2 '.repeat(16), volume: 0.22 },
    { play: tick, notes: '. . A4 . . . A4 . '.repeat(16), volume: 0.06 },
  ],
});

const CELLAR = `
  E5 . B4 E5 G5 - F#5 E5 | B5 - - G5 E5 - . . | C5 . E5 G5 C6 - B5 G5 | F#5 - D#5 - B4 - . .
  E5 . B4 E5 G5 - A5 B5 | D6 - B5 - G5 - . . | A5 - G5 E5 C5 - E5 A5 | B5 - F#5 - D#5 - . .
  C6 - - B5 A5 - E5 - | B5 - - A5 G5 - E5 - | A5 - - G5 E5 - C5 E5 | F#5 - - - D5 - . .
  G5 - D5 G5 B5 - A5 G5 | E5 - C5 E5 G5 - E5 C5 | B4 D#5 F#5 A5 G5 - F#5 - | E5 - - - . . . .`;
const LAIR = `
  E4 - F4 E4 . E4 Bb4 - | A4 - G4 F4 E4 - . . | F4 - A4 F4 . F4 C5 - | B4 - A4 F4 E4 - . .
  E5 - F5 E5 . E5 Bb4 - | B4 - D5 B4 G4 - . . | C5 - B4 A4 C5 - E5 - | D#5 - - - B4 - . .`;

writeSounds(
  {
    cellar: tune(0.2, musicBox, CELLAR, 'E2 E2 C2 B1 E2 G2 A1 B1 A1 E2 C2 D2 G2 C2 B1 E2'),
    lair: tune(0.15, reed, `${LAIR} ${LAIR}`, 'E2 E2 F2 E2 E2 G2 A1 B1 '.repeat(2)),
    shoot: solo(pip, 0.06, 'B5', 0.07),
    pop: solo(puff, 0.08, 'A4', 0.16),
    dash: solo(gust, 0.18, 'E4', 0.2),
    coin: solo(musicBox, 0.04, 'B6', 0.06),
    hurt: solo(groan, 0.08, 'A4 Eb4 -', 0.26),
    snuff: solo(groan, 0.16, 'E4 C4 A3 - -', 0.26),
    blast: solo(boom, 0.4, 'A2', 0.4),
    warn: solo(swell, 0.1, 'E4 E4', 0.14),
    roar: solo(groan, 0.25, 'E2 F2 - -', 0.34),
    buy: solo(musicBox, 0.06, 'G5 B5 E6', 0.18),
    kindle: solo(musicBox, 0.07, 'E4 B4 E5 G#5 B5 E6 -', 0.17),
    rewind: solo(swell, 0.07, 'E6 B5 G5 E5 B4 G4 E4 B3 G3 E3 B3 E4 B4 E5', 0.13),
    win: { ...solo(musicBox, 0.13, 'E5 G#5 B5 E6 - B5 E6 F#6 G#6 - - -', 0.2), echo: 0.3 },
  },
  new URL('../../public/wicklings/sounds/', import.meta.url),
);
