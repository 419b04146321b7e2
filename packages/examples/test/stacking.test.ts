import { expect, onTestFinished, test } from 'vitest';
import { Engine, Tester, findEntityByName } from 'waggle-engine';
import { VIEW, setUp } from '../stacking/game.js';

/** Drops a piece at each `x`; one with a minus is turned first. Gives the dialog's title. */
async function play(places: number[]) {
  const engine = Engine.headless(VIEW);
  onTestFinished(() => engine.destroy());
  await setUp(engine);
  engine.step();
  const tester = new Tester(engine);
  const has = (name: string) => !!findEntityByName(engine.world, name);
  const outcome = () => ['It stands!', 'It fell', 'Too high'].find(has);
  for (const [index, x] of places.entries()) {
    if (x < 0) tester.click('Turn');
    tester.click({ x: Math.abs(x), y: 200 });
    for (let steps = 0; steps < 3000 && !outcome() && !has(`piece ${index + 2}`); steps++)
      engine.step();
  }
  return { outcome: outcome(), tester, engine, has };
}

test('the puzzle can be solved', async () => {
  expect((await play([180, 135, 225, 180, -180, 180, 180])).outcome).toBe('It stands!');
});

test('piling the pieces up in the middle does not solve it, turned or not', async () => {
  expect((await play(Array(7).fill(180))).outcome).toBe('Too high');
  expect((await play([180, 180, 180, 180, -180, 180, -180])).outcome).toBe('Too high');
});

test('a piece that falls ends it, and Again begins anew', async () => {
  const { outcome, tester, engine, has } = await play([180, 250]);
  expect(outcome).toBe('It fell');
  engine.step(30);
  tester.click('Again');
  engine.step(200);
  expect([has('piece 1'), has('piece 2'), has('It fell')]).toEqual([true, false, false]);
});

test('a touch that the browser cancels drops nothing', async () => {
  const { engine, has } = await play([]);
  for (const action of ['down', 'cancel'] as const) {
    engine.input.queue({
      type: 'pointer',
      action,
      id: 1,
      kind: 'touch',
      x: 180,
      y: 200,
      buttons: Number(action === 'down'),
    });
    engine.step();
  }
  engine.step(400);
  expect(has('piece 2')).toBe(false);
});
