import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, nextFrames, openBlank, screenshot } from '../../../../test-support/index.js';
import { createGame, findColor, openGame, setBody, stepInput, type Game } from './core-game.js';

const CANVAS = '<canvas width="400" height="300"></canvas>';
const CONTAIN = { fit: 'contain' } as const;
const box = (css: string, html = CANVAS) => `<div id="box" style="${css}">${html}</div>`;
const shadow = (html: string) => `<template shadowrootmode="open">${html}</template>`;
const SIZE = 'width: 600px; height: 300px;';
const BAR = '<p style="margin: 0; flex: none; width: 200px; height: 150px"></p>';

/** The canvas on the page as [x, y, width, height], its bitmap's size and the view's. */
function measure(game: Game) {
  return game.evaluate(({ canvas, width, height }) => {
    const rect = canvas!.getBoundingClientRect();
    return {
      rect: [rect.x, rect.y, rect.width, rect.height].map(Math.round),
      bitmap: [canvas!.width, canvas!.height],
      view: [width, height],
    };
  });
}

const restyle = (page: Page, css: string, selector = '#box') =>
  page.locator(selector).evaluate((element, css) => void (element.style.cssText += css), css);

/** In a window of 800 by 600: the page, and where a 4:3 canvas belongs in it. */
const LAYOUTS: Record<string, [string, number[]]> = {
  wide: [box(SIZE), [100, 0, 400, 300]],
  tall: [box('width: 200px; height: 350px'), [0, 100, 200, 150]],
  padded: [box(`${SIZE} padding: 10px; border: 5px solid`), [115, 15, 400, 300]],
  'right to left': [box(`${SIZE} direction: rtl; text-align: center`), [100, 0, 400, 300]],
  body: [CANVAS, [0, 0, 800, 600]],
  'body with a margin': [`<style>body { margin: 30px }</style>${CANVAS}`, [40, 30, 720, 540]],
  'body under a heading': [BAR + CANVAS, [100, 150, 600, 450]],
  'narrow body, with a script': [
    `<style>body { width: 400px }</style>${CANVAS}<script></script>`,
    [0, 150, 400, 300],
  ],
  'body of full height': [`<style>html, body { height: 100% }</style>${CANVAS}`, [0, 0, 800, 600]],
  'centering body': [
    `<style>body { display: grid; place-items: center; min-height: 100vh; width: 400px }</style>${CANVAS}`,
    [0, 150, 400, 300],
  ],
  flex: [box(`${SIZE} display: flex`), [100, 0, 400, 300]],
  'small flex': [box('width: 200px; height: 350px; display: flex'), [0, 100, 200, 150]],
  'flex row with a bar': [
    box('width: 400px; height: 150px; display: flex', BAR + CANVAS),
    [200, 0, 200, 150],
  ],
  'flex column with a bar': [
    box(`${SIZE} display: flex; flex-flow: column`, BAR + CANVAS),
    [200, 150, 200, 150],
  ],
  'flex item': [
    `<div style="${SIZE} display: flex; flex-flow: column">${BAR}${box('flex: 1')}</div>`,
    [200, 150, 200, 150],
  ],
  'narrow flex item': [
    `<div style="width: 400px; height: 150px; display: flex">${BAR}${box('flex: 1')}</div>`,
    [200, 0, 200, 150],
  ],
  'item of a column with a least height': [
    `<div style="min-height: 450px; display: flex; flex-flow: column">${BAR}${box('flex: 1')}</div>`,
    [200, 150, 400, 300],
  ],
  grid: [box(`${SIZE} display: grid; place-items: center`), [100, 0, 400, 300]],
  'small grid': [box('width: 200px; height: 350px; display: grid'), [0, 100, 200, 150]],
  'grid cell': [
    box(`${SIZE} display: grid; grid-template-columns: auto 1fr`, BAR + CANVAS),
    [200, 0, 400, 300],
  ],
  'inline block': [box('display: inline-block; vertical-align: top'), [0, 0, 400, 300]],
  'automatic height': [box('width: 600px'), [0, 0, 600, 450]],
  'least height': [box('min-height: 300px'), [200, 0, 400, 300]],
  'greatest height': [box('max-height: 300px'), [200, 0, 400, 300]],
  'aspect ratio': [box('width: 600px; aspect-ratio: 2'), [100, 0, 400, 300]],
  fixed: [box('position: fixed; inset: 150px 0'), [200, 150, 400, 300]],
  'through an element with no box': [
    box(SIZE, `<span style="display: contents">${CANVAS}</span>`),
    [100, 0, 400, 300],
  ],
  'placed by the page': [
    box(
      `${SIZE} position: relative`,
      `<style>canvas { position: absolute; inset: 0; width: 100vw }</style>${CANVAS}`,
    ),
    [100, 0, 400, 300],
  ],
  'under a caption': [
    box('width: 400px; line-height: 20px', `Caption${CANVAS}`),
    [0, 20, 400, 300],
  ],
  'shadow root': [box(SIZE, shadow(CANVAS)), [100, 0, 400, 300]],
  slot: [box('', shadow(`<div style="${SIZE}"><slot></slot></div>`) + CANVAS), [100, 0, 400, 300]],
};

test("'contain' fills and centers in any container, at once, and stays so", async () => {
  const page = await openBlank({ deviceScaleFactor: 2 });
  for (const [name, [html, rect]] of Object.entries(LAYOUTS)) {
    await setBody(page, html);
    const game = await createGame(page, CONTAIN);
    const expected = { rect, bitmap: [rect[2]! * 2, rect[3]! * 2], view: [400, 300] };
    expect.soft(await measure(game), name).toEqual(expected);
    await nextFrames(page, 4);
    expect.soft(await measure(game), `${name}, later`).toEqual(expected);
    const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    expect.soft(overflow, `${name}, overflow`).toBe(0);
    await game.evaluate((engine) => engine.destroy());
  }
});

test('size, camera and pointer follow a container that grows and shrinks', async () => {
  const { page, game } = await openGame({ fit: 'expand' }, { html: box('width: 0; height: 0') });
  const resizes = await game.evaluateHandle((engine) => {
    const widths: number[] = [];
    engine.on('resize', () => widths.push(engine.camera.width));
    engine.start();
    return widths;
  });
  expect((await measure(game)).view).toEqual([400, 300]);
  for (const [width, height, view] of [
    [1920, 1080, [533.33, 300]],
    [200, 400, [400, 800]],
    [800, 300, [800, 300]],
  ] as const) {
    await restyle(page, `width: ${width}px; height: ${height}px`);
    await expect
      .poll(() => measure(game))
      .toEqual({ rect: [0, 0, width, height], bitmap: [width, height], view });
    await page.mouse.move(width / 4, height / 4);
    expect((await stepInput(game)).pointer.x).toBeCloseTo(view[0] / 4);
  }
  expect(await resizes.jsonValue()).toEqual([533.33, 400, 800]);
});

test('it follows whatever else changes its room', async () => {
  const page = await openBlank();
  const BIG = 'width: 800px; height: 600px';
  const changes: Record<string, [string, () => Promise<unknown>]> = {
    shown: [box(`${BIG}; display: none`), () => restyle(page, 'display: block')],
    'given a height': [box('height: 0'), () => restyle(page, 'height: 600px')],
    'widened, with automatic height': [box('width: 100px'), () => restyle(page, 'width: 800px')],
    'a shadow host grows': [box(SIZE, shadow(CANVAS)), () => restyle(page, BIG)],
    'a box around one with no box grows': [
      box(SIZE, `<span style="display: contents">${CANVAS}</span>`),
      () => restyle(page, BIG),
    ],
    'a bar closes': [
      box(`${BIG}; display: flex`, BAR + CANVAS),
      () => restyle(page, 'display: none', 'p'),
    ],
    moved: [
      box(SIZE) + `<main style="${BIG}"></main>`,
      () =>
        page.evaluate(() =>
          document.querySelector('main')!.append(document.querySelector('canvas')!),
        ),
    ],
  };
  for (const [name, [html, change]] of Object.entries(changes)) {
    await setBody(page, html);
    const game = await createGame(page, CONTAIN);
    await game.evaluate((engine) => engine.start());
    await nextFrames(page, 3);
    await change();
    await nextFrames(page, 4);
    expect.soft((await measure(game)).bitmap, name).toEqual([800, 600]);
    await game.evaluate((engine) => engine.destroy());
  }
});

test('a canvas may be attached later, and hidden by the page', async () => {
  const page = await openBlank({ html: box('width: 800px; height: 600px', '') });
  const game = await page.evaluateHandle(() => {
    const options = { fit: 'contain', width: 400, height: 300 } as const;
    return new window.waggle.Engine(document.createElement('canvas'), options);
  });
  await nextFrames(page, 2);
  await game.evaluate(({ canvas }) => document.querySelector('#box')!.append(canvas!));
  await expect.poll(() => measure(game)).toMatchObject({ rect: [0, 0, 800, 600] });

  await restyle(page, 'display: none', 'canvas');
  await nextFrames(page, 4);
  expect(await measure(game)).toMatchObject({ rect: [0, 0, 0, 0], view: [400, 300] });
  await restyle(page, SIZE);
  await game.evaluate(({ canvas }) => void (canvas!.style.display = ''));
  await expect.poll(() => measure(game)).toMatchObject({ rect: [100, 0, 400, 300] });
});

test('on a page with no doctype, it stays inside a container of automatic height', async () => {
  const page = await openBlank();
  await page.setContent(box('width: 400px'));
  expect((await measure(await createGame(page, CONTAIN))).rect).toEqual([8, 8, 400, 300]);
});

test('the page may scale it to nothing, and take over its position', async () => {
  const { page, game } = await openGame(CONTAIN, { html: box(`${SIZE} scale: 0`) });
  expect(await game.evaluate(({ view }) => view.safeArea)).toEqual({
    x: 0,
    y: 0,
    width: 400,
    height: 300,
  });
  await restyle(page, 'position: fixed; inset: 0', 'canvas');
  await restyle(page, 'scale: none; height: 9px');
  await expect.poll(async () => (await measure(game)).rect).toEqual([0, 0, 800, 600]);
});

test('fitting again leaves the page and its boxes scrolled where they were', async () => {
  const article = `<div style="height: 900px"></div>${box('width: 600px')}`;
  const page = await openBlank();
  for (const html of [article, `<main style="height: 500px; overflow: auto">${article}</main>`]) {
    await setBody(page, html);
    const game = await createGame(page, { ...CONTAIN, embedded: true });
    await game.evaluate(({ canvas }) => canvas!.scrollIntoView(false));
    const before = await measure(game);
    await page.evaluate(() => dispatchEvent(new Event('resize')));
    await nextFrames(page, 3);
    expect.soft(await measure(game)).toEqual(before);
    await game.evaluate((engine) => engine.destroy());
  }
});

test('it is sharp at each pixel ratio up to the cap, and keeps its picture and coordinates', async () => {
  const html = box('width: 400px; height: 300px');
  const { page, game } = await openGame(CONTAIN, { html, deviceScaleFactor: 2 });
  await game.evaluate((engine) => {
    engine.stage.add(new window.waggle.RectangleShape({ width: 20, height: 20, fill: '#f00' }));
    engine.start();
  });
  // The first ratio needs no refit, so nothing below would wait for the first picture.
  await nextFrames(page);
  const session = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, ratio] of [
    [2, 2],
    [1.5, 1.5],
    [1, 1],
    [4, 3],
  ] as const) {
    const metrics = { width: 800, height: 600, mobile: false, deviceScaleFactor };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    await expect
      .poll(() => measure(game))
      .toEqual({ rect: [0, 0, 400, 300], bitmap: [400 * ratio, 300 * ratio], view: [400, 300] });
    const corner = await game.evaluate(
      ({ canvas }, x) => [...canvas!.getContext('2d')!.getImageData(x - 1, 0, 2, 1).data],
      20 * ratio,
    );
    expect(corner).toEqual([255, 0, 0, 255, 0, 0, 0, 255]);
    await page.mouse.move(100 + ratio * 2, 200);
    expect((await stepInput(game)).pointer).toMatchObject({ x: 100 + ratio * 2, y: 200 });
  }
});

test('whole-number scaling gives each art pixel the same screen pixels', async () => {
  const options = { ...CONTAIN, width: 100, height: 75, integerScale: true, pixelArt: true };
  const html = box('width: 331px; height: 253px');
  const { page, game } = await openGame(options, { html, deviceScaleFactor: 2 });
  await game.evaluate((engine) => {
    engine.stage.add(
      new window.waggle.RectangleShape({ x: 98, width: 1, height: 1, fill: '#f00' }),
    );
    engine.render();
  });
  const pixels = await screenshot(page);
  expect(findColor(pixels, '#000000')).toMatchObject({ width: 600, height: 450 });
  expect(findColor(pixels, '#ff0000')).toMatchObject({ width: 6, height: 6 });

  await restyle(page, 'height: auto');
  await expect.poll(async () => (await measure(game)).rect).toEqual([16, 0, 300, 225]);
  // With no room for even one screen pixel each, it shrinks rather than overflows.
  await restyle(page, 'width: 40px');
  await expect.poll(async () => (await measure(game)).rect).toEqual([0, 0, 40, 30]);
});

test('the safe area keeps the joystick clear of a notch and a home bar', async () => {
  const page = await openBlank({ ...PHONE, html: CANVAS });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 48, bottom: 34 } });
  const game = await createGame(page, { fit: 'expand', width: 195, height: 195 });
  const safeArea = (game: Game) => game.evaluate(({ view }) => view.safeArea);
  expect(await safeArea(game)).toEqual({ x: 0, y: 24, width: 195, height: 422 - 24 - 17 });
  expect(await game.evaluate((engine) => engine.enableJoystick().baseY)).toBe(422 - 17 - 80);
  await game.evaluate((engine) => engine.destroy());
  const letterboxed = await createGame(page, CONTAIN);
  expect(await safeArea(letterboxed)).toEqual({ x: 0, y: 0, width: 400, height: 300 });
});

test('fullscreen fills the screen, and ends', async () => {
  const page = await openBlank();
  const small = 'width: 200px; height: 150px';
  for (const html of [box(small), box(small, shadow(CANVAS)), box('', shadow(box(small)))]) {
    await setBody(page, html);
    const game = await createGame(page, CONTAIN);
    for (const [on, rect] of [
      [true, [0, 0, 800, 600]],
      [false, [0, 0, 200, 150]],
    ] as const) {
      await page.keyboard.press('KeyF');
      expect(await game.evaluate((engine, on) => window.waggle.setFullscreen(engine, on), on)).toBe(
        true,
      );
      await expect
        .poll(() => game.evaluate((engine) => (engine.step(), window.waggle.isFullscreen(engine))))
        .toBe(on);
      await expect.poll(async () => (await measure(game)).rect).toEqual(rect);
    }
    await game.evaluate((engine) => engine.destroy());
  }
});

test('the page may make the canvas itself fullscreen', async () => {
  const options = { ...CONTAIN, width: 300, height: 300 };
  const { page, game } = await openGame(options, { html: box(SIZE) });
  await game.evaluate(({ canvas }) => canvas!.requestFullscreen());
  await expect.poll(async () => (await measure(game)).bitmap).toEqual([600, 600]);
  await page.mouse.move(120, 40);
  expect((await stepInput(game)).pointer).toMatchObject({ x: 10, y: 20 });
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(async () => (await measure(game)).rect).toEqual([150, 0, 300, 300]);
});

test('without fit, the page sizes the canvas and the view is its bitmap', async () => {
  const html = '<canvas width="400" height="300" style="width: 100px"></canvas>';
  const { game } = await openGame({}, { html, deviceScaleFactor: 2 });
  expect(await measure(game)).toMatchObject({ bitmap: [400, 300], view: [400, 300] });
  await game.evaluate((engine) => {
    engine.canvas!.width = 600;
    engine.step();
  });
  expect(await measure(game)).toEqual({
    rect: [0, 0, 100, 50],
    bitmap: [600, 300],
    view: [600, 300],
  });
});
