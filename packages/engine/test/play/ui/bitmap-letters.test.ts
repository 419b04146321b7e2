import { expect, test } from 'vitest';
import { Button, Label, TextInput, bitmapLetters, rich } from '../../../src/index.js';
import { createBitmapFont, createFrame } from '../../../src/index.js';
import { setUp } from './setup.js';

/** Letters 3 pixels wide and 5 high. */
const frame = createFrame({ width: 3, height: 5 } as ImageBitmap);
const font = createBitmapFont([frame, frame], 'ab');

test("widgets write in the theme's letters, at the size of each font, until they are taken away", () => {
  const { engine, ui } = setUp();
  Object.assign(ui.theme, { font: '5px serif', titleFont: '10px serif', padding: 4 });
  const widgets = [
    new Label('abab'),
    new Label('abab', { heading: true }),
    new Label(rich`a[red]bab[/]`, { heading: true }),
    new Button('abab'),
  ].map((widget) => engine.hud.add(widget));
  const widths = () => (engine.step(), widgets.map(({ width }) => width));
  const before = widths();

  ui.theme.letters = bitmapLetters(font);
  expect(widths()).toEqual([12, 24, 24, 20]);
  expect(widgets.slice(0, 3).map(({ height }) => height)).toEqual([5, 10, 10]);
  ui.theme.letters = null;
  expect(widths()).toEqual(before);
});

test('a click in a text input finds its place among them', () => {
  const { engine, ui, mouse } = setUp();
  Object.assign(ui.theme, { font: '50px serif', letters: bitmapLetters(font) });
  const input = engine.hud.add(new TextInput('Name', { value: 'ababab' }));
  engine.step();
  mouse.click(input.children[0]!.x + 4 * 30 + 5, 10);
  engine.step();
  expect(input.selectionStart).toBe(4);
});
