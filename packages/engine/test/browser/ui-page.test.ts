import { expect, test } from 'vitest';
import { ON_WEBGL } from '../../../../test-support/index.js';
import { CANVAS, findColor, openGame, renderPixels } from './core-game.js';
import { openMenu } from './ui-menu.js';

test('each widget has its role, name, value and state before any step or key', async () => {
  const { page, menu, take } = await openMenu({ html: CANVAS });
  const snapshot = await page.locator('body').ariaSnapshot();
  for (const line of [
    '- button "Play"',
    '- checkbox "Music"',
    '- slider "Volume": "0"',
    '- combobox "Size":\n  - option "S" [selected]',
    '- textbox "Name"',
    '- progressbar "Loading"',
    '- group "List":\n  - button "Row 0"',
  ])
    expect(snapshot).toContain(line);
  expect(snapshot).not.toContain('dialog');

  await menu.evaluate(({ play, music }) => {
    Object.assign(play, { label: '<b>Go</b>', enabled: false });
    music.checked = true;
  });
  await take(/none/);
  await page.getByRole('button', { name: '<b>Go</b>', disabled: true }).dispatchEvent('click');
  await page.getByRole('checkbox', { checked: true }).dispatchEvent('click');
  expect(await take(/click|change/)).toEqual(['click Music', 'change Music false']);
  expect(await page.locator('b').count()).toBe(0);
});

test('counterparts lie over their boxes, in a scaled and scrolled page and through the camera', async () => {
  const style = 'margin: 700px 30px; width: 600px; height: 450px; scale: 0.8; border: 7px solid';
  const html = `<div style="${style}"><canvas></canvas></div>`;
  const { page, menu, at, step } = await openMenu(
    { html },
    { width: 400, height: 300, fit: 'contain' },
  );
  await menu.evaluate(({ engine, list, play }) => {
    scrollTo(0, 650);
    document.querySelector('div')!.style.marginLeft = '90px';
    list.scrollY = 44;
    engine.stage.add(play);
    Object.assign(engine.camera, { x: -20, y: 5, zoom: 2 });
  });
  await step();
  for (const [name, x, y, width, height] of [
    ['Row 2', 250, 54, 140, 44],
    ['Play', 60, 10, 200, 88],
  ] as const) {
    const box = (await page.getByRole('button', { name }).boundingBox())!;
    const corners = [...(await at(x, y)), ...(await at(x + width, y + height))];
    expect([box.x, box.y, box.x + box.width, box.y + box.height]).toEqual(
      corners.map((n) => expect.closeTo(n, 0)),
    );
  }
});

test('an idle menu writes nothing, and destroy leaves nothing', async () => {
  const { page, menu, at } = await openMenu({ html: CANVAS });
  await page.mouse.click(...(await at(100, 230)));
  await page.mouse.move(...(await at(50, 30)));
  const writes = await menu.evaluate(({ engine }) => {
    engine.step();
    const observer = new MutationObserver(() => {});
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    for (let i = 0; i < 90; i++) {
      engine.step();
      engine.render();
    }
    return observer.takeRecords().length;
  });
  expect(writes).toBe(0);
  await menu.evaluate(
    ({ ui, music, engine }) => (ui.announce('Saved'), music.destroy(), engine.step()),
  );
  expect(await page.locator('[aria-live]').textContent()).toBe('Saved');
  expect(await page.getByRole('checkbox').count()).toBe(0);
  await menu.evaluate(({ engine }) => engine.destroy());
  expect(await page.locator('body').innerHTML()).toBe(CANVAS);
});

test('the default tint, on a color and on an image, never compounds', async () => {
  const { game } = await openGame();
  const buttons = await game.evaluateHandle((engine) => {
    const { Button } = window.waggle;
    const image = new OffscreenCanvas(40, 40);
    Object.assign(image.getContext('2d')!, { fillStyle: '#646464' }).fillRect(0, 0, 40, 40);
    const options = [
      { color: '#646464', width: 40 },
      { image, x: 100 },
    ];
    return options.map((each) => engine.hud.add(new Button('', each)));
  });
  const grayAfter = async (action: 'move' | 'down' | 'leave' | 'disable') => {
    await buttons.evaluate((both, action) => {
      const engine = both[0]!.engine!;
      both.forEach((button, id) => {
        if (action === 'disable') button.enabled = false;
        else
          engine.input.queue({
            type: 'pointer',
            action,
            id,
            kind: 'pen',
            x: button.x + 9,
            y: 9,
            button: 0,
          });
      });
      for (let i = 0; i < 3; i++) {
        engine.step();
        engine.render();
      }
    }, action);
    const pixels = await renderPixels(game);
    return [20, 120].map((x) => parseInt(pixels.at(x, 20).slice(1, 3), 16));
  };
  expect(await grayAfter('move')).toEqual([115, 115]);
  expect(await grayAfter('leave')).toEqual([100, 100]);
  expect(await grayAfter('down')).toEqual([75, 75]);
  expect(await grayAfter('disable')).toEqual([30, 30]);
  expect(await buttons.evaluate(([first]) => [first!.color, first!.alpha, first!.tint])).toEqual([
    '#646464',
    1,
    null,
  ]);

  await buttons.evaluate(
    ([first]) => void first!.set(window.waggle.ColorTransition, { disabledColor: '#ff0000' }),
  );
  expect((await renderPixels(game)).at(20, 20)).toBe('#ff0000');
});

test('the focus ring shows for the keyboard, and not for a pointer', async () => {
  const { page, menu, at, step } = await openMenu();
  const game = await menu.evaluateHandle(
    ({ engine, ui }) => ((ui.theme.focusColor = '#ff00ff'), engine),
  );
  await page.mouse.click(...(await at(50, 80)));
  await step();
  expect(findColor(await renderPixels(game), '#ff00ff')).toBeNull();
  await page.keyboard.press('ArrowUp');
  await step();
  expect(findColor(await renderPixels(game), '#ff00ff')).toEqual({
    x: 7,
    y: 7,
    width: 106,
    height: 50,
  });
});

// This listens to the 2D context's calls.
test.skipIf(ON_WEBGL)('of 1,000 rows, only those in view draw or move in the page', async () => {
  const { game } = await openGame();
  const { drawn, moved } = await game.evaluate((engine) => {
    const { Button, Column, ScrollView } = window.waggle;
    const rows = Array.from({ length: 1000 }, (_, i) => new Button(`${i}`));
    const children = [new Column({ gap: 0, children: rows })];
    const list = engine.hud.add(new ScrollView({ y: 100, height: 88, children }));
    engine.step();
    const observer = new MutationObserver(() => {});
    observer.observe(document, { subtree: true, attributes: true });
    list.scrollY = 44 * 500 + 22;
    engine.step();
    const drawn: string[] = [];
    engine.canvas!.getContext('2d')!.fillText = (text) => void drawn.push(text);
    engine.render();
    return { drawn, moved: observer.takeRecords().length };
  });
  expect(drawn).toEqual(['500', '501', '502']);
  expect(moved).toBeLessThan(10);
});

test('nine-slice art keeps its corners, also when packed turned and trimmed', async () => {
  const { game } = await openGame({ pixelArt: true });
  await game.evaluate((engine) => {
    const { Panel, createFrame } = window.waggle;
    const image = new OffscreenCanvas(12, 12);
    const ctx = image.getContext('2d')!;
    for (let i = 0; i < 9; i++) {
      ctx.fillStyle = `#${i + 1}0ff00`;
      ctx.fillRect((i % 3) * 4, Math.floor(i / 3) * 4, 4, 4);
    }
    ctx.clearRect(0, 0, 1, 12);
    const sheet = new OffscreenCanvas(20, 20);
    sheet.getContext('2d')!.setTransform(0, 1, -1, 0, 15, 2);
    sheet.getContext('2d')!.drawImage(image, 0, 0);
    const source = { x: 3, y: 3, width: 12, height: 11 };
    const packed = { ...createFrame(image), image: sheet, source, rotated: true, trimLeft: 1 };
    [image, packed].forEach((each, i) =>
      engine.hud.add(
        new Panel({ y: i * 100, width: 100, height: 50, art: { image: each, border: 4 } }),
      ),
    );
  });
  const pixels = await renderPixels(game);
  const { data, width } = pixels;
  expect(findColor({ ...pixels, data: data.subarray(0, width * 400) }, '#50ff00')).toEqual({
    x: 4,
    y: 4,
    width: 92,
    height: 42,
  });
  expect([pixels.at(0, 0), pixels.at(3, 3), pixels.at(96, 46)]).toEqual([
    '#000000',
    '#10ff00',
    '#90ff00',
  ]);
  expect(
    Buffer.compare(data.subarray(0, width * 400), data.subarray(width * 400, width * 800)),
  ).toBe(0);
});

test("markup, a tooltip and a second player's ring are drawn, and a pad works that player's grid", async () => {
  const { page, game } = await openGame();
  const names = await game.evaluate((engine) => {
    const { Button, Grid, Tooltip, UIPlayer, rich } = window.waggle;
    const children = [new Button('A'), new Button(rich`[lime]█[/]`)];
    children[1]!.add(new Tooltip(rich`[red]█[/red]`, { delay: 0 }));
    const grid = engine.hud.add(new Grid({ x: 100, y: 150, columns: 2, children }));
    const player = new UIPlayer(engine, grid, { pad: 2, color: '#ff00ff' });
    const pads = [0, 1].map((index) => ({
      ...{ index, id: `Pad ${index}`, connected: true, mapping: 'standard', axes: [0, 0, 0, 0] },
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    }));
    navigator.getGamepads = () => pads as unknown as Gamepad[];
    engine.step();
    return [0, 1, 1].map((index) => {
      for (const pressed of [true, false]) {
        pads[index]!.buttons[15] = { pressed, value: Number(pressed) };
        engine.step();
      }
      return player.focused?.name ?? null;
    });
  });
  expect(names).toEqual([null, 'A', '█']);
  const pixels = await renderPixels(game);
  const [label, tip, ring] = ['#00ff00', '#ff0000', '#ff00ff'].map((color) =>
    findColor(pixels, color)!,
  );
  expect(tip!.y + tip!.height).toBeLessThan(ring!.y);
  expect([label!.x > ring!.x, label!.y > ring!.y]).toEqual([true, true]);
  expect(await page.locator('canvas p').count()).toBe(0);
});
