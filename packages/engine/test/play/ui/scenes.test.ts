import { expect, test } from 'vitest';
import { Button, Dialog, Engine, ScenesPlugin, UIPlugin } from '../../../src/index.js';

test('a menu gets its focus back when the scene above it ends', () => {
  const engine = Engine.headless();
  const scenes = engine.use(ScenesPlugin);
  const [settings, back] = [new Button('Settings'), new Button('Back')];
  for (const button of [settings, back]) {
    scenes.push({ enter: ({ hud }) => hud.add(button).focus() });
    engine.step();
  }
  expect([settings.isFocused, back.isFocused]).toEqual([false, true]);
  scenes.pop();
  engine.step();
  expect(settings.isFocused).toBe(true);
});

test.each([
  ['before', [UIPlugin, ScenesPlugin]],
  ['after', [ScenesPlugin, UIPlugin]],
])("a new scene's menu is ready for its first picture, with the UI installed %s", (_, plugins) => {
  const engine = Engine.headless({ width: 400, height: 300 });
  for (const plugin of plugins) engine.use<unknown>(plugin);
  const resume = new Button('Resume');
  const dialog = new Dialog('Paused', { children: [resume] });
  engine.use(ScenesPlugin).push({ enter: ({ hud }) => void hud.add(dialog) });
  engine.step();
  expect([dialog.centerX, dialog.centerY, resume.isFocused]).toEqual([200, 150, true]);
});
