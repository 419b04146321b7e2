import { expect, onTestFinished, test, vi } from 'vitest';
import { Actions, Engine, Tester, captureState, keepState, restoreState } from 'waggle-engine';

function start() {
  const engine = Engine.headless();
  onTestFinished(() => engine.destroy());
  return engine;
}

test('a hook is not asked once its owner has ended, and may have freed what it keeps', () => {
  const engine = start();
  const hook = { capture: vi.fn(), restore: vi.fn() };
  engine.start({ enter: (scope) => void keepState(scope, {}, hook) });
  captureState(engine);
  expect(hook.capture).toHaveBeenCalled();

  hook.capture.mockClear();
  engine.start({});
  restoreState(engine, captureState(engine));
  expect(hook.capture).not.toHaveBeenCalled();
  expect(hook.restore).not.toHaveBeenCalled();
});

test("an action's codes, and the wait for a new one, go back", () => {
  const engine = start();
  const tester = new Tester(engine);
  const actions = keepState(engine, new Actions(engine, { jump: ['Space'] }));
  const before = captureState(engine);
  actions.rebind('jump');
  const waiting = captureState(engine);
  tester.press('KeyJ');

  restoreState(engine, waiting);
  expect([actions.rebinding, actions.bindings.jump]).toEqual(['jump', ['Space']]);
  tester.press('KeyK');
  expect([actions.rebinding, actions.bindings.jump]).toEqual([null, ['KeyK']]);

  restoreState(engine, waiting);
  restoreState(engine, before);
  tester.press('KeyL');
  expect([actions.rebinding, actions.bindings.jump]).toEqual([null, ['Space']]);
});
