// Compares maps with Tiled's own pictures of them. A folder of maps holds `NAME.tmx` or `NAME.tmj`
// and `expected/NAME.png`, drawn without any layer named "Objects". WAGGLE_MAPS names one more.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { openBlank, serveFolder } from '../../../../test-support/index.js';

const FIXTURES = fileURLToPath(new URL('../world/tilemap/fixtures', import.meta.url));
const OTHER_MAPS = process.env.WAGGLE_MAPS && resolve(process.env.WAGGLE_MAPS);
const BACKGROUND = [96, 64, 128];
const TOLERANCE = 2;

/** Fixtures that cannot match, with the share of their pixels that may differ. */
const EXCEPTIONS: Record<string, number> = {
  // Art at a slant, or at a size that is no whole multiple, is resampled by other rules.
  'hexagonal-turns.tmx': 0.015,
  'objects-resampled.tmx': 0.02,
};

const mapsIn = (folder: string) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => /\.(tmx|tmj|json)$/.test(name)) : [];
const pictureOf = (folder: string, map: string) =>
  join(folder, 'expected', `${parse(map).name}.png`);

/** The map's first frame, drawn tile by tile, and its third, drawn from cached pages. */
async function draw(page: Page, url: string, steps = 0) {
  const frames = await page.evaluate(
    async ({ url, steps, background }) => {
      const { Engine, loadTilemap } = window.waggle;
      const map = await loadTilemap(url);
      const { x, y, width, height } = map.bounds;
      const canvas = document.createElement('canvas');
      const engine = new Engine(canvas, { width, height, pixelArt: true, background });
      engine.stage.add(map);
      engine.camera.teleport(x, y);
      for (const layer of map.findLayers()) {
        if (layer.name.toLowerCase() === 'objects') layer.visible = false;
        // An exported picture has no parallax.
        layer.parallaxX = layer.parallaxY = 1;
      }
      engine.step(steps);
      engine.render();
      const first = canvas.toDataURL();
      engine.render();
      engine.render();
      const third = canvas.toDataURL();
      engine.destroy();
      return [first, third];
    },
    { url, steps, background: `rgb(${BACKGROUND})` },
  );
  return frames.map((frame) => PNG.sync.read(Buffer.from(frame.split(',')[1]!, 'base64')));
}

/** Says what is wrong with each frame, if anything. */
function compare(frames: PNG[], picture: string, allowedShare = 0) {
  const { width, height, data } = PNG.sync.read(readFileSync(picture));
  return frames.flatMap((frame, index) => {
    if (frame.width !== width || frame.height !== height) {
      return `${frame.width} by ${frame.height}, not ${width} by ${height}`;
    }
    const wrong: number[] = [];
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3]! / 255;
      const differs = (behind: number, channel: number) => {
        const expected = Math.round(data[at + channel]! * alpha + behind * (1 - alpha));
        return Math.abs(frame.data[at + channel]! - expected) > TOLERANCE;
      };
      if (BACKGROUND.some(differs)) wrong.push(at / 4);
    }
    if (wrong.length <= allowedShare * width * height) return [];
    const first = `${wrong[0]! % width}, ${Math.floor(wrong[0]! / width)}`;
    return `${index ? 'cached' : 'direct'}: ${wrong.length} of ${width * height} pixels differ, from (${first})`;
  });
}

async function compareFolder(folder: string, exceptions: Record<string, number> = {}) {
  const [page, site] = await Promise.all([openBlank(), serveFolder(folder)]);
  const maps = mapsIn(folder).filter((map) => existsSync(pictureOf(folder, map)));
  expect(maps).not.toEqual([]);
  for (const map of maps) {
    const frames = await draw(page, site + encodeURIComponent(map));
    expect.soft(compare(frames, pictureOf(folder, map), exceptions[map]), map).toEqual([]);
  }
  return { page, site, maps };
}

test('every fixture looks as it does in Tiled', async () => {
  const { page, site, maps } = await compareFolder(FIXTURES, EXCEPTIONS);
  expect(maps).toEqual(mapsIn(FIXTURES));

  const later = await draw(page, `${site}animated.tmx`, 51);
  expect(compare(later, pictureOf(FIXTURES, 'animated-850ms'))).toEqual([]);
  expect(compare(later, pictureOf(FIXTURES, 'animated'))).toHaveLength(2);

  // Tiled 1.8 cannot draw these, so each has a twin that it can.
  const twins = {
    subrectangles: 'collection',
    'fit-to-grid': 'objects-doubled',
    oblique: 'objects-slanted',
  };
  for (const [map, twin] of Object.entries(twins)) {
    const frames = await draw(page, `${site}newer/${map}.tmx`);
    expect.soft(compare(frames, pictureOf(FIXTURES, twin)), map).toEqual([]);
  }
});

describe.runIf(OTHER_MAPS)('the maps in WAGGLE_MAPS', () => {
  const folder = OTHER_MAPS!;

  test('look as they do in Tiled', () => compareFolder(folder));

  test('load from subfolders, or in broken/, name their missing file', async () => {
    const [page, site] = await Promise.all([openBlank(), serveFolder(folder)]);
    for (const subfolder of readdirSync(folder, { withFileTypes: true })) {
      for (const map of subfolder.isDirectory() ? mapsIn(join(folder, subfolder.name)) : []) {
        const loading = draw(page, `${site}${subfolder.name}/${encodeURIComponent(map)}`);
        if (subfolder.name !== 'broken') await loading;
        else await expect(loading).rejects.toThrow(/Could not load \S+: the server answered 404/);
      }
    }
  });
});
