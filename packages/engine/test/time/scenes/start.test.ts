import { expect, test, vi } from 'vitest';
import { Engine, ScenesPlugin, defineScene, playRecording, record } from '../../../src/index.js';

async function settle(engine: Engine) {
  const scenes = engine.use(ScenesPlugin);
  while (scenes.changing) {
    engine.step();
    await scenes.loading;
  }
}

const level = defineScene({
  load: async () => 7,
  enter: (scope, _data, x) => void (scope.engine.camera.x = x),
});

test('engine.start loads a scene while the present one stays, and it replays', async () => {
  const engine = Engine.headless({ seed: 1 });
  const recorder = record(engine);
  const exit = vi.fn();
  const setUp = (game: Engine) => game.start({ exit, update: () => game.start(level) });
  setUp(engine);
  engine.step(3);
  expect(exit).not.toHaveBeenCalled();
  await settle(engine);
  expect([engine.camera.x, exit.mock.calls.length]).toEqual([7, 1]);

  const again = Engine.headless();
  await playRecording(again, recorder.recording, setUp);
  expect(again.camera.x).toBe(7);
});

test('a load that fails is reported, and the present scene goes on', async () => {
  const engine = Engine.headless();
  const [onError, update] = [vi.fn(), vi.fn()];
  engine.on('error', onError);
  engine.start({ update });
  engine.start(defineScene({ load: () => Promise.reject('No file') }));
  await settle(engine);
  update.mockClear();
  engine.step();
  expect([onError.mock.calls, update.mock.calls.length]).toEqual([[['No file']], 1]);
});

test('engine.start overtakes a change that is loading, and thaws what waited', async () => {
  const engine = Engine.headless();
  engine.use(ScenesPlugin).switch(level);
  engine.step();
  const menu = { update: vi.fn() };
  engine.start(menu);
  await settle(engine);
  engine.step(2);
  expect(menu.update).toHaveBeenCalledTimes(2);
  expect([engine.scenes[0]!.scene, engine.stage.frozen]).toEqual([menu, false]);
});

test('a load that nothing can run is refused, with the fix', () => {
  expect(() => Engine.headless().start({ load: () => 1 })).toThrow('defineScene');
});
