// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { Button, Column, Dropdown, Engine, Slider, TextInput } from '../../../src/index.js';

test('a menu works in jsdom, which has no layout and no 2D context', () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.getContext = () => null;
  const engine = new Engine(canvas);
  onTestFinished(() => engine.destroy());
  const [button, secret] = [new Button('Play'), new TextInput('Secret', { password: true })];
  const others = [new Slider('Volume'), new Dropdown('Size', { options: ['S'] })];
  engine.hud.add(new Column({ children: [button, secret, ...others] }));
  const onClick = vi.fn();
  button.on('click', onClick);
  engine.step();

  document.querySelector<HTMLElement>('[role=button]')!.click();
  for (let i = 0; i < 2; i++) window.dispatchEvent(new KeyboardEvent('keydown', { code: 'Tab' }));
  const field = document.querySelector<HTMLInputElement>('[type=password]')!;
  field.value = 'hunter2';
  field.dispatchEvent(new Event('input'));
  engine.step();
  expect([onClick.mock.calls.length, secret.isFocused, secret.value]).toEqual([1, true, 'hunter2']);
  expect(document.activeElement).toBe(field);
  engine.destroy();
  expect([...document.body.children]).toEqual([canvas]);
});
