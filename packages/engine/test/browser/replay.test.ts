import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import * as waggle from 'waggle-engine';
import type { Engine, Recorder, Recording, Replay } from 'waggle-engine';
import { nextFrames, openBlank } from '../../../../test-support/index.js';

declare const run: { engine: Engine; recorder: Recorder; playback: Replay; states: string[] };

/** A menu whose layout hangs on the view and on text, with a save and a scene that loads. */
function menuGame(api: typeof waggle, engine: Engine, loadTime: number) {
  const slot = new api.SaveSlot('menu', { engine, version: 1, defaults: { clicks: 0 } });
  const save = slot.load();
  const name = new api.TextInput('Name');
  const button = new api.Button('Wide WWW button');
  const label = new api.Label('Ill-lit');
  engine.hud.add(new api.Row({ children: [label, name, button] })).set(api.UIRect);
  button.on('click', () => {
    slot.save({ clicks: ++save.clicks });
    engine.use(api.ScenesPlugin).switch({
      load: () => new Promise((resolve) => setTimeout(resolve, loadTime)),
      enter: () => void (label.text = 'Loaded'),
    });
  });
  engine.use(api.ScenesPlugin);
  const states: string[] = [];
  engine.on('afterstep', () => {
    states.push(JSON.stringify([engine.width, save, name.value, label.text, button.worldBounds()]));
  });
  engine.start();
  return states;
}

async function start(page: Page, loadTime: number, recording?: Recording) {
  await page.evaluate(`window.menuGame = ${menuGame}`);
  await page.evaluate(
    ([time, text]) => {
      const api = window.waggle;
      const canvas = document.querySelector('canvas')!;
      const engine = new api.Engine(canvas, { width: 600, height: 300, fit: 'expand' });
      const playback = text && api.replay(engine, text);
      const recorder = api.record(engine, { checksumInterval: 1 });
      Object.assign(window, {
        run: { engine, recorder, playback, states: menuGame(api, engine, time) },
      });
    },
    [loadTime, recording && JSON.stringify(recording)] as const,
  );
}

test('typing, a screen reader, a resize, a save and a load replay in Node and in another window', async () => {
  const html = '<canvas></canvas>';
  const page = await openBlank({ html, viewport: { width: 900, height: 300 } });
  const lastState = (on: Page) => () => on.evaluate(() => run.states.at(-1) ?? '');
  await page.evaluate(() => localStorage.setItem('menu', '{"version":1,"data":{"clicks":4}}'));
  await start(page, 0);
  // Only here, so the replays also show that it changes nothing.
  await page.evaluate(() => void window.waggle.enableDebug(run.engine, { visible: true }));
  await page.keyboard.press('Digit1');
  await page.mouse.move(450, 150);
  await page.getByRole('textbox', { name: 'Name' }).focus();
  await nextFrames(page, 2);
  await page.keyboard.insertText('Zoë');
  await page.setViewportSize({ width: 1100, height: 300 });
  await expect.poll(lastState(page)).toMatch(/^\[1100,.*Zoë/);
  await page.getByRole('button', { name: 'Wide' }).dispatchEvent('click');
  await expect.poll(lastState(page)).toContain('{"clicks":5},"Zoë","Loaded"');
  const { recording, states } = await page.evaluate(() => ({
    recording: run.recorder.recording,
    states: run.states,
  }));

  const engine = waggle.Engine.headless();
  let inNode: string[] = [];
  await waggle.playRecording(engine, recording, () => (inNode = menuGame(waggle, engine, 30)));
  engine.destroy();
  expect(inNode).toEqual(states);

  const other = await openBlank({
    html,
    viewport: { width: 300, height: 600 },
    deviceScaleFactor: 2,
  });
  await other.evaluate(() => localStorage.setItem('menu', 'mine'));
  await start(other, 500, recording);
  await other.setViewportSize({ width: 400, height: 600 });
  // Its own size comes back only once the player has taken over.
  await expect.poll(lastState(other)).toMatch(/^\[600,/);
  expect(await other.evaluate((steps) => run.states.slice(0, steps), states.length)).toEqual(
    states,
  );
  expect(await other.evaluate(() => [run.playback.divergence, localStorage.menu])).toEqual([
    null,
    'mine',
  ]);
});

test('a resize while a game loads is its first size, or once that was read, its first event', async () => {
  const page = await openBlank({ html: '<canvas></canvas>' });
  const { recording, widths } = await page.evaluate(() => {
    const canvas = document.querySelector('canvas')!;
    const engine = new window.waggle.Engine(canvas);
    const recorder = window.waggle.record(engine);
    const widths = [100, 123].map((width) => {
      canvas.width = width;
      dispatchEvent(new Event('resize'));
      return engine.width;
    });
    dispatchEvent(new Event('blur'));
    engine.step();
    return { recording: recorder.recording, widths: [...widths, engine.width] };
  });
  expect([recording.view.width, widths]).toEqual([100, [100, 100, 123]]);
  expect(recording.timeline).toEqual([
    ['clock', false, 1, 1 / 60],
    ['resize', 123, 150, { x: 0, y: 0, width: 123, height: 150 }],
    ['blur'],
    1,
  ]);
});

test('a view of the largest size that a recording may have replays and is drawn', async () => {
  const live = waggle.Engine.headless({ width: 100_000, height: 100_000 });
  const recorder = waggle.record(live);
  live.stage.add(new waggle.RectangleShape({ width: 100_000, height: 100_000, fill: '#f00' }));
  live.step();
  const page = await openBlank({ html: '<canvas></canvas>' });
  const found = await page.evaluate((text) => {
    const { Engine, RectangleShape, replay } = window.waggle;
    const canvas = document.querySelector('canvas')!;
    const engine = new Engine(canvas, { fit: 'expand' });
    const playback = replay(engine, text);
    engine.stage.add(new RectangleShape({ width: 100_000, height: 100_000, fill: '#f00' }));
    engine.step();
    engine.render();
    return [playback.divergence, ...canvas.getContext('2d')!.getImageData(9, 9, 1, 1).data];
  }, JSON.stringify(recorder.recording));
  expect(found).toEqual([null, 255, 0, 0, 255]);
});
