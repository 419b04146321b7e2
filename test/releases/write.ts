// Writes the fixtures that open.test.ts reads. `npm run fixtures` runs it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Profile } from '../../packages/demo-treasure-hunter/src/profile.js';
import { MemoryStore, Random, SaveSlot, Tester, record } from '../../packages/engine/src/index.js';
import { FIXTURES, GAMES, SAVED_DATA, engineFor } from './games.js';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Enter'];

/** Throws if the release has fixtures already: they are never rewritten. */
export async function writeFixtures(release) {
  const files = { saves: writeSaves() };
  for (const game of Object.keys(GAMES)) files[game] = await playAtRandom(game);
  mkdirSync(join(FIXTURES, release));
  for (const [name, data] of Object.entries(files)) {
    const packed = gzipSync(JSON.stringify(data), { level: 9 });
    writeFileSync(join(FIXTURES, release, `${name}.json.gz`), packed);
  }
}

function writeSaves() {
  const engine = engineFor('demo');
  const store = new MemoryStore();
  const profile = new Profile(engine, store);
  profile.sign(profile.addTime(12.5), 'Zoë');
  new SaveSlot('edges', { version: 3, defaults: {}, engine, store }).save(SAVED_DATA);
  const texts = ['treasure-hunter', 'edges'].map((key) => [key, store.getItem(key)]);
  engine.destroy();
  return { texts: Object.fromEntries(texts), profile: profile.data };
}

async function playAtRandom(game) {
  const { view, setUp } = GAMES[game];
  const engine = engineFor(game, { ...view, seed: 7 });
  const recorder = record(engine, { checksumInterval: 1 });
  await setUp(engine);
  const tester = new Tester(engine);
  const random = new Random(1);
  const anywhere = () => ({ x: random.integer(0, view.width), y: random.integer(0, view.height) });
  tester.press('Enter');
  for (let move = 0; move < 80; move++) {
    tester.hold([...new Set([random.pick(KEYS), random.pick(KEYS)])], random.integer(5, 40));
    if (move % 4 === 0) tester.drag(anywhere(), anywhere(), { kind: move % 8 ? 'touch' : 'mouse' });
  }
  const { recording } = recorder;
  engine.destroy();
  return recording;
}
