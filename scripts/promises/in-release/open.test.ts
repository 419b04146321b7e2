// Runs on today's engine, and opens what the released one wrote.
import { expect, test } from 'vitest';
import { MemoryStore, SaveSlot, playRecording } from 'waggle-engine';
import { Profile } from '../demo-treasure-hunter/src/profile.js';
import { GAMES, SAVED_DATA, createEngine, readFixture, type GameName } from './fixtures.js';

test.each(Object.keys(GAMES) as GameName[])('%s replays, and every step agrees', async (name) => {
  const text = readFixture(name);
  const { steps, checksums } = JSON.parse(text);
  expect(checksums.filter(Number.isInteger)).toHaveLength(steps);

  const engine = createEngine(name);
  await playRecording(engine, text, GAMES[name].setUp);
  expect(engine.time.step).toBe(steps);
});

test('saves open whole', () => {
  const { texts, profile } = JSON.parse(readFixture('saves'));
  const store = new MemoryStore(texts);
  expect(new Profile(createEngine('demo'), store).data).toEqual(profile);
  expect(new SaveSlot('edges', { version: 3, defaults: {}, store }).load()).toEqual(SAVED_DATA);
});
