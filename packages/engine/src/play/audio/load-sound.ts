import {
  decodeSound,
  loadFile,
  recordDuration,
  type LoadOptions,
} from '../../files/assets/seams.js';
import { check } from '../../core/support/check.js';

/**
 * Loads and decodes a sound; it needs no engine and no gesture. Given a list of the same sound in
 * several formats, it takes the first that loads and decodes. In Node the result has only a
 * `duration`.
 */
export async function loadSound(
  urls: string | URL | readonly (string | URL)[],
  options?: LoadOptions,
): Promise<AudioBuffer> {
  const choices = [urls].flat();
  check(choices.length, 'The list of sound files', 'at least one URL', urls);
  const failures: Error[] = [];
  for (const url of choices) {
    try {
      return recordDuration(await loadFile(url, options, decodeSound));
    } catch (error) {
      if (options?.signal?.aborted || choices.length === 1) throw error;
      failures.push(error as Error);
    }
  }
  const causes = failures.map(({ message }) => message).join('\n');
  throw new AggregateError(failures, `No format of this sound could be used.\n${causes}`);
}
