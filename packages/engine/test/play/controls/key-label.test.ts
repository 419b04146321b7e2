// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { Actions, Engine, Text, keyLabel, playRecording, record } from '../../../src/index.js';
import { pad, plug } from './fake-pads.js';

test.each(
  Object.entries({
    KeyX: 'X',
    Digit1: '1',
    Semicolon: ';',
    Space: 'Space',
    ArrowLeft: 'Left',
    ControlRight: 'Right Ctrl',
    PageUp: 'Page Up',
    Numpad7: 'Numpad 7',
    F12: 'F12',
    MouseRight: 'Right Click',
    WheelUp: 'Wheel Up',
    TouchJump: 'Jump',
    Pad2West: 'X',
    PadUp: 'D-pad Up',
    PadRightStickLeft: 'Right Stick Left',
    PadAxis6Minus: 'Axis 6-',
  }),
)('%s is %s', (code, label) => {
  expect(keyLabel(Engine.headless(), code)).toBe(label);
});

test.each([
  ['DualSense Wireless Controller (Vendor: 054c Product: 0ce6)', 'standard', 'Cross'],
  ['057e-2009-Pro Controller', 'standard', 'B'],
  ['Xbox Wireless Controller', 'standard', 'A'],
  ['USB Joystick', '', 'Button 1'],
])('the south button of %s', (id, mapping, label) => {
  const engine = Engine.headless();
  new Actions(engine, {});
  plug({ ...pad(), id, mapping });
  engine.step();
  expect(keyLabel(engine, 'PadSouth')).toBe(label);
});

test("labels follow the browser's layout and the keys that are pressed, and replay", async () => {
  const layout = new Map(Object.entries({ KeyW: 'z', Digit1: '&', Minus: 'ß' }));
  vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => layout } });
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
  const engine = new Engine(document.createElement('canvas'));
  onTestFinished(() => (engine.destroy(), void vi.unstubAllGlobals()));
  const show = (game: Engine) => {
    const text = game.hud.add(new Text());
    const codes = ['KeyW', 'KeyQ', 'Digit1', 'Minus'];
    text.update = () => (text.text = codes.map((code) => keyLabel(game, code)).join(' '));
    return text;
  };
  const recorder = record(engine);
  const text = show(engine);
  await expect.poll(() => (engine.step(), text.text)).toBe('Z Q 1 ß');
  window.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', key: 'a' }));
  engine.step();

  let replayed: Text | undefined;
  await playRecording(Engine.headless(), recorder.recording, (again) => (replayed = show(again)));
  expect([text.text, replayed!.text]).toEqual(['Z A 1 ß', 'Z A 1 ß']);
});

test.each([
  [{ KeyI: 'ı', Quote: 'i' }, 'I İ'],
  [{ KeyW: 'ς', KeyS: 'σ' }, 'ς Σ'],
  [{ Backslash: 'µ', KeyI: 'i', KeyA: 'ა' }, 'µ I ა'],
])('the keys %o are labelled %s', (signs, labels) => {
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
  const engine = new Engine(document.createElement('canvas'));
  onTestFinished(() => engine.destroy());
  new Actions(engine, {});
  for (const [code, key] of Object.entries(signs)) {
    window.dispatchEvent(new KeyboardEvent('keydown', { code, key }));
    window.dispatchEvent(new KeyboardEvent('keydown', { code, key: '@', modifierAltGraph: true }));
    window.dispatchEvent(new KeyboardEvent('keydown', { code, key: 'I', modifierCapsLock: true }));
  }
  const shown = Object.keys(signs).map((code) => keyLabel(engine, code));
  expect(shown.join(' ')).toBe(labels);
});
