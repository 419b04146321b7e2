// With real input: a press that was meant for one screen, or for the page, stays there.
import { expect, test } from 'vitest';
import { PHONE, nextFrames, openBlank, touchscreen } from '../../../../test-support/index.js';
import { CANVAS } from './core-game.js';
import { openMenu } from './ui-menu.js';

test('a double click on a dialog leaves alone what lies beneath, and a later click does not', async () => {
  const { page, menu, at, take } = await openMenu({ html: CANVAS });
  const [x, y] = await menu.evaluate(({ engine, dialog, play }) => {
    const ok = dialog.children.find(({ name }) => name === 'OK')!;
    engine.resource(window.waggle.UIEvents).on(ok, 'click', () => dialog.close());
    dialog.open();
    engine.step(2);
    const { x, y } = ok.worldBounds();
    engine.hud.add(play).teleport(x, y);
    // So that the dialog has gone by the second click.
    engine.canvas!.addEventListener('pointerup', () => engine.step());
    return [x + 9, y + 9];
  });
  const spot = await at(x!, y!);
  await page.mouse.dblclick(...spot);
  expect((await take(/click/)).filter((line) => !line.includes('Sure'))).toEqual(['click OK']);
  await menu.evaluate(({ engine }) => engine.step(60));
  await page.mouse.click(...spot);
  expect(await take(/click/)).toEqual(['click Play']);
});

test('a key that is held into a text input types nothing, and Enter held out of it clicks nothing', async () => {
  const { page, menu, take, step } = await openMenu({ html: CANVAS });
  await page.keyboard.down('w');
  await menu.evaluate(({ name, play }) => {
    name.focus();
    name.on('submit', () => play.focus());
  });
  await step();
  // Each further `down` is a repeat.
  for (const key of ['w', 'w', 'a', 'a', 'Enter']) await page.keyboard.down(key);
  expect((await take(/change|submit/)).at(-1)).toBe('submit Name aa');
  for (const key of ['Enter', 'Enter']) await page.keyboard.down(key);
  expect(await take(/click|submit/)).toEqual([]);
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  expect(await take(/click/)).toEqual(['click Play']);
});

test('what is pressed before the loop starts is no press, though it can still be held', async () => {
  const { page, menu, at } = await openMenu({ html: CANVAS });
  await page.mouse.click(...(await at(20, 80)));
  await page.keyboard.press('Space');
  await page.keyboard.down('KeyD');
  const seen = await menu.evaluateHandle(({ engine, play }) => {
    const seen = new Set<string>();
    play.focus();
    engine.send('loaded');
    engine.on('message', ({ name }) => seen.add(name));
    engine.start({
      update(_dt, input) {
        if (input.wasPressed('KeyD')) seen.add('pressed');
        if (input.isPressed('KeyD')) seen.add('held');
      },
    });
    return seen;
  });
  await expect.poll(() => seen.evaluate((seen) => [...seen])).toEqual(['loaded', 'held']);
  const clicks = () => menu.evaluate(({ log }) => log.filter((line) => line.startsWith('click')));
  expect(await clicks()).toEqual([]);
  await page.keyboard.press('Space');
  await expect.poll(clicks).toEqual(['click Play']);
});

test('a game in a frame leaves the focus with the page, and Tab goes through it', async () => {
  const page = await openBlank({
    html: '<a href="#">Before</a><iframe></iframe><a href="#">After</a>',
  });
  await page.evaluate(async () => {
    const frame = document.querySelector('iframe')!;
    frame.src = location.href;
    await new Promise((resolve) => (frame.onload = resolve));
  });
  const frame = page.frames()[1]!;
  // As text, because Vitest rewrites an `import()` in a function.
  await frame.evaluate(
    `import('/packages/engine/src/index.ts').then((api) => { window.waggle = api; })`,
  );
  await frame.evaluate(() => {
    const { Engine, Button, Column } = window.waggle;
    document.body.replaceChildren(document.createElement('canvas'));
    const engine = new Engine(document.querySelector('canvas')!);
    const children = [new Button('Play'), new Button('Quit')];
    engine.hud.add(new Column({ children }));
    children[0]!.focus();
    engine.start();
  });
  await frame.getByRole('button', { name: 'Quit' }).waitFor();
  const nameOf = () => document.activeElement!.ariaLabel ?? document.activeElement!.localName;
  expect(await page.evaluate(nameOf)).toBe('body');

  const stops = [];
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab']) {
    await page.keyboard.press(key);
    await nextFrames(page, 3);
    const outer = await page.evaluate(() => document.activeElement!.textContent);
    stops.push(outer || (await frame.evaluate(nameOf)));
  }
  expect(stops).toEqual(['Before', 'Play', 'Quit', 'After', 'Quit', 'Play', 'Before']);
});

test('real fingers work two floating sticks, a dialog over them, and gestures', async () => {
  const page = await openBlank({ html: CANVAS, ...PHONE });
  const game = await page.evaluateHandle(() => {
    const { Engine, TouchStick, GesturePlugin, Dialog, Button } = window.waggle;
    const engine = new Engine(document.querySelector('canvas')!, { width: 360, height: 300 });
    const left = (engine.touchControls = new TouchStick(engine, { floating: true }));
    const right = left.attach(new TouchStick(engine, { side: 'right', floating: true }));
    const ok = new Button('OK');
    const dialog = engine.hud.add(new Dialog('', { x: 0, y: 180, visible: false, children: [ok] }));
    ok.on('click', () => dialog.close());
    const gestures = engine.use(GesturePlugin);
    const total = { zoom: 1, x: 0 };
    engine.start({
      update() {
        total.zoom *= gestures.pinch;
        total.x += gestures.pan.x;
      },
    });
    return { engine, left, right, dialog, total };
  });
  const box = (await page.locator('canvas').boundingBox())!;
  const at = (x: number, y: number) => [box.x + x, box.y + y] as const;
  const screen = await touchscreen(page);
  const directions = () => game.evaluate(({ left, right }) => [left.direction, right.direction]);
  await screen.down(1, ...at(100, 60));
  await screen.down(2, ...at(250, 100));
  await screen.move(1, ...at(160, 60));
  await screen.move(2, ...at(250, 40));
  await expect.poll(directions).toEqual([
    { x: 1, y: 0 },
    { x: 0, y: -1 },
  ]);
  for (const id of [1, 2]) await screen.up(id);

  await game.evaluate(({ engine, dialog }) => (dialog.open(), engine.step()));
  await screen.down(1, ...at(40, 220));
  await screen.up(1);
  await expect.poll(() => game.evaluate(({ dialog }) => dialog.visible)).toBe(false);

  await game.evaluate(({ left }) => (left.enabled = false));
  const total = () => game.evaluate(({ total }) => total);
  await screen.down(1, ...at(150, 60));
  await screen.down(2, ...at(200, 60));
  await screen.move(2, ...at(250, 60));
  await expect.poll(total).toEqual({ zoom: expect.closeTo(2), x: expect.closeTo(25) });
  for (const id of [1, 2]) await screen.up(id);

  // A trackpad's pinch is the wheel with Control, and its pan the wheel alone.
  const isPageZoomed = await page.evaluate(() => {
    const turn = (init: WheelEventInit) =>
      document
        .querySelector('canvas')!
        .dispatchEvent(new WheelEvent('wheel', { cancelable: true, ...init }));
    turn({ deltaX: 5 });
    return turn({ deltaY: -100 * Math.log(1.1), ctrlKey: true });
  });
  expect(isPageZoomed).toBe(false);
  await expect.poll(total).toEqual({ zoom: expect.closeTo(2.2), x: expect.closeTo(20) });
});

test('entering and leaving fullscreen is heard', async () => {
  const page = await openBlank({ html: CANVAS });
  const heard = await page.evaluateHandle(() => {
    const engine = new window.waggle.Engine(document.querySelector('canvas')!);
    const heard: boolean[] = [];
    window.waggle.onFullscreenChange(engine, (on) => heard.push(on));
    engine.canvas!.onclick = () => window.waggle.setFullscreen(engine, true);
    engine.start();
    return heard;
  });
  await page.locator('canvas').click();
  await expect.poll(() => heard.jsonValue()).toEqual([true]);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => heard.jsonValue()).toEqual([true, false]);
});
