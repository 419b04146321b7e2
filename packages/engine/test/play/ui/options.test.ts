import { expect, test } from 'vitest';
import { Button, Column, Slider, TextInput, Tester, circle } from '../../../src/index.js';
import { setUp } from './setup.js';

test("a shape's empty corner lets a click through, however the entity is placed", () => {
  const { box, mouse, take, engine } = setUp();
  box('behind', { width: 400, height: 400 });
  const coin = box('coin', { x: 100, y: 100 }, { shape: circle() });
  mouse.click(105, 105);
  mouse.click(150, 105);
  coin.scaleX = coin.scaleY = 2;
  mouse.click(105, 105);
  mouse.click(55, 55);
  new Tester(engine).click('coin');
  expect(take('click').join()).toBe('click behind,click coin,click coin,click behind,click coin');
});

test('scale multiplies the lengths and fonts of the theme, which keeps its own values', () => {
  const { engine, ui } = setUp();
  const [button, slider] = [new Button('Start the game'), new Slider('Volume')];
  const column = engine.hud.add(new Column({ align: 'start', children: [button, slider] }));
  const sizes = () => (engine.step(), [button.width, button.height, slider.width, column.height]);
  const full = sizes();
  ui.scale = 0.5;
  sizes().forEach((size, i) => expect(Math.abs(size - full[i]! / 2)).toBeLessThanOrEqual(1));
  expect(ui.theme).toMatchObject({ controlHeight: 44, font: '18px sans-serif' });
  ui.theme.controlHeight = 60;
  expect(sizes()[1]).toBe(30);
  expect(() => (ui.scale = 0)).toThrow(/scale/);
});

test('an alias works a menu as its key does, but is a letter in a text input', () => {
  const { engine, ui, press } = setUp();
  const children = [new Button('Play'), new TextInput('Name'), new Button('Quit')];
  engine.hud.add(new Column({ children }));
  children[0]!.focus();
  press('KeyS');
  expect(ui.focused?.name).toBe('Play');
  ui.keyAliases = { KeyS: 'ArrowDown' };
  press('KeyS', 'KeyS');
  expect(ui.focused?.name).toBe('Name');
});
