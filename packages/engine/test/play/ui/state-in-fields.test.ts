// Putting back own enumerable fields must be enough to put back a menu.

import { expect, test } from 'vitest';
import {
  Button,
  Column,
  Dropdown,
  type Engine,
  ProgressBar,
  RichText,
  ScrollView,
} from 'waggle-engine';
import { Slider, TextInput, Toggle, Tooltip, UIPlayer } from 'waggle-engine';
import { rich, typewrite } from 'waggle-engine';
import { centerOf, setUp } from './setup.js';

/** Returns a function that puts back all that fields lead to, short of the engine. */
function capture(engine: Engine, ...roots: unknown[]) {
  const restores = new Map<object, () => void>();
  const visit = (value: unknown) => {
    if (!value || typeof value !== 'object' || restores.has(value)) return;
    if (value === engine || value === engine.world) return;
    const fields = { ...value } as Record<string, unknown>;
    const items = value instanceof Map || value instanceof Set ? [...value.entries()] : [];
    const length = (value as unknown[]).length;
    restores.set(value, () => {
      if (Array.isArray(value)) value.length = length;
      if (value instanceof Map || value instanceof Set) value.clear();
      if (value instanceof Map) for (const [key, item] of items) value.set(key, item);
      if (value instanceof Set) for (const [item] of items) value.add(item);
      if (!Object.isFrozen(value)) Object.assign(value, fields);
    });
    [...Object.values(fields), ...items.flat()].forEach(visit);
  };
  roots.forEach(visit);
  return () => restores.forEach((restore) => restore());
}

test('a menu that is put back in the middle of a scroll and a sentence does the same again', () => {
  const { engine, ui, mouse, finger, press } = setUp();
  const toggle = new Toggle('Music');
  const slider = new Slider('Volume', { step: 0.1 });
  const dropdown = new Dropdown('Size', { options: ['S', 'M', 'L'] });
  const field = new TextInput('Name');
  const bar = new ProgressBar('Done');
  const rows = Array.from({ length: 20 }, (_, i) => new Button(`Row ${i}`));
  const list = new ScrollView({ children: [new Column({ children: rows })] });
  const speech = engine.hud.add(new RichText(rich`One.[pause=0.1] Two and three and four.`));
  engine.hud.add(new Column({ y: 50, children: [toggle, slider, dropdown, field, bar, list] }));
  const two = new UIPlayer(engine, list, { keys: { down: ['KeyS'] } });
  const tip = toggle.add(new Tooltip('Plays tunes', { delay: 9 }));
  typewrite(speech);
  engine.step(9);
  const [x, y] = centerOf(list);
  finger().down(x, y);
  finger().move(x, y - 30);

  const read = () => [
    ...[toggle.checked, slider.value, dropdown.index, field.value, bar.value, list.scrollY],
    ...[ui.focused?.name, two.focused?.name, speech.text, speech.lines, speech.shownLength],
    ...[tip.text, ui.scale, toggle.width],
  ];
  const play = () =>
    [
      () => finger().move(x, y - 50),
      () => finger().up(x, y - 50),
      () => mouse.clickOn(toggle),
      () => press('ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'KeyS'),
      () => ui.type('Ann'),
      () => (bar.value += 0.5),
      () => (speech.content = tip.text = 'Other words'),
      () => (ui.scale *= 0.5),
    ].map((act) => (act(), engine.step(), read()));
  const before = read();
  const restore = capture(engine, ui, ...engine.world.roots.flatMap(all));
  const first = play();
  expect(first.at(-1)!.filter((value, i) => value === before[i])).toEqual([]);
  restore();
  expect(read()).toEqual(before);
  expect(play()).toEqual(first);
});

function all(entity: Engine['hud']): unknown[] {
  return [entity, ...entity.children.flatMap(all)];
}
