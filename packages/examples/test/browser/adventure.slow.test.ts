import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  PHONE,
  failOnConsoleErrors,
  openBlank,
  touchscreen,
} from '../../../../test-support/index.js';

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
      // The cave goes by place, not by step: its campfires are bright, and each new win is timed otherwise.
      const isAt = (share) => () => engine.time.step >= playback.steps * share;
      const isFarFromFires = () => waggle.findEntityByName(engine.world, 'hero').x > 116 * 16;
      const pictures = [isAt(0.15), isFarFromFires, isAt(1)].map((hasCome) => {
        while (!hasCome() && !isAt(1)()) engine.step();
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

test(
  'on a phone held sideways, real fingers start the game, run and jump',
  { timeout: 120_000 },
  async () => {
    // Twice the view's height, so that a view pixel is two of the page's.
    const viewport = { width: 832, height: 416 };
    const page = await openBlank({
      html: '<body style="margin: 0"><canvas></canvas></body>',
      folder: 'packages/examples/public/adventure',
      ...PHONE,
      viewport,
      deviceScaleFactor: 1,
    });
    await page.evaluate(`import('/packages/examples/adventure/set-up.ts').then(async (game) => {
    const options = { ...game.VIEW, fit: 'expand', pixelArt: true };
    window.engine = new waggle.Engine(document.querySelector('canvas'), options);
    await game.setUp(engine);
    engine.stop();
  })`);
    const placeAfter = (steps: number, name: string) =>
      page.evaluate<{ x: number; y: number }>(`{
      engine.step(${steps});
      engine.render();
      const { x, y } = waggle.findEntityByName(engine.world, '${name}').worldBounds();
      ({ x, y });
    }`);

    const fingers = await touchscreen(page);
    const button = await placeAfter(5, 'New game');
    await fingers.down(1, button.x * 2 + 40, button.y * 2 + 20);
    await fingers.up(1);
    const start = await placeAfter(90, 'hero');

    await fingers.down(1, 84, viewport.height - 84);
    await fingers.move(1, 130, viewport.height - 84);
    await fingers.down(2, viewport.width - 70, viewport.height - 90);
    const leaping = await placeAfter(15, 'hero');
    expect(leaping.x).toBeGreaterThan(start.x + 10);
    expect(leaping.y).toBeLessThan(start.y - 40);
  },
);
