import { describe, expect, test } from 'vitest';
import {
  Button,
  Column,
  Dialog,
  Focusable,
  Interactable,
  Row,
  ScrollView,
  Slider,
} from '../../../src/index.js';
import type { Entity } from '../../../src/index.js';
import { setUp } from './setup.js';

const buttons = (...names: string[]) => names.map((name) => new Button(name));

describe('focus', () => {
  test('Tab goes by index, then by tree order, and past either end to nothing', () => {
    const { engine, ui, box, press } = setUp();
    const group = box('group');
    box('last').set(Focusable, { tabIndex: 2 });
    box('second').set(Focusable);
    box('first', { depth: 9 }, {}, group).set(Focusable);
    box('negative').set(Focusable, { tabIndex: -1 });
    box('hidden', { visible: false }).set(Focusable);
    box('disabled', {}, { enabled: false }).set(Focusable);
    engine.step();
    const walk = (chord: string) => [1, 2, 3, 4].map(() => (press(chord), ui.focused?.name));
    expect(walk('Tab')).toEqual(['first', 'second', 'last', undefined]);
    expect(walk('ShiftLeft+Tab')).toEqual(['last', 'second', 'first', undefined]);
  });

  test('a click focuses, and a click on nothing blurs', () => {
    const { box, mouse, finger, take } = setUp();
    const a = box('a').set(Focusable);
    box('icon', {}, {}, box('b', { x: 100 }).set(Focusable));
    mouse.click(10, 10);
    mouse.click(10, 10);
    expect(a.get(Focusable)!.isFocused).toBe(true);
    finger().click(110, 10);
    mouse.click(500, 500);
    expect(take('focus', 'blur')).toEqual(['focus a', 'blur a', 'focus b', 'blur b']);
  });

  test.each<[string, (entity: Entity) => unknown]>([
    ['hiding', (entity) => (entity.parent!.visible = false)],
    ['disabling', (entity) => (entity.get(Interactable)!.enabled = false)],
    ['destroying', (entity) => entity.destroy()],
    ['freezing', (entity) => (entity.parent!.frozen = true)],
    ['clearing isFocused of', (entity) => (entity.get(Focusable)!.isFocused = false)],
  ])('%s the focused entity blurs it', (_, change) => {
    const { engine, ui, box, take } = setUp();
    const a = box('a').set(Focusable, { isFocused: true });
    engine.step();
    change(a);
    engine.step(2);
    expect(take()).toEqual(['focus a', 'blur a']);
    expect([ui.focused, a.get(Focusable)!.isFocused]).toEqual([null, false]);
  });

  test('Enter, Space and a pad click, and those keys do not reach the game', () => {
    const { engine, ui, press, take, watch } = setUp();
    const { input } = engine;
    const codes = ['Enter', 'Space', 'PadSouth', 'KeyW'];
    const felt = watch(() =>
      codes.filter((code) => input.isPressed(code) || input.wasReleased(code)),
    );
    engine.hud.add(new Button('Play')).focus();
    press(...codes);
    expect(take('click')).toHaveLength(3);
    ui.focus(null);
    press('Space');
    expect(felt.flat()).toEqual(['KeyW', 'KeyW', 'Space', 'Space']);
  });

  test('arrows and a pad move to the nearest widget that way', () => {
    const { engine, ui, press } = setUp();
    const rows = [buttons('a', 'b'), buttons('c', 'd')];
    engine.hud.add(new Column({ children: rows.map((children) => new Row({ children })) }));
    press('ArrowDown');
    expect(ui.focused).toBeNull();
    rows[0]![0]!.focus();
    const path = ['ArrowRight', 'PadDown', 'PadStickLeft', 'ArrowLeft', 'ArrowUp'];
    expect(path.map((code) => (press(code), ui.focused!.name)).join('')).toBe('bdcca');
  });

  test('a held arrow repeats', () => {
    const { engine } = setUp();
    const slider = engine.hud.add(new Slider('Volume', { max: 100, step: 1 }));
    slider.focus();
    engine.input.setKey('ArrowRight', true);
    engine.step(20);
    expect(slider.value).toBe(1);
    engine.step(40);
    engine.input.setKey('ArrowRight', false);
    engine.step(60);
    expect(slider.value).toBe(9);
  });

  test('the on-screen stick steers the game, not the menu', () => {
    const { engine, ui } = setUp();
    const children = buttons('a', 'b');
    engine.hud.add(new Column({ children }));
    children[0]!.focus();
    const stick = engine.enableJoystick();
    stick.hold({ x: stick.baseX, y: stick.baseY + 40 });
    engine.step();
    expect([ui.focused!.name, engine.input.isPressed('ArrowDown')]).toEqual(['a', true]);
  });

  test('the focus is scrolled into view, and arrows finish a list before they leave it', () => {
    const { engine, ui, press } = setUp();
    const rows = buttons(...'01234');
    const list = new ScrollView({
      height: 100,
      children: [new Column({ gap: 0, children: rows })],
    });
    engine.hud.add(new Column({ children: [list, new Button('below')] }));
    rows[0]!.focus();
    press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Tab');
    expect([ui.focused!.name, list.scrollY]).toEqual(['4', 5 * 44 - 100]);
    press('ArrowDown');
    expect(ui.focused!.name).toBe('below');
  });

  test('a widget with focusable false is clicked but takes no keys', () => {
    const { engine, ui, mouse, press, take } = setUp();
    mouse.clickOn(engine.hud.add(new Button('Pause', { focusable: false })));
    press('Space', 'Tab');
    expect([take('click'), ui.focused]).toEqual([['click Pause'], null]);
  });
});

describe('a dialog', () => {
  function open() {
    const world = setUp();
    const opener = world.engine.hud.add(new Button('Quit'));
    opener.focus();
    const dialog = new Dialog('Really?', { children: buttons('Yes', 'No') });
    world.engine.hud.add(dialog);
    world.engine.step();
    return { ...world, opener, dialog };
  }

  test('is centered, keeps the focus inside and gives it back', () => {
    const { ui, press, mouse, opener, dialog, take } = open();
    expect([dialog.centerX, dialog.centerY]).toEqual([400, 300]);
    const path = ['Tab', 'Tab', 'ShiftLeft+Tab', 'ArrowUp', 'ArrowUp'];
    expect(path.map((chord) => (press(chord), ui.focused!.name)).join()).toBe('No,Yes,No,Yes,Yes');
    opener.focus();
    mouse.clickOn(opener);
    expect(ui.focused!.name).toBe('Yes');
    press('Escape');
    expect([dialog.visible, ui.focused]).toEqual([false, opener]);
    expect(take('click', 'close')).toEqual(['close Really?']);
  });

  test('keeps presses and Escape from the game, even when it cannot be dismissed', () => {
    const { engine, mouse, press, dialog, watch } = open();
    dialog.dismissible = false;
    const felt = watch(
      () => engine.input.pointer.wasPressed() || engine.input.wasPressed('Escape'),
    );
    mouse.click(700, 500);
    press('Escape');
    expect([dialog.visible, felt.includes(true)]).toEqual([true, false]);
  });

  test('can center its text', () => {
    const dialog = new Dialog('Paused', { message: 'Rest', width: 300, textAlign: 'center' });
    const { engine } = setUp();
    engine.hud.add(dialog);
    engine.step();
    const middles = dialog.children.map((label) => label.children[0]!.worldBounds());
    expect(middles.map(({ x, width }) => x + width / 2)).toEqual([400, 400]);
    expect(dialog.children).toMatchObject([{ align: 'center' }, { align: 'center' }]);
  });

  test('dialogs nest, and end in any order', () => {
    const { engine, ui, opener, dialog } = open();
    const children = buttons('A', 'B');
    children[1]!.focus();
    const inner = engine.hud.add(new Dialog('Sure?', { children }));
    engine.step();
    expect(ui.focused!.name).toBe('B');
    dialog.destroy();
    engine.step();
    expect(ui.focused!.name).toBe('B');
    inner.close();
    engine.step();
    expect(ui.focused).toBe(opener);
  });

  test('the one that opened last is in front, whenever it was added', () => {
    const { engine, dialog } = open();
    dialog.close();
    engine.step();
    const later = engine.hud.add(new Dialog('Later'));
    engine.step();
    dialog.open();
    engine.step();
    const { drawOrder } = engine.hud;
    expect(drawOrder.indexOf(dialog)).toBeGreaterThan(drawOrder.indexOf(later));
  });
});
