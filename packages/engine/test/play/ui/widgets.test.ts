import { describe, expect, test, vi } from 'vitest';
import {
  Button,
  Dropdown,
  Engine,
  ProgressBar,
  ScrollView,
  Slider,
  TextInput,
  Toggle,
} from '../../../src/index.js';
import { centerOf, setUp } from './setup.js';

test('a widget installs the plugin, and keeps handlers from before it was added', () => {
  const engine = Engine.headless();
  const button = new Button('Play');
  const onClick = vi.fn();
  button.on('click', onClick);
  button.focus();
  engine.hud.add(button);
  engine.input.setKey('Enter', true);
  engine.step();
  expect(onClick).toHaveBeenCalledOnce();
});

test('setting a value from code emits no change', () => {
  const { engine, take } = setUp();
  engine.hud.add(new Slider('a')).value = 1;
  engine.hud.add(new Toggle('b')).checked = true;
  engine.hud.add(new TextInput('c')).value = 'x';
  engine.hud.add(new Dropdown('d', { options: ['x', 'y'] })).index = 1;
  engine.step(2);
  expect(take()).toEqual([]);
});

test('bad values are named', () => {
  const options = ['a', 'b'];
  expect(() => new Slider('s', { min: 5, max: 1 })).toThrow(/min.*max.* 1, but got 5/);
  expect(() => (new Slider('s').value = NaN)).toThrow(/finite/);
  for (const index of [-1, 2, 0.5])
    expect(() => new Dropdown('d', { options, index })).toThrow(/index .* 0 to 1/);
  expect(() => (new Dropdown('d', { options }).index = 2)).toThrow(/index/);
  expect(() => new Dropdown('d', { options: [] })).toThrow(/one or more strings/);
  expect(() => new TextInput('t', { maxLength: -1 })).toThrow(/maxLength/);
  expect(() => new Button({ label: 'x' } as never)).toThrow(/label must be a string/);
  expect(new ProgressBar('p', { value: 7 }).value).toBe(1);
});

describe('Toggle', () => {
  test('flips on a click or a key, unless disabled', () => {
    const { engine, mouse, press, take } = setUp();
    const toggle = engine.hud.add(new Toggle('Music'));
    mouse.clickOn(toggle);
    expect(toggle.checked).toBe(true);
    press('Space');
    toggle.enabled = false;
    mouse.clickOn(toggle);
    expect([toggle.checked, take('change').length]).toEqual([false, 2]);
  });

  test('one of a group is checked, and choosing it again changes nothing', () => {
    const { engine, mouse, take } = setUp();
    const toggles = ['size', 'size', 'other'].map((group, i) =>
      engine.hud.add(new Toggle(`t${i}`, { group, y: i * 50, checked: true })),
    );
    const checked = () => toggles.map((toggle) => toggle.checked);
    expect(checked()).toEqual([false, true, true]);
    mouse.clickOn(toggles[0]!);
    mouse.clickOn(toggles[0]!);
    expect([checked(), take('change')]).toEqual([[true, false, true], ['change t0']]);
  });
});

describe('Slider', () => {
  test('follows a track click and a drag, by steps, and tells only of real changes', () => {
    const { engine, mouse, take } = setUp();
    const slider = engine.hud.add(new Slider('s', { min: 10, max: 20, step: 2, width: 224 }));
    mouse.down(132, 20);
    expect(slider.value).toBe(16);
    mouse.move(135, 300);
    mouse.move(2000, 20);
    mouse.up();
    mouse.move(0, 20);
    expect([slider.value, take('change').length]).toEqual([20, 2]);
  });

  test('keys give exact decimals, and stop at the ends', () => {
    const { engine, press, take } = setUp();
    const slider = engine.hud.add(new Slider('s', { step: 0.1, max: 0.7 }));
    slider.focus();
    press('ArrowLeft', 'ArrowRight', 'PadRight', 'ArrowRight');
    expect(slider.value).toBe(0.3);
    press('End', 'ArrowRight');
    expect([slider.value, take('change').length]).toEqual([0.7, 4]);
  });

  test('in a list, a finger slides across and scrolls along', () => {
    const { engine, finger } = setUp();
    const slider = new Slider('s', { y: 50 });
    const children = [slider, new Button('end', { y: 900 })];
    const list = engine.hud.add(new ScrollView({ width: 300, height: 200, children }));
    const thumb = finger();
    thumb.down(110, 70);
    thumb.move(112, 40);
    thumb.cancel();
    expect([slider.value, list.scrollY]).toEqual([0, 30]);
    thumb.down(50, 40);
    thumb.up(110, 30);
    expect([slider.value, list.scrollY]).toEqual([0.5, 30]);
  });
});

describe('Dropdown', () => {
  const options = Array.from({ length: 30 }, (_, i) => `Level ${i}`);

  test('opens above everything, and a click chooses', () => {
    const { engine, box, mouse, take } = setUp();
    const dropdown = new Dropdown('d', { options });
    engine.hud.add(new ScrollView({ width: 200, height: 50, children: [dropdown] }));
    box('cover', { y: 50, height: 500 });
    mouse.clickOn(dropdown);
    mouse.click(20, 48 + 44 * 2.5);
    expect([dropdown.selected, dropdown.isOpen, take('change')]).toEqual([
      'Level 2',
      false,
      ['change d'],
    ]);
  });

  test('stays on screen, and scrolls when long', () => {
    const { engine, mouse, wheel } = setUp();
    const dropdown = engine.hud.add(new Dropdown('d', { options, x: 750, y: 550 }));
    mouse.click(760, 560);
    const { x, y, width, height } = dropdown.children.at(-1)!.worldBounds();
    expect([x + width, y + height, height]).toEqual([800, 546, 286]);
    mouse.move(750, 540);
    wheel(5000);
    mouse.click(750, 540);
    expect(dropdown.index).toBe(29);
  });

  test('Escape, Tab and a click outside close it and choose nothing', () => {
    const { engine, box, mouse, press, take, watch } = setUp();
    const dropdown = engine.hud.add(new Dropdown('d', { options }));
    box('behind', { x: 500 });
    const escapes = watch(() => engine.input.wasPressed('Escape'));
    const ways = [
      () => press('Escape'),
      () => press('Tab'),
      () => mouse.click(510, 10),
      () => mouse.clickOn(dropdown),
    ];
    for (const close of ways) {
      mouse.clickOn(dropdown);
      press('ArrowDown');
      expect(dropdown.isOpen).toBe(true);
      close();
      expect(dropdown.isOpen).toBe(false);
    }
    expect(take('change', 'click')).toEqual(Array(4).fill('click d'));
    expect(escapes).not.toContain(true);
  });

  test('keys and a pad work it, and it opens at its choice', () => {
    const { engine, mouse, press } = setUp();
    const dropdown = engine.hud.add(new Dropdown('d', { options, index: 20 }));
    dropdown.focus();
    press('Enter', 'ArrowDown', 'PadDown', 'ArrowUp', 'PadSouth', 'ArrowRight');
    expect([dropdown.index, dropdown.isOpen]).toEqual([22, false]);
    press('Space');
    mouse.click(20, 48 + 286 - 60);
    expect(dropdown.index).toBe(21);
  });
});

describe('TextInput', () => {
  const FAMILY = '👨‍👩‍👧';

  test('takes typed text only while focused, and Enter submits', () => {
    const { engine, ui, mouse, press, seen, take, watch } = setUp();
    const input = engine.hud.add(new TextInput('Name'));
    const felt = watch(() =>
      ['KeyW', 'Space', 'Enter'].some((code) => engine.input.wasPressed(code)),
    );
    ui.type('lost');
    mouse.clickOn(input);
    ui.type('Ada\n');
    press('KeyW', 'Space', 'Enter');
    expect(seen.at(-1)).toMatchObject({ type: 'submit', value: 'Ada' });
    expect(take('change', 'submit')).toEqual(['change Name', 'submit Name']);
    expect(felt).not.toContain(true);
  });

  test('the maximum length counts an emoji as one, and cuts only what was typed', () => {
    const { engine, ui, take } = setUp();
    const input = engine.hud.add(new TextInput('t', { value: 'ab', maxLength: 3 }));
    input.focus();
    input.select(1, 1);
    ui.type(`${FAMILY}xyz`);
    ui.type('!');
    engine.step();
    expect([input.value, input.selectionStart, take('change').length]).toEqual([
      `a${FAMILY}b`,
      9,
      1,
    ]);
  });

  test('the caret never splits an emoji, and a mouse selects', () => {
    const { engine, mouse } = setUp();
    const input = engine.hud.add(new TextInput('t', { value: `a${FAMILY}b` }));
    const carets = new Set<number>();
    for (let x = 1; x < 120; x += 3) {
      mouse.click(x, 20);
      carets.add(input.selectionStart);
    }
    expect([...carets]).toEqual([0, 1, 9, 10]);
    mouse.down(...centerOf(input));
    mouse.up(26, 20);
    expect([input.selectionStart, input.selectionEnd]).toEqual([1, 10]);
    input.select(2, 4);
    expect([input.selectionStart, input.selectionEnd]).toEqual([9, 9]);
  });
});
