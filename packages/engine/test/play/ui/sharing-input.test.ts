// Who gets a press or a key when the game, a menu or a second finger all want it.
import { describe, expect, test } from 'vitest';
import {
  Button,
  Column,
  Dialog,
  Draggable,
  DropTarget,
  Focusable,
  ScrollView,
  Slider,
  UIMenu,
  type Entity,
} from '../../../src/index.js';
import { setUp } from './setup.js';

describe('the game', () => {
  test.each([1, 2])('gets button %i over its own entities, but not over a menu', (button) => {
    const { engine, box, mouse, watch, take } = setUp();
    box('hud');
    engine.stage.add(new Button('Sign', { x: 100, width: 100 }));
    box('enemy', { x: 200 }, {}, engine.stage);
    const felt = watch(() => engine.input.pointer.wasPressed(button));
    const clickAt = (x: number) => {
      for (const action of ['down', 'up'] as const) mouse.queue(action, x, 10, button);
      engine.step();
    };
    [10, 110, 210, 310].forEach(clickAt);
    engine.hud.add(new Dialog('Sure?'));
    clickAt(310);
    expect(felt).toEqual([false, false, true, true, false]);
    expect(take('press', 'click')).toEqual([]);
  });

  test.each([
    [0, 2],
    [2, 0],
  ])('keeps button %i held while %i goes down on a menu', (held, other) => {
    const { engine, box, mouse } = setUp();
    box('hud');
    mouse.queue('down', 300, 10, held);
    mouse.queue('down', 10, 10, other);
    engine.step();
    const { pointer } = engine.input;
    expect([pointer.isPressed(held), pointer.isPressed(other)]).toEqual([true, false]);
  });

  test('gets the wheel over its own entities, but not over a menu', () => {
    const { engine, box, mouse, wheel, watch } = setUp();
    box('hud');
    box('enemy', { x: 100 }, {}, engine.stage);
    const turns = watch(() => engine.input.wheel.y);
    for (const x of [10, 110]) {
      mouse.queue('move', x, 10);
      wheel(5);
    }
    expect(turns).toEqual([0, 5]);
  });

  test('does not get a press that bubbled to a blocking entity', () => {
    const { engine, box, mouse, take } = setUp();
    box('badge', { x: 200 }, { blockRaycast: false }, box('card'));
    mouse.down(210, 10);
    expect(take()).toEqual(['press badge', 'press card']);
    expect(engine.input.pointer.isPressed()).toBe(false);
  });

  test.each(['ArrowDown', 'PadDown'])(
    'keeps %s until a menu is shown, which it then enters',
    (code) => {
      const { engine, ui, press, watch } = setUp();
      engine.hud.add(new Button('Pause'));
      const children = [
        new Button('Load', { enabled: false }),
        new Button('New'),
        new Button('Quit'),
      ];
      const menu = engine.hud.add(new Column({ y: 100, visible: false, children })).set(UIMenu);
      const felt = watch(() => engine.input.isPressed(code));
      press(code);
      menu.visible = true;
      press('Enter');
      expect(ui.focused).toBe(null);
      press(code);
      expect(ui.focused?.name).toBe('New');
      expect(felt.filter(Boolean)).toHaveLength(1);
    },
  );

  test.each([
    [false, [undefined, undefined]],
    [true, ['Quit', 'New']],
  ])('with keepsFocus %s, a click beside a menu leaves the focus on %s', (keepsFocus, wanted) => {
    const { engine, ui, mouse } = setUp();
    const children = [new Button('New'), new Button('Quit')];
    const menu = engine.hud.add(new Column({ children })).set(UIMenu, { keepsFocus });
    const felt: boolean[] = [];
    engine.start({ update: (_dt, input) => felt.push(input.pointer.wasPressed()) });
    const clickBeside = () => {
      engine.step();
      mouse.click(300, 250);
      return ui.focused?.name;
    };
    children[1]!.focus();
    const afterFocus = clickBeside();
    children[1]!.get(Focusable)!.isFocused = false;
    expect([afterFocus, clickBeside()]).toEqual(wanted);
    menu.visible = false;
    expect(clickBeside()).toBeUndefined();
    expect(felt.filter(Boolean)).toHaveLength(3);
  });
});

describe('a second finger', () => {
  test('does not click what is being dragged', () => {
    const { box, finger, take } = setUp();
    box('gem').set(Draggable);
    const [first, second] = [finger(2), finger(3)];
    first.down(10, 10);
    first.move(50, 10);
    second.click(60, 50);
    expect(take('click', 'drag_start')).toEqual(['drag_start gem']);
  });

  test('does not fight over a slider', () => {
    const { engine, finger, take } = setUp();
    const slider = engine.hud.add(new Slider('Volume', { width: 200 }));
    const [first, second] = [finger(2), finger(3)];
    first.down(100, 10);
    second.down(20, 10);
    engine.step(3);
    second.up();
    expect([slider.value, take('change')]).toEqual([0.5, ['change Volume']]);
  });
});

test.each(['wheel', 'finger'])(
  'a list that a %s scrolls under a press gives no click',
  (device) => {
    const { engine, box, mouse, finger, wheel, take } = setUp();
    const list = engine.hud.add(new ScrollView({ width: 200, height: 200 }));
    box('row', { height: 400 }, {}, list);
    mouse.down(10, 10);
    if (device === 'wheel') wheel(30);
    else {
      const other = finger();
      other.down(50, 100);
      other.move(50, 70);
    }
    mouse.up();
    expect([list.scrollY, take('click')]).toEqual([30, []]);
  },
);

describe('a drag', () => {
  test.each<[string, (gem: Entity, slot: Entity) => unknown]>([
    ['destroys the dragged entity', (gem) => gem.destroy()],
    ['hides the target', (_, slot) => (slot.visible = false)],
  ])('drops nothing when a release handler %s', (_, spoil) => {
    const { box, events, mouse, take } = setUp();
    const slot = box('slot', { x: 200 }).set(DropTarget);
    const gem = box('gem').set(Draggable);
    events.on(gem, 'release', () => void spoil(gem, slot));
    mouse.down(10, 10);
    mouse.move(210, 10);
    mouse.up();
    expect(take('drop', 'drag_leave', 'drag_end')).toEqual(['drag_leave slot', 'drag_end gem']);
  });

  test.each([
    [{ constraintMin: [0, 0] }, 'Draggable.constraintMin of "gem" must be a point { x, y }'],
    [{ constraintMax: { x: Infinity } }, 'whose y must be a number, but got undefined'],
    [{ dragThreshold: -1 }, 'Draggable.dragThreshold of "gem" must be a number, 0 or more'],
  ])('names a bad field, and leaves no press stuck: %j', (fields, message) => {
    const { box, mouse, take } = setUp();
    box('gem').set(Draggable, fields as never);
    expect(() => mouse.down(10, 10)).toThrow(message);
    mouse.move(50, 10);
    expect(take()).toEqual([]);
  });
});
