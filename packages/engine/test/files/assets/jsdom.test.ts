// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { loadAssets, loadAtlas, loadImage } from '../../../src/files/assets/index.js';
import { atlasJson, png, tempFolder } from './fixtures.js';

afterEach(() => vi.unstubAllEnvs());

test('files load under jsdom as in plain Node', async () => {
  const files = { 'public/a.json': atlasJson('a.png'), 'public/a.png': png(8, 8) };
  vi.stubEnv('WAGGLE_ROOT', tempFolder(files));
  const { atlas, image } = await loadAssets({
    atlas: (options) => loadAtlas('a.json', options),
    image: (options) => loadImage(`data:image/png;base64,${png(3, 1).toString('base64')}`, options),
  });
  expect([atlas.frame('hero.png').width, image.width]).toEqual([4, 3]);
});
