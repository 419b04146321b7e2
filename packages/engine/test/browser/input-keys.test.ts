import { expect, test } from 'vitest';
import { nextFrames, openBlank, touchscreen } from '../../../../test-support/index.js';
import { CANVAS, createGame, heldKeys, openGame, setBody, stepInput } from './core-game.js';

const TALL = '<div style="height: 3000px"></div>';
const NOTHING = { held: [], pressed: [], released: [] };

test('a key gives one press and one release, however it repeats or falls between steps', async () => {
  const { page, game } = await openGame();
  await page.keyboard.down('KeyW');
  expect(await stepInput(game)).toMatchObject({ held: ['KeyW'], pressed: ['KeyW'] });
  for (let i = 0; i < 5; i++) await page.keyboard.down('KeyW');
  expect(await stepInput(game)).toMatchObject({ ...NOTHING, held: ['KeyW'] });
  await page.keyboard.up('KeyW');
  expect(await stepInput(game)).toMatchObject({ ...NOTHING, released: ['KeyW'] });
  await page.keyboard.press('KeyA');
  expect(await stepInput(game)).toMatchObject({ held: [], pressed: ['KeyA'], released: ['KeyA'] });
  expect(await stepInput(game)).toMatchObject(NOTHING);
});

test('a key is named by its place, on any layout', async () => {
  const { page, game } = await openGame();
  const session = await page.context().newCDPSession(page);
  for (const key of ['z', 'ц', 'W']) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key });
    expect(await heldKeys(game)).toEqual(['KeyW']);
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyW', key: 'w' });
    expect(await heldKeys(game)).toEqual([]);
  }
});

test('AltGr is one key, though Windows sends Control before it', async () => {
  const { page, game } = await openGame();
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyDown', 'keyUp'] as const) {
    for (const [code, key] of Object.entries({ ControlLeft: 'Control', AltRight: 'AltGraph' })) {
      const modifiers = type === 'keyDown' ? 3 : 0;
      await session.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
    }
  }
  expect(await stepInput(game)).toMatchObject({ pressed: ['AltRight'], released: ['AltRight'] });
  await page.keyboard.press('ControlLeft');
  expect((await stepInput(game)).pressed).toEqual(['ControlLeft']);
  await page.keyboard.down('ControlLeft');
  expect(await heldKeys(game)).toEqual(['ControlLeft']);
});

test("the page's fields and buttons keep their keys", async () => {
  const { page, game } = await openGame(
    {},
    {
      html: `${CANVAS}<input id="box"><textarea></textarea><p contenteditable></p>
        <div><template shadowrootmode="open"><input id="inner"></template></div>
        <select><option>a<option>b</select>
        <button onclick="this.textContent += '!'">Go</button>`,
    },
  );
  for (const selector of ['#box', 'textarea', '#inner', 'p']) {
    const field = page.locator(selector);
    await field.pressSequentially('a w');
    expect(await (selector === 'p' ? field.textContent() : field.inputValue())).toBe('a w');
    expect(await stepInput(game), selector).toMatchObject(NOTHING);
  }
  await page.press('select', 'ArrowDown');
  expect(await page.inputValue('select')).toBe('b');
  await page.press('button', 'Space');
  await page.press('button', 'Enter');
  expect(await page.textContent('button')).toBe('Go!!');
  expect(await stepInput(game)).toMatchObject(NOTHING);

  await page.press('button', 'ArrowLeft');
  expect((await stepInput(game)).pressed).toEqual(['ArrowLeft']);
  await page.focus('#box');
  await page.mouse.click(100, 100);
  await page.keyboard.press('Space');
  expect((await stepInput(game)).pressed).toEqual(['Space']);
});

test('keys that would scroll are held back, and shortcuts are not', async () => {
  const { page, game } = await openGame({}, { html: `${CANVAS}<a href="#">Link</a>${TALL}` });
  const prevented = await page.evaluateHandle(() => {
    const seen: Record<string, boolean> = {};
    addEventListener('keydown', (event) => (seen[event.code] = event.defaultPrevented));
    return seen;
  });
  const keys = ['Space', 'ArrowDown', 'PageDown', 'End', 'KeyK', 'Escape', 'F6'];
  for (const key of [...keys, 'Control+KeyS', 'Meta+ArrowLeft', 'Alt+ArrowRight'])
    await page.keyboard.press(key);
  const seen = Object.entries(await prevented.jsonValue());
  expect(seen).toHaveLength(13);
  expect(seen.filter(([, was]) => was).map(([code]) => code)).toEqual(keys.slice(0, 4));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await heldKeys(game)).toEqual([]);

  await page.press('canvas', 'Tab');
  expect(await page.evaluate(() => document.activeElement!.tagName)).toBe('A');
});

test('no key stays down when its key-up is withheld', async () => {
  const html = `${CANVAS}<iframe srcdoc="<input>"></iframe><select><option>a</select>`;
  const { page, game } = await openGame({}, { html });
  const session = await page.context().newCDPSession(page);
  // Not through Playwright's keyboard, which remembers what is down.
  const send = (type: 'keyDown' | 'keyUp', code: string, modifiers = 0) =>
    session.send('Input.dispatchKeyEvent', { type, code, modifiers });
  const [ALT, CONTROL, META, SHIFT] = [1, 2, 4, 8];

  const causes: Record<string, () => Promise<unknown>> = {
    'the focus goes into a frame': () => page.frameLocator('iframe').locator('input').click(),
    'a context menu opens': () => page.mouse.click(700, 500, { button: 'right' }),
    'a list opens': () => page.focus('select'),
    'the tab is hidden': () =>
      page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    'Command was held': async () => {
      await send('keyDown', 'MetaLeft', META);
      await send('keyUp', 'MetaLeft');
    },
    "Command's own key-up is withheld too": async () => {
      await send('keyDown', 'MetaLeft', META);
      await page.mouse.move(20, 20);
    },
  };
  for (const [cause, happen] of Object.entries(causes)) {
    await page.mouse.click(100, 100);
    await send('keyDown', 'KeyD');
    expect(await heldKeys(game), cause).toEqual(['KeyD']);
    await happen();
    const { held, released } = await stepInput(game);
    expect.soft(held, cause).toEqual([]);
    expect.soft(released, cause).toContain('KeyD');
    await send('keyUp', 'KeyD');
    await send('keyUp', 'MetaLeft');
    await stepInput(game);
  }

  // A shortcut of the system swallows the key-ups of its modifiers, with no blur.
  const modifiers = { AltLeft: ALT, ControlLeft: CONTROL, ShiftLeft: SHIFT, ShiftRight: SHIFT };
  for (const [code, bit] of Object.entries(modifiers)) {
    await send('keyDown', code, bit);
    await send('keyDown', 'KeyA', bit);
    expect(await heldKeys(game)).toEqual(['KeyA', code]);
    await send('keyUp', 'KeyA');
    expect(await heldKeys(game), code).toEqual([]);
  }
});

test('a handler of the page cannot swallow a key-up', async () => {
  const { page, game } = await openGame();
  await page.evaluate(() => document.addEventListener('keyup', (e) => e.stopPropagation(), true));
  await page.keyboard.press('KeyD');
  expect(await stepInput(game)).toMatchObject({ held: [], released: ['KeyD'] });
});

test('inside a frame, a first click or touch brings the keys', async () => {
  const page = await openBlank({ hasTouch: true });
  await setBody(page, `<iframe src="${page.url()}" width="500" height="400"></iframe><input>`);
  await expect.poll(() => page.frames()[1]?.url()).toBe(page.url());
  const frame = page.frames()[1]!;
  await frame.setContent(CANVAS);
  await frame.evaluate(`import('/packages/engine/src/index.ts').then((api) => { waggle = api; })`);
  const game = await frame.evaluateHandle(() => {
    const engine = new window.waggle.Engine(document.querySelector('canvas')!);
    engine.enableJoystick();
    return engine;
  });
  const touch = await touchscreen(page);
  const touchStick = () => touch.down(0, 90, 230).then(() => touch.up(0));
  for (const press of [() => page.mouse.click(200, 100), touchStick]) {
    await page.press('input', 'KeyK');
    expect((await stepInput(game)).pressed).toEqual([]);
    await press();
    await page.keyboard.press('KeyK');
    expect((await stepInput(game)).pressed).toEqual(['KeyK']);
  }
});

test('an embedded game takes keys only while it has the focus, and lets the page scroll', async () => {
  const { page, game } = await openGame({ embedded: true }, { html: CANVAS + CANVAS + TALL });
  await page.mouse.click(100, 100);
  await page.keyboard.down('ArrowDown');
  expect(await heldKeys(game)).toEqual(['ArrowDown']);
  await nextFrames(page, 3);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.mouse.click(600, 100);
  expect(await stepInput(game)).toMatchObject({ held: [], released: ['ArrowDown'] });
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await stepInput(game)).toMatchObject(NOTHING);

  const other = await page.evaluateHandle(
    () => new window.waggle.Engine(document.querySelectorAll('canvas')[1]!, { embedded: true }),
  );
  await page.locator('canvas').last().press('KeyK');
  expect((await stepInput(other)).pressed).toEqual(['KeyK']);
  expect(await stepInput(game)).toMatchObject(NOTHING);
});

test("two games that have the whole page both hear Space on one's widget", async () => {
  const { page, game } = await openGame({}, { html: CANVAS + CANVAS });
  await page.evaluate(() => {
    const { Button, Engine } = window.waggle;
    const other = new Engine(document.querySelectorAll('canvas')[1]!);
    other.hud.add(new Button('Go'));
    other.start();
  });
  await page.getByLabel('Go').focus();
  await page.keyboard.down('Space');
  expect(await heldKeys(game)).toEqual(['Space']);
});

test('Tab reaches an embedded game', async () => {
  const page = await openBlank({ html: CANVAS });
  const game = await createGame(page, { embedded: true });
  await page.keyboard.press('Tab');
  await page.keyboard.down('KeyW');
  expect(await heldKeys(game)).toEqual(['KeyW']);
});

test.each(['open', 'closed'] as const)(
  'keys and hovering reach a shadow root that is %s',
  async (mode) => {
    const page = await openBlank({ html: '<div></div>' });
    const game = await page.evaluateHandle((mode) => {
      const root = document.querySelector('div')!.attachShadow({ mode });
      const canvas = root.appendChild(document.createElement('canvas'));
      return new window.waggle.Engine(canvas, { embedded: true });
    }, mode);
    await page.mouse.move(30, 40);
    expect.soft((await stepInput(game)).pointer).toMatchObject({ x: 30, y: 40, present: true });
    await page.mouse.click(50, 60);
    await page.keyboard.down('KeyW');
    expect(await stepInput(game)).toMatchObject({
      held: ['KeyW'],
      pointer: { pressed: [0], released: [0], present: true },
    });
  },
);
