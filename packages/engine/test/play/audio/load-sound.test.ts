import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadSound } from '../../../src/index.js';
import { readSoundDuration } from '../../../src/files/assets/platform/sound-duration.js';
import { tempFolder } from '../../files/assets/fixtures.js';
import { FILES, TONES } from './fixtures.js';

test.each(TONES)('in Node, %s has its duration', async (name) => {
  const { duration } = await loadSound(join(FILES, name));
  const padding = /wav|flac|ogg|opus/.test(name) ? 0 : 0.08;
  expect(duration).toBeGreaterThanOrEqual(0.5);
  expect(duration).toBeLessThanOrEqual(0.5 + padding);
});

test('a list falls back past a missing file and a broken one', async () => {
  const folder = tempFolder({ 'broken.ogg': 'not a sound' });
  const bad = [join(folder, 'missing.mp3'), join(folder, 'broken.ogg')];
  expect(await loadSound([...bad, join(FILES, 'tone.wav')])).toEqual({ duration: 0.5 });
  await expect(loadSound(bad)).rejects.toThrow(
    /missing\.mp3: there is no such file.*\n.*broken\.ogg: .*not a WAV/,
  );
  await expect(loadSound([])).rejects.toThrow('at least one URL');
});

test('a cancelled load rejects with its reason', async () => {
  const urls = TONES.map((name) => join(FILES, name));
  await expect(loadSound(urls, { signal: AbortSignal.abort('left') })).rejects.toBe('left');
});

test('a damaged file has a duration or a clear error', () => {
  const files = TONES.map((name) => readFileSync(join(FILES, name)));
  const edits = fc.array(fc.tuple(fc.nat(80), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(5000), edits, (file, length, changes) => {
      const bytes = Uint8Array.from(file.subarray(0, length));
      for (const [at, byte] of changes) bytes[at] = byte;
      try {
        return readSoundDuration(bytes) > 0;
      } catch (error) {
        return /cut short|not a WAV/.test((error as Error).message);
      }
    }),
    { numRuns: 1000 },
  );
});
