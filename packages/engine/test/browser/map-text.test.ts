import { expect, test } from 'vitest';
import { openBlank, screenshot } from '../../../../test-support/index.js';
import { jsonMap, objectLayer } from '../world/tilemap/maps.js';

test('a text object is underlined and struck out', async () => {
  const objects = [{}, { underline: true }, { strikeout: true }].map((style, i) => ({
    y: i * 50,
    width: 100,
    height: 50,
    text: { text: 'l      l', pixelsize: 32, color: '#ff0000', ...style },
  }));
  const page = await openBlank({ html: '<canvas></canvas>' });
  await page.evaluate(
    async (json) => {
      const { Engine, loadTilemap } = window.waggle;
      const engine = new Engine(document.querySelector('canvas')!, { width: 100, height: 150 });
      engine.stage.add(await loadTilemap(URL.createObjectURL(new Blob([json]))));
      engine.render();
    },
    JSON.stringify(jsonMap([objectLayer(objects)], { tilesets: [] })),
  );
  const pixels = await screenshot(page);
  /** The rows of an object that have ink in the gap between its letters. */
  const [plain, underlined, struck] = [0, 50, 100].map((top) =>
    Array.from({ length: 50 }, (_, y) => y).filter((y) => pixels.at(30, top + y) === '#ff0000'),
  );
  expect([plain!.length, underlined!.length, struck!.length]).toEqual([0, 2, 2]);
  expect(underlined![0]).toBeGreaterThan(struck![0]! + 8);
});
