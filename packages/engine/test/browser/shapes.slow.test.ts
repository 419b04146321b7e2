import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../../../../test-support/index.js';
import * as waggle from '../../src/index.js';

/** Where walkers, balls and a crowd end up among hills and boulders. Any last bit would spread. */
function simulate(api?: typeof waggle) {
  const { CollisionWorld, circle, polygon, roundedBox, separate, sin, walker } =
    api ?? window.waggle;
  const world = new CollisionWorld();
  const hills = Array.from({ length: 60 }, (_, i) => ({ x: i * 17, y: 200 + 40 * sin(i / 2) }));
  const bowl = [
    { x: -50, y: -999 },
    ...hills,
    { x: 1050, y: -999 },
    { x: 1100, y: 300 },
    { x: -99, y: 300 },
  ];
  world.add({ x: 0, y: 0, width: 0, height: 0 }, { shape: polygon(bowl) });
  for (let x = 90; x < 900; x += 170)
    world.add({ x, y: 130, width: 50, height: 50 }, { shape: circle() });
  const movers = Array.from({ length: 60 }, (_, i) => {
    const box = { x: 300 + i * 3.3, y: 50, width: 9, height: 9 };
    const shape = [circle(), roundedBox(2), undefined][i % 3];
    return world.add(box, { shape, trigger: true, response: i % 4 ? 'slide' : 'bounce' });
  });
  const walk = walker();
  for (let step = 0; step < 300; step++) {
    movers.forEach((box, i) => world.move(box, 3 * sin(i + step / 40), 2.5, i % 2 ? { walk } : {}));
    separate(world, movers);
  }
  return movers.flatMap(({ x, y }) => [x, y]);
}

describe.each(BROWSERS)('in %s', (name) => {
  const open = useBrowser(name);

  test('shapes, walkers and crowds end exactly where they do in Node', async () => {
    const page = await open({ html: '' });
    expect(await page.run(simulate)).toEqual(simulate(waggle));
  });
});
