import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';

test('an outline traces what it contains, and a PolygonShape draws its points', async () => {
  const page = await openBlank();
  const { disagreements, colors } = await page.evaluate(() => {
    const { Engine, PolygonShape, circle, polygon, roundedBox } = window.waggle;
    const points = [
      [-10, 0],
      [40, 0],
      [40, 30],
      [20, 10],
      [-10, 30],
    ].map(([x, y]) => ({ x: x!, y: y! }));
    const canvas = document.body.appendChild(document.createElement('canvas'));
    const engine = new Engine(canvas, { width: 100, height: 100, background: '#000' });
    const ctx = canvas.getContext('2d')!;

    const size = { width: 40, height: 30 };
    const disagreements = [circle(), roundedBox(9), roundedBox(99), polygon(points)].map(
      (outline) => {
        const path = new Path2D();
        outline.trace(path, size);
        let count = 0;
        for (let x = -12.3; x < 44; x += 2) {
          for (let y = -2.45; y < 34; y += 2) {
            if (ctx.isPointInPath(path, x, y) !== outline.contains({ x, y }, size)) count++;
          }
        }
        return count;
      },
    );

    // Its box is off the canvas, and only the points left of the box are on it.
    engine.stage.add(new PolygonShape({ points, x: 101, y: 60, fill: '#00f' }));
    engine.stage.add(new PolygonShape({ points, x: 20, fill: '#f00' }));
    engine.stage.add(
      new PolygonShape({ points, x: 20, y: 50, closed: false, stroke: '#0f0', lineWidth: 4 }),
    );
    engine.render();
    const colors = [
      [15, 15],
      [40, 20],
      [30, 50],
      [30, 58],
      [10, 65],
      [95, 70],
    ].map(([x, y]) => ctx.getImageData(x!, y!, 1, 1).data.slice(0, 3).join());
    return { disagreements, colors };
  });
  // A browser draws a circle as curves that are a little off it.
  expect(Math.max(...disagreements)).toBeLessThanOrEqual(1);
  expect(colors).toEqual(['255,0,0', '0,0,0', '0,255,0', '0,0,0', '0,0,0', '0,0,255']);
});
