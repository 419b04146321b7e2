// The code for slopes and curves, as real builds deliver it.
import { join } from 'node:path';
import { build, defaultClientConditions, type BuildOptions, type Rolldown } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { openPage, serveFolder } from '../../../../test-support/index.js';
import { points } from '../world/collision/terrain.js';
import { jsonMap, objectLayer, scratchFolder } from '../world/tilemap/maps.js';

const ENGINE = join(import.meta.dirname, '../../src/index.ts');
const OUTLINE_CODE = /world\/(outline\/|collision\/shapes\/|tilemap\/collision\/outlines)/;
const { folder, write } = scratchFolder();
let site: string;
/** The built files that hold any of that code. */
let outlineFiles: string[];

/** It awaits at the top level, which deadlocks if what it fetches imports the game's own chunk. */
const game = (engine: string) => `
  import { CollisionWorld, loadTilemap } from ${JSON.stringify(engine)};
  const world = new CollisionWorld();
  try {
    (await loadTilemap(location.search.slice(1))).objectLayer('Things').makeSolid(world);
    window.result = world.raycast({ x: 10, y: -50 }, { x: 10, y: 50 }).y;
  } catch (error) {
    window.result = error.message;
  }`;

async function bundle(options: BuildOptions) {
  const built = await build({
    root: folder,
    logLevel: 'error',
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    build: { outDir: '.', emptyOutDir: false, ...options },
  });
  return ([built].flat() as Rolldown.RolldownOutput[])[0]!.output;
}

beforeAll(async () => {
  write('boxes.tmj', jsonMap([objectLayer([{ width: 40, height: 40 }])]));
  write('slope.tmj', jsonMap([objectLayer([{ polygon: points(0, 0, 40, 20, 0, 20) }])]));
  write('index.html', `<script type="module">${game(ENGINE)}</script>`);
  outlineFiles = (await bundle({}))
    .filter((file) => file.type === 'chunk')
    .filter(({ modules }) =>
      Object.entries(modules).some(([id, { code }]) => code && OUTLINE_CODE.test(id)),
    )
    .map(({ fileName }) => fileName);
  site = await serveFolder(folder);
});

async function play(address: string, { isOffline = false } = {}) {
  const page = await openPage();
  const fetched: string[] = [];
  await page.route(
    (url) => outlineFiles.includes(url.pathname.slice(1)),
    (route) => (fetched.push(route.request().url()), isOffline ? route.abort() : route.continue()),
  );
  await page.goto(site + address, { waitUntil: 'commit' });
  await page.waitForFunction('"result" in window', undefined, { timeout: 15_000 });
  return { result: await page.evaluate('result'), fetched: fetched.length };
}

test('a game of boxes downloads none of it', async () => {
  expect(await play('?boxes.tmj')).toEqual({ result: 0, fetched: 0 });
});

test('a map with a slope fetches it', async () => {
  expect(await play('?slope.tmj')).toEqual({ result: expect.closeTo(5), fetched: 1 });
});

test('if that fails, so does the load, by name', async () => {
  const { result } = await play('?slope.tmj', { isOffline: true });
  expect(result).toMatch(/^Could not load \S+slope\.tmj: /);
});

test('a build in one file holds it', async () => {
  await bundle({
    lib: { entry: ENGINE, formats: ['es'], fileName: () => 'waggle.js' },
    rolldownOptions: { output: { codeSplitting: false } },
  });
  write('plain.html', `<script type="module">${game('./waggle.js')}</script>`);
  expect((await play('plain.html?slope.tmj')).result).toBeCloseTo(5);
});

test("so does a classic script, such as the playground's", async () => {
  await bundle({
    lib: { entry: ENGINE, name: 'waggle', formats: ['iife'], fileName: () => 'classic.js' },
    rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
  });
  write('names.js', 'export const { CollisionWorld, loadTilemap } = waggle;');
  write(
    'classic.html',
    `<script src="classic.js"></script><script type="module">${game('./names.js')}</script>`,
  );
  expect((await play('classic.html?slope.tmj')).result).toBeCloseTo(5);
});
