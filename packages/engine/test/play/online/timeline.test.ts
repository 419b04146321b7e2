import { expect, test } from 'vitest';
import { Engine, findEntityByName, record, replay, replayMatch } from '../../../src/index.js';
import { Past } from '../../../src/tools/devtools/past.js';
import { newActions, setUp, table } from './game.js';

test("the timeline goes back in place through a match's recording", async () => {
  const { room, one } = await table({ roundTrip: 0.1 });
  room.step(60);
  one.engine.input.setKey('KeyD', true);
  room.step(200);

  const engine = Engine.headless();
  const past = new Past(engine, true, engine.signal);
  const { steps } = replay(engine, JSON.stringify(one.match.recording()));
  record(engine);
  replayMatch(engine, { actions: newActions(engine), setUp });
  engine.step(steps);
  const hero = findEntityByName(engine.world, 'hero 0');
  const { x } = hero;
  expect(x).toBeGreaterThan(180);
  expect([past.goTo(steps - 50), hero.x]).toEqual([true, x - 50]);
  expect([past.goTo(steps), hero.x]).toEqual([true, x]);
});
