// What every game needs of its menus: WASD, controls that suit a finger, and a pause.
import { expect, onTestFinished, test } from 'vitest';
import { Button, Column, Dialog, Engine, Tester, UIMenu, UIPlugin, addPause } from 'waggle-engine';
import { sendCommand } from '../../../src/play/ui/interaction/commands.js';

function start() {
  const engine = Engine.headless({ width: 640, height: 480 });
  onTestFinished(() => engine.destroy());
  const children = [new Button('One'), new Button('Two')];
  return { engine, ui: engine.use(UIPlugin), tester: new Tester(engine), children };
}

test.each([
  ['a dialog', (children) => new Dialog('Menu', { children }), 1],
  [
    'a menu that keeps the focus',
    (children) => new Column({ children }).set(UIMenu, { keepsFocus: true }),
    1,
  ],
  ['any other menu', (children) => new Column({ children }).set(UIMenu), 0],
] as [string, (children: Button[]) => Column, number][])('S in %s', (_, create, focused) => {
  const { engine, ui, tester, children } = start();
  engine.hud.add(create(children));
  engine.step();
  children[0]!.focus();
  tester.press('KeyS');
  expect(ui.focused).toBe(children[focused]);
});

test.each([
  [0, 44, 44],
  [0.5, 44, 44],
  [1.5, 44, 66],
  [5, 44, 88],
  [1.5, 0, 44],
])(
  'at a touch scale of %s and a touchHeight of %s, a button is %s high',
  (scale, touchHeight, height) => {
    const { engine, ui, children } = start();
    ui.theme.touchHeight = touchHeight;
    engine.hud.add(children[0]!);
    sendCommand(engine, { action: 'touchScale', scale });
    engine.step();
    expect(children[0]!.height).toBe(height);
  },
);

test.each(['Escape', 'PadStart', 'Enter'])('a pause opens once, and %s ends it', (key) => {
  const { engine, tester } = start();
  const game = { steps: 0, pause() {} };
  engine.start({
    enter: (scope) => void (game.pause = addPause(scope)),
    update: () => void game.steps++,
  });
  tester.press('PadStart');
  const { steps } = game;
  game.pause();
  engine.step(5);
  expect([game.steps, engine.scenes.length]).toEqual([steps, 2]);

  tester.press(key);
  engine.step(5);
  expect(engine.scenes).toHaveLength(1);
  expect(game.steps).toBeGreaterThan(steps);
});
