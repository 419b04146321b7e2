import { expect, test } from 'vitest';
import { nextFrames, openBlank, screenshot, touchscreen } from '../../../../test-support/index.js';
import { CANVAS, createGame, findColor, openGame, setBody, stepInput } from './core-game.js';

const TALL = '<div style="height: 3000px; width: 3000px"></div>';

test('the mouse hovers, presses, drags outside and leaves', async () => {
  const { page, game } = await openGame();
  const pointer = async () => (await stepInput(game)).pointer;
  await game.evaluate(({ camera }) => void Object.assign(camera, { x: 100, y: 50, zoom: 2 }));
  await page.mouse.move(40, 60);
  expect(await pointer()).toMatchObject({ kind: 'mouse', x: 40, y: 60, worldX: 120, worldY: 80 });
  await page.mouse.down();
  expect(await pointer()).toMatchObject({ held: [0], pressed: [0], present: true });
  await page.mouse.move(600, 500);
  expect(await pointer()).toMatchObject({ x: 600, y: 500, held: [0], pressed: [] });
  await page.mouse.up();
  expect(await pointer()).toMatchObject({ held: [], released: [0], cancelled: false });
  expect(await stepInput(game)).toMatchObject({ pointers: [], pointer: { present: false } });

  // A press that began on the page is not the game's.
  await page.mouse.down();
  await page.mouse.move(10, 10);
  await page.mouse.up();
  expect(await pointer()).toMatchObject({ x: 10, pressed: [], released: [], present: true });
  await page.mouse.move(600, 10);
  expect((await pointer()).present).toBe(false);
});

test('buttons go down and up in any order', async () => {
  const { page, game } = await openGame();
  const pointer = async () => (await stepInput(game)).pointer;
  await page.mouse.move(40, 60);
  await page.mouse.down({ button: 'right' });
  await page.mouse.down();
  await page.mouse.down({ button: 'middle' });
  expect(await pointer()).toMatchObject({ held: [0, 1, 2], pressed: [0, 1, 2] });
  await page.mouse.up({ button: 'right' });
  expect(await pointer()).toMatchObject({ held: [0, 1], released: [2] });
  await page.mouse.up();
  await page.mouse.up({ button: 'middle' });
  expect(await pointer()).toMatchObject({ held: [], released: [0, 1] });
});

test('a press ends when its release is missed, or the window loses the focus', async () => {
  const { page, game } = await openGame({}, { html: `${CANVAS}<iframe></iframe>` });
  const session = await page.context().newCDPSession(page);
  await page.mouse.move(40, 60);
  await page.mouse.down();
  await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 50, y: 60, buttons: 0 });
  expect((await stepInput(game)).pointer).toMatchObject({ held: [], released: [0] });
  await page.mouse.up();

  await page.mouse.down();
  await stepInput(game);
  await page.evaluate(() => frames[0]!.focus());
  expect((await stepInput(game)).pointer).toMatchObject({ released: [0], cancelled: true });
});

test('a pen hovers and presses', async () => {
  const { page, game } = await openGame();
  const session = await page.context().newCDPSession(page);
  const pen = { pointerType: 'pen', x: 30, y: 20 } as const;
  await session.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseMoved' });
  expect((await stepInput(game)).pointer).toMatchObject({ kind: 'pen', x: 30, held: [] });
  await session.send('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', button: 'left' });
  expect((await stepInput(game)).pointers).toMatchObject([{ kind: 'pen', pressed: [0] }]);
});

test('fingers are followed one by one, and never scroll the page', async () => {
  const { page, game } = await openGame({}, { hasTouch: true, html: CANVAS + TALL });
  const touch = await touchscreen(page);
  await touch.down(0, 50, 250);
  await touch.down(1, 200, 250);
  await touch.move(1, 200, 50);
  expect(await stepInput(game)).toMatchObject({
    pointer: { kind: 'touch', x: 50, y: 250 },
    pointers: [
      { x: 50, y: 250, pressed: [0] },
      { x: 200, y: 50, pressed: [0] },
    ],
  });
  await touch.up(0);
  expect((await stepInput(game)).pointers).toMatchObject([{ released: [0] }, { held: [0] }]);
  expect(await stepInput(game)).toMatchObject({ pointer: { x: 200 }, pointers: [{ held: [0] }] });
  await touch.cancel();
  expect((await stepInput(game)).pointers).toMatchObject([
    { x: 200, y: 50, released: [0], cancelled: true },
  ]);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  // The mouse events that follow a tap are no second press.
  await page.touchscreen.tap(70, 80);
  expect((await stepInput(game)).pointers).toMatchObject([{ x: 70, pressed: [0], released: [0] }]);
  expect((await stepInput(game)).pointers).toEqual([]);
});

test('the wheel lasts one step, and scrolls the page only around an embedded game', async () => {
  const { page, game } = await openGame({}, { html: CANVAS + TALL });
  await page.mouse.move(100, 250);
  await page.mouse.wheel(0, 100);
  await page.mouse.wheel(-20, 30);
  await nextFrames(page, 3);
  expect((await stepInput(game)).wheel).toEqual({ x: -20, y: 130 });
  expect((await stepInput(game)).wheel).toEqual({ x: 0, y: 0 });
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await game.evaluate((engine) => engine.destroy());
  await createGame(page, { embedded: true });
  await page.mouse.move(100, 200);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test('a swipe over an embedded game scrolls the page, and cancels the press', async () => {
  const { page, game } = await openGame(
    { embedded: true },
    { hasTouch: true, html: CANVAS + TALL },
  );
  const touch = await touchscreen(page);
  await touch.down(0, 200, 280);
  for (const y of [240, 180, 100]) await touch.move(0, 200, y);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await stepInput(game)).pointer).toMatchObject({ held: [], cancelled: true });
});

test("a drag or a double click on an embedded game selects none of the page's text", async () => {
  const { page } = await openGame({ embedded: true }, { html: `${CANVAS}Some words of the page` });
  await page.mouse.dblclick(200, 200);
  await page.mouse.down();
  await page.mouse.move(120, 310, { steps: 3 });
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
});

const styled = (css: string) => `<canvas width="200" height="150" style="${css}"></canvas>`;
const within = (css: string, html = styled('')) => `<div style="${css}">${html}</div>`;
const BOX = 'width: 500px; height: 200px; border: 6px solid; padding: 4px 9px 20px 30px;';
const AWAY = 'margin: 150px; width: 200px;';

const PLACEMENTS = {
  stretched: styled('width: 600px; height: 200px; margin: 33px'),
  'border, padding and scale': styled('border: 10px solid; padding: 20px; transform: scale(.5)'),
  'border-box': styled(`${BOX} box-sizing: border-box`),
  'padding in percent': styled('padding: 5% 10%; width: 40%'),
  'object-fit: contain': styled(`${BOX} object-fit: contain`),
  'object-fit: cover': styled('width: 330px; height: 200px; object-fit: cover'),
  'object-fit: none': styled(`${BOX} object-fit: none; object-position: right 15px bottom 5px`),
  'object-fit: scale-down': styled(`${BOX} object-fit: scale-down; object-position: 25% 10px`),
  'object-position alone': styled('object-position: 20px -10px'),
  'object-position in min()': styled(`${BOX} object-fit: none; object-position: min(90%, 40px) 0`),
  'object-view-box': styled('width: 400px; height: 300px; object-view-box: inset(5% 20px 0 10px)'),
  turned: styled(`${AWAY} border-left: 30px solid; transform: rotate(30deg)`),
  'a quarter turn': styled(`${AWAY} rotate: 90deg; transform-origin: 20% 70%`),
  mirrored: styled('padding-left: 40px; scale: -1 1.5; translate: 50px 60px'),
  'flipped in 3D': styled('padding-top: 40px; rotate: x 180deg'),
  skewed: styled(`${AWAY} transform: skew(20deg, 5deg)`),
  'nested transforms': within(
    `${AWAY} transform: scale(1.5, 1) rotate(-20deg)`,
    styled('rotate: 1rad'),
  ),
  'moved in depth': within('perspective: 500px', styled('transform: translateZ(-200px)')),
  zoom: within('zoom: 1.5', styled('zoom: 1.2; border: 5px solid; padding: 10px')),
  'zoom and object-fit': styled(`${BOX} zoom: 1.25; object-fit: none; object-position: 30px 10px`),
  'vertical writing': within('writing-mode: vertical-rl; direction: rtl', styled(BOX)),
  'a transform that does not apply': `<span style="rotate: 40deg">${styled('')}</span>`,
  'a dialog in a turned element': within('rotate: 40deg', `<dialog>${styled('')}</dialog>`),
  slotted: `<div><template shadowrootmode="open">${within(`${AWAY} rotate: 20deg`, '<slot></slot>')}</template>${styled('')}</div>`,
  'a scrolled page': styled('margin: 1000px'),
  'a scrolled box': within('overflow: auto; width: 500px; height: 400px', styled('margin: 900px')),
};

test('the pointer is where the picture is, under any CSS', async () => {
  const page = await openBlank();
  const marks = [
    { fill: '#ff0000', x: 40, y: 35 },
    { fill: '#00ff00', x: 160, y: 45 },
    { fill: '#0000ff', x: 60, y: 115 },
  ];
  for (const [name, html] of Object.entries(PLACEMENTS)) {
    await setBody(page, html);
    const game = await createGame(page);
    await game.evaluate((engine, marks) => {
      for (const { fill, x, y } of marks) {
        engine.stage.add(new window.waggle.CircleShape({ fill, x: x - 8, y: y - 8, radius: 8 }));
      }
      engine.render();
      document.querySelector('dialog')?.showModal();
      engine.canvas!.scrollIntoView({ block: 'center', inline: 'center' });
    }, marks);
    const pixels = await screenshot(page);
    for (const mark of marks) {
      const { x, y, width, height } = findColor(pixels, mark.fill)!;
      await page.mouse.move(x + width / 2, y + height / 2);
      const { pointer } = await stepInput(game);
      expect.soft(Math.hypot(pointer.x - mark.x, pointer.y - mark.y), name).toBeLessThan(2);
    }
    await game.evaluate((engine) => engine.destroy());
  }
});

test('the first drawn pixel is exactly (0, 0)', async () => {
  const css = 'border: 10px solid; padding: 20px; transform: scale(.5); transform-origin: 0 0';
  const { page, game } = await openGame({}, { html: styled(css) });
  await page.mouse.move(15, 15);
  expect((await stepInput(game)).pointer).toMatchObject({ x: 0, y: 0, present: true });
  await page.mouse.move(115, 90);
  expect((await stepInput(game)).pointer).toMatchObject({ x: 200, y: 150 });
});
