// What each release wrote must open in today's engine.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Profile } from '../../packages/demo-treasure-hunter/src/profile.js';
import { MemoryStore, SaveSlot, playRecording } from '../../packages/engine/src/index.js';
import { FIXTURES, GAMES, SAVED_DATA, engineFor } from './games.js';

/**
 * The first step that differs, for a game that has changed since or leaned on a corrected result.
 * Every other recording agrees at every step.
 */
const DIVERGES_AT = {
  // Both games have gained entities since.
  '97040b5': { demo: 1, platformer: 1 },
};

function open(game) {
  const engine = engineFor(game);
  onTestFinished(() => engine.destroy());
  return engine;
}

describe.each(readdirSync(FIXTURES))('of release %s', (release) => {
  const read = (name) =>
    gunzipSync(readFileSync(join(FIXTURES, release, `${name}.json.gz`))).toString();

  test.each(Object.keys(GAMES))('a recording of %s plays to its end', async (game) => {
    const text = read(game);
    const { steps, checksums } = JSON.parse(text);
    expect(checksums.filter(Number.isInteger)).toHaveLength(steps);

    const { setUp } = GAMES[game];
    const divergence = await playRecording(open(game), text, setUp).catch((error) => error);
    expect(divergence?.step ?? divergence).toBe(DIVERGES_AT[release]?.[game]);
    if (!divergence) return;
    expect(divergence.message).toContain('earlier release');

    const engine = open(game);
    await playRecording(engine, text, setUp, { allowDivergence: true });
    expect(engine.time.step).toBe(steps);
  });

  test('saves open whole', () => {
    const { texts, profile } = JSON.parse(read('saves'));
    const engine = open('demo');
    const store = new MemoryStore(texts);
    expect(new Profile(engine, store).data).toEqual(profile);
    const slot = new SaveSlot('edges', { version: 3, defaults: {}, engine, store });
    expect(slot.load()).toEqual(SAVED_DATA);
  });
});
