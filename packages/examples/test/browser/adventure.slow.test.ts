import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failOnConsoleErrors, openBlank } from '../../../../test-support/index.js';

const WIN = readFileSync(new URL('../adventure/fixtures/win.json', import.meta.url), 'utf8');

/** Replays the win, and at each of a few steps takes the picture's colors, shrunk to 16 × 10. */
async function watchTheWin(renderer: string) {
  const page = await openBlank({
    html: '<canvas></canvas>',
    folder: 'packages/examples/public/adventure',
  });
  const problems = failOnConsoleErrors(page);
  const result = await page.evaluate<{ usesWebgl: boolean; hasWon: boolean; pictures: number[][] }>(
    `import('/packages/examples/adventure/set-up.ts').then(async ({ VIEW, setUp }) => {
      const canvas = document.querySelector('canvas');
      const engine = new waggle.Engine(canvas, { ...VIEW, pixelArt: true, renderer: ${renderer} });
      const playback = waggle.replay(engine, ${JSON.stringify(WIN)});
      const game = await setUp(engine);
      engine.stop();
      const small = new OffscreenCanvas(16, 10).getContext('2d');
      small.imageSmoothingQuality = 'high';
      const pictures = [0.15, 0.6, 1].map((share) => {
        engine.step(Math.floor(playback.steps * share) - engine.time.step);
        engine.render();
        small.drawImage(canvas, 0, 0, 16, 10);
        return [...small.getImageData(0, 0, 16, 10).data].filter((_, i) => i % 4 < 3);
      });
      return { usesWebgl: waggle.usesWebgl(engine), hasWon: game.progress.hasFound('beacon'), pictures };
    })`,
  );
  expect(problems).toEqual([]);
  return result;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('the recorded win plays and looks alike on both renderers', { timeout: 180_000 }, async () => {
  const canvas = await watchTheWin('undefined');
  const gpu = await watchTheWin('waggle.webgl({ force: true })');
  expect(canvas).toMatchObject({ usesWebgl: false, hasWon: true });
  expect(gpu).toMatchObject({ usesWebgl: true, hasWon: true });

  const [hills, cave] = canvas.pictures.map(mean);
  expect(cave).toBeGreaterThan(10);
  expect(cave).toBeLessThan(hills! * 0.75);
  canvas.pictures.forEach((picture, i) => {
    expect(mean(picture.map((value, at) => Math.abs(value - gpu.pictures[i]![at]!)))).toBeLessThan(
      4,
    );
  });
});
