// A press that was meant for one screen must not act on the next.
import { describe, expect, test, vi } from 'vitest';
import {
  Actions,
  Button,
  Column,
  Dialog,
  Engine,
  Entity,
  Interactable,
} from '../../../src/index.js';
import { ScenesPlugin, Tester, TouchButton, UIEvents } from '../../../src/index.js';
import { playRecording, record } from '../../../src/index.js';
import { pad, plug } from '../controls/fake-pads.js';
import { centerOf, setUp } from './setup.js';

/** Opens a dialog that any of its buttons closes, and lists what was clicked. */
function openDialog(engine: Engine, labels: string[], clicked: string[] = []) {
  const children = labels.map((label) => new Button(label));
  const dialog = engine.hud.add(new Dialog('', { children }));
  for (const button of children) {
    button.on('click', () => {
      clicked.push(button.label);
      dialog.close();
    });
  }
  engine.step();
  return clicked;
}

describe('the second half of a double tap', () => {
  test('misses the dialog beneath, in a replay too, while two clicks are both meant', async () => {
    const build = (engine: Engine, clicked: string[]) => {
      for (const label of ['Quit', 'Back']) {
        const button = new Button(label, { width: 100 });
        const dialog = engine.hud.add(new Dialog('', { children: [button] }));
        button.on('click', () => (clicked.push(label), dialog.close()));
      }
    };
    const engine = Engine.headless({ width: 800, height: 600 });
    const recorder = record(engine);
    const [live, replayed]: [string[], string[]] = [[], []];
    build(engine, live);
    const tester = new Tester(engine);
    tester.gestures.doubleTap('Back');
    expect(live).toEqual(['Back']);
    tester.click('Quit');
    await playRecording(Engine.headless(), recorder.recording, (again) => build(again, replayed));
    expect([live, replayed]).toEqual([live, ['Back', 'Quit']]);
  });

  test('reaches neither the game nor a touch button that a dialog has uncovered', () => {
    const { engine, watch } = setUp();
    openDialog(engine, ['OK']);
    const seen = watch(() => engine.input.pointer.wasPressed() || engine.input.isPressed('KeyX'));
    const tester = new Tester(engine);
    const [x, y] = centerOf(tester.find('OK'));
    tester.gestures.doubleTap('OK');
    engine.enableJoystick().attach(new TouchButton({ keys: ['KeyX'], left: x - 32, top: y - 32 }));
    openDialog(engine, ['OK']);
    tester.gestures.doubleTap({ x, y });
    expect(seen).not.toContain(true);
    tester.gestures.tap({ x, y });
    expect(seen).toContain(true);
  });

  test('misses a page of a menu that took the place of another, and the next scene', () => {
    const { engine, take } = setUp();
    const scenes = engine.use(ScenesPlugin);
    const [next, erase] = ['Next', 'Erase'].map((label) => engine.hud.add(new Button(label)));
    erase!.visible = false;
    next!.on('click', () => ([next!.visible, erase!.visible] = [false, true]));
    const tester = new Tester(engine);
    tester.gestures.doubleTap('Next');
    expect(take('click')).toEqual(['click Next']);

    const shoot = vi.fn();
    const level = { update: () => engine.input.pointer.wasPressed() && shoot() };
    engine.start({ update: () => engine.input.pointer.wasReleased() && scenes.switch(level) });
    tester.gestures.doubleTap({ x: 400, y: 300 });
    expect([scenes.current!.scene, shoot.mock.calls.length]).toEqual([level, 0]);
  });

  test("counts on a button that stays, and on a game's pieces that lie in a pile", () => {
    const { engine, take } = setUp();
    engine.hud.add(new Button('More'));
    for (const name of ['lower', 'upper']) {
      const card = engine.stage.add(new Entity({ name, x: 300, width: 50, height: 50 }));
      engine.resource(UIEvents).on(card.set(Interactable), 'click', () => card.destroy());
    }
    const { gestures } = new Tester(engine);
    gestures.doubleTap('More');
    gestures.doubleTap('upper');
    expect(take('click')).toEqual(['click More', 'click More', 'click upper', 'click lower']);
  });
});

describe('a key that is held as a menu closes', () => {
  test('steers the game if it is a direction, with no new press', () => {
    const { engine, press, watch } = setUp();
    const { input } = engine;
    openDialog(engine, ['Resume']);
    input.setKey('ArrowRight', true);
    engine.step(40);
    const pressed = watch(() => input.wasPressed('ArrowRight'));
    expect(input.isPressed('ArrowRight')).toBe(false);
    press('Escape');
    expect(input.isPressed('ArrowRight')).toBe(true);
    input.setKey('ArrowRight', false);
    engine.step();
    expect([input.isPressed('ArrowRight'), pressed.includes(true)]).toEqual([false, false]);
  });

  test("does so under one pad's name too", () => {
    const { engine, press } = setUp();
    const actions = new Actions(engine, { right: ['PadRight'] }, { pad: 1 });
    openDialog(engine, ['Resume']);
    plug(pad([15]));
    engine.step(2);
    expect(actions.isPressed('right')).toBe(false);
    press('Escape');
    expect(actions.isPressed('right')).toBe(true);
  });

  test('does nothing if it is the one that clicked', () => {
    const { engine } = setUp();
    const clicked = openDialog(engine, ['Resume']);
    engine.input.setKey('Space', true);
    engine.step(5);
    expect([clicked, engine.input.isPressed('Space')]).toEqual([['Resume'], false]);
  });

  test('does not run on through the next menu', () => {
    const { engine, ui } = setUp();
    openDialog(engine, ['One', 'Two']);
    engine.input.setKey('ArrowDown', true);
    engine.step();
    openDialog(engine, ['Keep', 'Erase']);
    engine.step(60);
    expect(ui.focused?.name).toBe('Keep');
  });
});

test('a dialog takes a press over a touch button, which has it again afterwards', () => {
  const { engine, watch } = setUp();
  const joystick = engine.enableJoystick({ show: 'touch' });
  const clicked = openDialog(engine, ['OK']);
  const tester = new Tester(engine);
  const [x, y] = centerOf(tester.find('OK'));
  joystick.attach(new TouchButton({ keys: ['KeyX'], left: x - 90, top: y - 90, radius: 90 }));
  const fired = watch(() => engine.input.wasPressed('KeyX'));
  tester.gestures.tap({ x, y });
  expect([clicked, fired.includes(true)]).toEqual([['OK'], false]);

  engine.hud.add(new Button('Under', { x: x - 20, y: y - 20, width: 40 }));
  expect(() => tester.gestures.tap('Under')).toThrow(/touch controls are in front/);
  tester.gestures.tap({ x, y });
  expect(fired).toContain(true);
});

test.each(['Enter', 'ArrowDown', 'PadSouth'])('%s, as a new binding, works no menu', (code) => {
  const { engine, ui, press, take } = setUp();
  const actions = new Actions(engine, { jump: ['KeyZ'] });
  const children = [new Button('Jump'), new Button('Back')];
  engine.hud.add(new Column({ children }));
  children[0]!.focus();
  actions.rebind('jump');
  press(code);
  expect(actions.bindings.jump).toContain(code);
  expect([take('click'), ui.focused?.name]).toEqual([[], 'Jump']);
});

test('a direction that is let go just as its menu hands it over does not stick', () => {
  const engine = Engine.headless();
  const menu = engine.hud.add(new Dialog('Menu', { children: [new Button('A'), new Button('B')] }));
  engine.step();
  engine.input.setKey('ArrowDown', true);
  engine.step();
  menu.close();
  engine.step();
  engine.input.setKey('ArrowDown', false);
  engine.step(2);
  expect(engine.input.isPressed('ArrowDown')).toBe(false);
});
