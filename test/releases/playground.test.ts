// The playground's edits and links, version 1, as release 956df61 wrote them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { MemoryStore } from '../../packages/engine/src/index.js';
import { loadEdits } from '../../scripts/site/playground/edits.js';

const FIXTURE = new URL('fixtures/956df61/playground.json.gz', import.meta.url);
const { topic, files, storage, link } = JSON.parse(gunzipSync(readFileSync(FIXTURE)).toString());

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['stored edits', link.split('#')[0], storage],
  ["a link's edits", link, {}],
])('%s open whole', (_name, address, stored) => {
  vi.stubGlobal('location', new URL(address));
  vi.stubGlobal('localStorage', new MemoryStore(stored));
  expect(loadEdits(topic)).toEqual(files);
});
