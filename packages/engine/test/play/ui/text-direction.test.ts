import { expect, test, vi } from 'vitest';
import {
  Dropdown,
  Engine,
  Label,
  Tester,
  Text,
  TextInput,
  Toggle,
  type Entity,
} from 'waggle-engine';

// Each letter is 10 px wide, and the field's text lies between 16 and 202.
test.each([
  ['abcd', [17, 27, 200], [0, 1, 4]],
  ['אבגד', [201, 191, 20], [0, 1, 4]],
  ['אב 123', [201, 181, 153, 163], [0, 2, 4, 5]],
  ['ab אבג', [27, 57, 67], [1, 5, 4]],
])(
  'a click in %j puts the caret between the letters that it is seen between',
  (value, xs, offsets) => {
    const engine = Engine.headless();
    engine.measureText = (text) => text.length * 10;
    const field = engine.hud.add(new TextInput('Name', { value }));
    const tester = new Tester(engine);
    engine.step();
    const clickAt = (x: number) => (tester.click({ x, y: 20 }), field.selectionStart);
    expect(xs.map(clickAt)).toEqual(offsets);
  },
);

test.each([
  ['Label', (words: string) => new Label(words, { width: 200 }), 0, 180],
  ['Toggle', (words: string) => new Toggle(words, { width: 200 }), 36, 144],
  ['Dropdown', (words: string) => new Dropdown('', { options: [words], width: 200 }), 16, 136],
])("a %s's words lie at their start", (_, make, latin, hebrew) => {
  const leftOf = (words: string) => {
    const engine = Engine.headless();
    engine.measureText = (text) => text.length * 10;
    let entity: Entity = engine.hud.add<Entity>(make(words));
    engine.step();
    while (!(entity instanceof Text)) entity = entity.children[0]!;
    const fillText = vi.fn();
    const surface = { plainContext: () => ({ fillText }) };
    entity.paint({ surface, isVisible: () => true, setFont() {}, color: String } as never);
    return entity.x + fillText.mock.calls[0]![1];
  };
  expect([leftOf('ab'), leftOf('אב')]).toEqual([latin, hebrew]);
});
