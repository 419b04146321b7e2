import type { Page } from 'playwright-core';
import { openBlank } from '../../../../test-support/index.js';
import type { Engine, EngineOptions } from '../../src/index.js';

declare global {
  interface Window {
    game: Engine;
    seams: typeof import('../../src/core/seams.js');
    /** A picture from rows of letters, one for each pixel. */
    art(...rows: string[]): ImageBitmap;
    /** Draws the game, and gives its pixels as such rows; '?' is any other color. */
    shown(): string[];
  }
}

/** Red, green, blue, white and yellow, on black. */
const LETTERS = {
  r: '#ff0000',
  g: '#00ff00',
  b: '#0000ff',
  w: '#ffffff',
  y: '#ffff00',
  '.': '#000000',
};

/** A tiny pixel-art game, whose pictures a test can spell out. */
export async function openTinyGame(options: EngineOptions): Promise<Page> {
  const page = await openBlank({ html: '<canvas style="display: block"></canvas>' });
  await page.evaluate(
    "import('/packages/engine/src/core/seams.ts').then((all) => { window.seams = all })",
  );
  await page.evaluate(
    ({ options, letters }) => {
      const canvas = document.querySelector('canvas')!;
      window.game = new window.waggle.Engine(canvas, { pixelArt: true, ...options });
      window.art = (...rows) => {
        const ctx = new OffscreenCanvas(rows[0]!.length, rows.length).getContext('2d', {
          willReadFrequently: true,
        })!;
        rows.forEach((row, y) =>
          [...row].forEach((letter, x) => {
            ctx.fillStyle = letters[letter as 'r'];
            if (letter !== '.') ctx.fillRect(x, y, 1, 1);
          }),
        );
        return ctx.canvas.transferToImageBitmap();
      };
      window.shown = () => {
        window.game.render();
        const { width, height } = canvas;
        const view = new DataView(
          canvas.getContext('2d')!.getImageData(0, 0, width, height).data.buffer,
        );
        const letterAt = (index: number) => {
          const color = `#${(view.getUint32(index * 4) >>> 8).toString(16).padStart(6, '0')}`;
          return Object.entries(letters).find(([, other]) => other === color)?.[0] ?? '?';
        };
        return Array.from({ length: height }, (_, y) =>
          Array.from({ length: width }, (_, x) => letterAt(y * width + x)).join(''),
        );
      };
    },
    { options, letters: LETTERS },
  );
  return page;
}
