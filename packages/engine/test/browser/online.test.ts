import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';

test('a correction is drawn as a glide, and a late joiner sees a bar', async () => {
  const page = await openBlank();
  await page.evaluate(
    `import('/packages/engine/src/index.ts').then((api) => { window.waggle = api; })`,
  );
  const seen = await page.evaluate(async () => {
    const { Actions, Engine, MemoryRoom, RectangleShape, joinMatch } = window.waggle;
    const room = new MemoryRoom({ roundTrip: 0.3 });
    const onPage = () =>
      new Engine(document.body.appendChild(document.createElement('canvas')), {
        width: 320,
        height: 200,
      });
    const join = async (engine, spectate = false) => {
      const match = await joinMatch(engine, room, {
        spectate,
        actions: new Actions(engine, { go: ['KeyD'] }),
        setUp(scope, shared) {
          const box = { name: 'box', y: 180, width: 10, height: 10, fill: '#f00' };
          scope.stage.add(
            new RectangleShape({
              ...box,
              update() {
                if (shared.players[1]?.isPressed('go')) this.x += 3;
              },
            }),
          );
        },
      });
      engine.stop();
      return match;
    };
    const row = (engine, y) => {
      engine.render();
      const { data } = engine.canvas.getContext('2d').getImageData(0, y, 320, 1);
      return [...data].filter((_, index) => index % 4 === 0);
    };
    const [engine, other] = [onPage(), Engine.headless()];
    await Promise.all([join(engine), join(other)]);
    room.step(400);
    other.input.setKey('KeyD', true);
    const box = window.waggle.findEntityByName(engine.world, 'box');
    const [real, drawn] = [[0], [0]];
    for (let step = 0; step < 60; step++) {
      room.step();
      drawn.push(row(engine, 185).indexOf(255));
      real.push(box.x);
    }
    const late = onPage();
    await join(late, true);
    room.step(2);
    const bar = row(late, 100).filter((red) => red === 255).length;
    const longest = (places) => Math.max(...places.slice(1).map((x, i) => x - places[i]));
    return { jump: longest(real), glide: longest(drawn), gap: real.at(-1) - drawn.at(-1), bar };
  });
  expect(seen.jump).toBeGreaterThan(50);
  expect(seen.glide).toBeLessThan(seen.jump / 3);
  expect(seen.gap).toBe(0);
  // 200 of 460 steps, on a bar of 160 pixels.
  expect(seen.bar).toBeCloseTo(69, -1);
});

test('a match is watched without harm to a view that a recorder also watches', async () => {
  const page = await openBlank({ html: '<canvas></canvas>' });
  const size = await page.evaluate(async () => {
    const { Actions, Engine, MemoryRoom, joinMatch, record } = window.waggle;
    const engine = new Engine(document.querySelector('canvas')!, { width: 320, height: 200 });
    record(engine);
    const actions = new Actions(engine, { go: ['Space'] });
    await joinMatch(engine, new MemoryRoom({ players: 1 }), { actions, setUp() {} });
    return [engine.width, engine.height];
  });
  expect(size).toEqual([320, 200]);
});
