import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';

test("what is really typed into the game's password field, or the page's, is not recorded", async () => {
  const page = await openBlank({ html: '<canvas></canvas><input id="own" type="password">' });
  const game = await page.evaluateHandle(() => {
    const { Engine, TextInput, record } = window.waggle;
    const engine = new Engine(document.querySelector('canvas'), { width: 300, height: 100 });
    const recorder = record(engine, { checksumInterval: 1, details: true });
    const field = engine.hud.add(new TextInput('Password', { password: true }));
    const own = document.querySelector('#own');
    own.addEventListener('input', () => engine.send('own', own.value));
    engine.start();
    return { engine, recorder, field };
  });
  await page.getByLabel('Password').focus();
  await page.keyboard.type('zqZQ91');
  await page.keyboard.press('Backspace');
  await page.waitForFunction(({ field }) => field.value === 'zqZQ9', game);
  await page.locator('#own').pressSequentially('zqjjw');

  const { text, replayed } = await game.evaluate(async ({ engine, recorder }) => {
    const { Engine, TextInput, playRecording } = window.waggle;
    engine.step();
    const text = JSON.stringify(recorder.recording);
    const field = new TextInput('Password', { password: true });
    await playRecording(Engine.headless(), text, (again) => again.hud.add(field));
    return { text, replayed: field.value };
  });
  expect(text).not.toMatch(/"z"|zq|Key[A-Z]|Digit|Shift|Backspace/);
  expect([...new Set(text.match(/•+/g))]).toEqual([replayed]);
  expect(replayed).toBe('••••••••');
});
