import { expect, test } from 'vitest';
import { Button, Dialog, Dropdown, Label, RichText, Strings, Tester } from 'waggle-engine';
import {
  TextInput,
  Toggle,
  Tooltip,
  rich,
  type Entity,
  type Text,
  type Words,
} from 'waggle-engine';
import { setUp } from './setup.js';

function textsIn(entity: Entity): (Text | RichText)[] {
  return 'lines' in entity ? [entity as Text] : entity.children.flatMap(textsIn);
}

test.each<[string, (words: Words) => Entity]>([
  ['a button', (words) => new Button(words)],
  ['a toggle', (words) => new Toggle(words)],
  ['a label', (words) => new Label(words)],
  ['a title', (words) => new Dialog(words)],
  ['a message', (words) => new Dialog('', { message: words })],
  ['an option', (words) => new Dropdown('', { options: [words] })],
  ['a placeholder', (words) => new TextInput('', { placeholder: words })],
  ['a tooltip', (words) => new Button('').add(new Tooltip(words)).parent!],
])('%s takes markup and phrases, and follows the language', (_name, create) => {
  for (const isRich of [false, true]) {
    const { engine, ui } = setUp();
    ui.theme.styles = { loud: { bold: true } };
    const strings = new Strings(engine, 'en', {
      en: { plain: 'Go', marked: '[loud]Go[/]' },
      fr: { plain: 'Allez', marked: '[loud]Allez[/]' },
    });
    const widget = engine.hud.add(
      create(isRich ? rich(strings.get('marked')) : strings.get('plain')),
    );
    new Tester(engine).hover(widget, 40);
    const shown = () =>
      textsIn(engine.hud).flatMap((text) =>
        text.text ? [text.text, text instanceof RichText] : [],
      );
    expect(shown()).toEqual(['Go', isRich]);
    strings.language = 'fr';
    engine.step();
    expect(shown()).toEqual(['Allez', isRich]);
  }
});

test('a widget is named by its key, reads back plain text, and can go back to a string', () => {
  const { engine } = setUp();
  const strings = new Strings(engine, 'en', { en: { play: '[b]Play[/b]' } });
  const button = engine.hud.add(new Button(rich(strings.get('play'))));
  expect([button.name, button.label]).toEqual(['play', 'Play']);
  button.label = '[b]';
  engine.step();
  expect(textsIn(button).map(({ text }) => text)).toEqual(['[b]']);
});

test('a dropdown grows with its language, and lists markup among plain options', () => {
  const { engine, press } = setUp();
  const strings = new Strings(engine, 'en', { en: { a: 'A' }, de: { a: 'Schwierigkeitsgrad' } });
  const dropdown = engine.hud.add(
    new Dropdown('', { options: ['x', rich`[b]${strings.get('a')}[/]`] }),
  );
  const { width } = dropdown;
  strings.language = 'de';
  dropdown.open();
  press('ArrowDown');
  expect(textsIn(dropdown).map(({ text }) => text)).toEqual(['x', 'Schwierigkeitsgrad']);
  press('Enter');
  expect(dropdown.selected).toBe('Schwierigkeitsgrad');
  expect(dropdown.width).toBeGreaterThan(width + 100);
});
