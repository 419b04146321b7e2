// Damaged copies of the fixtures must end in a map that works, or in an error that explains itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { expect, test, vi } from 'vitest';
import { CollisionWorld, Engine, ObjectLayer, TileLayer, loadTilemap } from '../../../src/index.js';
import { eachDamaged, expectClearError } from '../../support/damage.js';
import { FIXTURES, jsonMap, scratchFolder, tileLayer } from './maps.js';

// One parser for every run, which is quicker than the one that each load would make.
vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser);

const { url, write } = scratchFolder();

write(
  'on-json-tileset.tmj',
  jsonMap([tileLayer([7, 3, 1, 0, 0, 0])], {
    tilesets: [{ firstgid: 1, source: 'tilesets/sheet.tsj' }],
  }),
);

/** Whether the map loaded. */
async function play(mapUrl: string) {
  const map = await loadTilemap(mapUrl, { onWarning() {} }).catch(expectClearError);
  if (!map) return false;
  const engine = Engine.headless();
  const world = new CollisionWorld();
  engine.stage.add(map);
  engine.step();
  for (const layer of map.findLayers()) {
    if (layer instanceof TileLayer || layer instanceof ObjectLayer) layer.makeSolid(world);
  }
  world.move({ x: -20, y: -20, width: 8, height: 8 }, 100, 100);
  expect(Object.values(map.bounds).every(Number.isFinite)).toBe(true);
  return true;
}

test.each([
  ...['templates', 'layers', 'infinite', 'images', 'isometric', 'hexagonal-x-even'].flatMap(
    (name) => [
      [`${name}.tmx`, `${name}.tmx`],
      [`${name}.tmj`, `${name}.tmj`],
    ],
  ),
  ['tilesets/sheet.tsx', 'animated.tmx'],
  ['tilesets/sheet.tsj', 'on-json-tileset.tmj'],
  ['templates/coin.tx', 'templates.tmj'],
])('%s', async (file, map) => {
  const clean = readFileSync(join(FIXTURES, file!), 'utf8');
  // The control: a loader that refused everything would pass the rest.
  expect(await play(url(map!))).toBe(true);
  let survivors = 0;
  await eachDamaged(clean, async (text) => {
    write(file!, text);
    if (await play(url(map!)).finally(() => write(file!, clean))) survivors++;
  });
  expect(survivors).toBeGreaterThan(0);
});
