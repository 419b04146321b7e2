import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { SAMPLE_RATE, perform } from './synth.js';

const FROM_SAMPLES = `-loglevel error -f f32le -ar ${SAMPLE_RATE} -ac 1 -i -`.split(' ');
const ENCODINGS = { mp3: ['-b:a', '48k'], wav: ['-ar', '11025'] };
/** Seconds. Browsers pad an MP3 differently, so a game loops one period from the middle of this. */
const OVERRUN = 0.2;

/** Performs each score into an `mp3` or `wav` file of its name in `folder`, a URL. It needs `ffmpeg`. */
export function writeSounds(scores, folder, type = 'mp3') {
  for (const [name, score] of Object.entries(scores)) {
    const played = perform(score);
    const samples = score.loop && type === 'mp3' ? withOverrun(played) : played;
    if (samples.some((sample) => Math.abs(sample) > 1)) {
      throw new Error(`"${name}" is too loud and would crackle: lower its volumes.`);
    }
    const file = fileURLToPath(new URL(`${name}.${type}`, folder));
    execFileSync('ffmpeg', [...FROM_SAMPLES, ...ENCODINGS[type], '-bitexact', '-y', file], {
      input: samples,
    });
  }
}

/** A loop, and the start of its second repeat. */
function withOverrun(loop) {
  const length = loop.length + OVERRUN * SAMPLE_RATE;
  return Float32Array.from({ length }, (_, i) => loop[i % loop.length]);
}
