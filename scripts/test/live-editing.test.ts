// Drives a real `vite dev` on a new game, which has the engine as a stranger installs it.
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Frame, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { aseprite } from '../../packages/engine/test/files/assets/aseprite-files.js';
import { PHONE, openPage, serveFolder, takeErrors } from '../../test-support/index.js';
import type { PageOptions } from '../../test-support/index.js';
import { ROOT } from '../../test-support/servers.js';
import { run, scratchFolder, serveScript } from './outside.js';

const game = join(scratchFolder(), 'jumper');
let viteConfig: string;
const SOUNDS = join(ROOT, 'packages/demo-treasure-hunter/public/sounds');

beforeAll(async () => {
  await run(ROOT, 'node', 'scripts/new-game/index.js', game, '--blank');
  await run(game, 'npm', 'install');
  viteConfig = readFileSync(join(game, 'vite.config.js'), 'utf8');
  // It tests the game that the fixture replaces.
  rmSync(join(game, 'test/game.test.ts'));
});

beforeEach(() => {
  cpSync(join(import.meta.dirname, 'fixtures/jumper'), game, { recursive: true });
  cpSync(join(SOUNDS, 'step.mp3'), join(game, 'public/jump.mp3'));
  writeFileSync(join(game, 'vite.config.js'), viteConfig);
  paintHero([255, 0, 0]);
});

function paintHero(color: number[]) {
  const png = new PNG({ width: 12, height: 12 });
  png.data.fill(Buffer.from([...color, 255]));
  writeFileSync(join(game, 'public/hero.png'), PNG.sync.write(png));
}

/** As editors save: to another file, which then takes the old one's place. */
function edit(path: string, from: string, to: string) {
  const file = join(game, path);
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(from);
  writeFileSync(`${file}.saving`, text.replace(from, to));
  renameSync(`${file}.saving`, file);
}

/** Counts the sounds and rumbles of each load of the page. */
function countEffects() {
  const effects = { sounds: 0, rumbles: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    effects.sounds++;
    start.apply(this, values);
  };
  const vibrationActuator = { playEffect: async () => effects.rumbles++ };
  const pad = { index: 0, mapping: 'standard', buttons: [], axes: [], vibrationActuator };
  Object.assign(navigator, { getGamepads: () => [pad] });
  Object.assign(window, { effects });
}

async function open(options?: PageOptions) {
  const page = await openPage(undefined, { viewport: { width: 1100, height: 700 }, ...options });
  await page.addInitScript(countEffects);
  await page.goto(await serveScript(game, 'dev'));
  await page.waitForFunction('window.game?.engine.time.step > 5');
  return page;
}

const button = (page: Page | Frame, name: string) =>
  page.getByRole('button', { name, exact: true });
const slider = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const notice = (page: Page) => page.locator('.notice:visible [role=status]').textContent();
const read = <T = number>(page: Page | Frame, code: string) => (page as Page).evaluate<T>(code);
const stepOf = (page: Page | Frame) => read(page, 'game.engine.time.step');
const stateOf = (page: Page | Frame) =>
  read<object>(
    page,
    '({ step: game.engine.time.step, x: game.hero.x, y: game.hero.y, jumps: game.countJumps() })',
  );

/** Pauses, and then jumps to the right in exactly 100 steps. Returns the step of the jump. */
async function playAndPause(page: Page) {
  await button(page, 'Pause').click();
  await page.evaluate('game.engine.step(120 - (game.engine.time.step % 60))');
  const jump = (await stepOf(page)) + 1;
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('Space');
  await page.evaluate('game.engine.step(100)');
  await page.keyboard.up('ArrowRight');
  await page.evaluate('game.engine.step()');
  return jump;
}

/** Does something that reloads the page, and waits until the game has arrived. */
async function reloadBy(page: Page | Frame, action: () => unknown) {
  await page.evaluate('window.isOld = true');
  await action();
  await arrival(page);
}

function arrival(page: Page | Frame) {
  const track = "document.querySelector('waggle-devtools').shadowRoot.getElementById('track')";
  return page.waitForFunction(`!window.isOld && window.game && ${track}.ariaBusy === 'false'`);
}

async function hoverAt(page: Page, share: number) {
  const { x, y, width, height } = (await slider(page).boundingBox())!;
  await page.mouse.move(x + width * share, y + height / 2);
}

describe('an edit', () => {
  test('of an .aseprite file shows, in public/ or beside a module, and the run is kept', async () => {
    const save = (path: string, width: number) =>
      writeFileSync(join(game, path), aseprite({ width }, []));
    const paths = ['public/a.aseprite', 'src/b.aseprite'];
    for (const path of paths) save(path, 1);
    const urls = "['a.aseprite', new URL('./b.aseprite', import.meta.url)]";
    const load = `window.sheets = await Promise.all(${urls}.map((url) => loadAseprite(url)));`;
    edit('src/game.ts', 'const hero =', `${load} const hero =`);
    edit('src/game.ts', 'loadImage,', 'loadAseprite, loadImage,');
    const page = await open();
    await playAndPause(page);
    const before = await stateOf(page);
    for (const [index, path] of paths.entries()) {
      await reloadBy(page, () => save(path, 5));
      expect(await read(page, `sheets[${index}].frame('0').width`)).toBe(5);
      expect(await stateOf(page)).toEqual(before);
    }
  });

  test('of a rule, a map, an image or a sound brings the game back to the same step', async () => {
    const page = await open();
    const jump = await playAndPause(page);
    const before = await stateOf(page);
    expect(before).toMatchObject({ jumps: 1, y: 180 });

    await reloadBy(page, () => paintHero([0, 255, 0]));
    expect(await stateOf(page)).toEqual(before);
    const middle = await page.evaluate(`game.engine.view.clientMatrix().point(game.hero.center)`);
    const shot = await page.screenshot({
      clip: { ...(middle as { x: number; y: number }), width: 1, height: 1 },
    });
    expect([...PNG.sync.read(shot).data]).toEqual([0, 255, 0, 255]);

    const duration = await read(page, 'game.sound.duration');
    await reloadBy(page, () => cpSync(join(SOUNDS, 'win.mp3'), join(game, 'public/jump.mp3')));
    expect(await read(page, 'game.sound.duration')).toBeGreaterThan(duration);
    expect(await page.locator('.notice').isVisible()).toBe(false);

    await reloadBy(page, () => edit('src/rules.ts', 'JUMP_SPEED = 200', 'JUMP_SPEED = 260'));
    expect(await stateOf(page)).toEqual(before);
    const time = `0:${String(Math.floor(jump / 60)).padStart(2, '0')}`;
    expect(await notice(page)).toContain(
      `differs from ${time}, hero.y (step ${jump}: was 176.833, now 175.833)`,
    );

    await reloadBy(page, () => edit('public/level.tmj', '"height": 12', '"height": 14'));
    expect(await stateOf(page)).toEqual({ ...before, y: 212 });
    expect(await button(page, 'Play').isVisible()).toBe(true);

    await reloadBy(page, () => page.keyboard.press('F4'));
    expect(await stateOf(page)).toMatchObject({ x: 20, jumps: 0 });
  });

  test('catches up in silence, leaves the saves alone, and then plays on with both', async () => {
    const page = await open();
    const saved = () => read<string>(page, "localStorage.getItem('jumper')");
    for (const jumps of [1, 2]) {
      await page.keyboard.press('Space');
      await page.waitForFunction(`game.countJumps() === ${jumps}`);
    }
    await page.evaluate("localStorage.setItem('jumper', localStorage.jumper + ' ')");
    const before = await saved();
    await reloadBy(page, () => edit('src/rules.ts', 'RUN_SPEED = 60', 'RUN_SPEED = 70'));
    const step = await stepOf(page);
    await page.waitForFunction(`game.engine.time.step > ${step} + 30`);
    expect(await read(page, '[game.countJumps(), effects]')).toEqual([
      2,
      { sounds: 0, rumbles: 0 },
    ]);
    expect(await saved()).toBe(before);

    await page.keyboard.press('Space');
    await expect.poll(() => read(page, 'effects')).toEqual({ sounds: 1, rumbles: 1 });
    expect(await saved()).toContain('"jumps":3');
  });

  test('loses nothing to a syntax error, or to a throw while catching up', async () => {
    const page = await open();
    const jump = await playAndPause(page);
    const before = await stateOf(page);

    edit('src/rules.ts', 'GRAVITY = 600', 'GRAVITY = = 600');
    await page.locator('vite-error-overlay').waitFor({ state: 'attached' });
    await reloadBy(page, () => edit('src/rules.ts', '= = 600', '= 600'));
    expect(await stateOf(page)).toEqual(before);

    edit('src/game.ts', 'pads.rumble()', 'pads.rumbel()');
    await button(page, 'Step into it').waitFor();
    expect(await stepOf(page)).toBe(jump - 1);
    expect(await notice(page)).toContain('rumbel is not a function');
    await reloadBy(page, () => edit('src/game.ts', 'rumbel', 'rumble'));
    expect(await stateOf(page)).toEqual(before);
    expect(await page.locator('.mark.error').count()).toBe(0);
  });

  test('that mends a throw is not missed while the page is on its way back to it', async () => {
    const page = await open();
    // This page never gets its tools, so they cannot hear of the edit.
    await page.route(/virtual:waggle$/, () => {}, { times: 1 });
    const held = page.waitForRequest(/virtual:waggle$/);
    await page.keyboard.press('KeyX');
    await held;
    await reloadBy(page, () =>
      edit('src/game.ts', "throw new Error('X marks the bug')", 'jumps++'),
    );
    expect(await button(page, 'Pause').isVisible()).toBe(true);
    expect(await page.locator('.mark.error, .notice.error:visible').count()).toBe(0);
  });

  test('keeps a run of over 5 MB, and a slow catch-up can be cancelled', async () => {
    const page = await open();
    await playAndPause(page);
    await page.evaluate(`for (let i = 0; i < 3000; i++) {
      game.engine.send('note', 'x'.repeat(2000));
      game.engine.step();
    }`);
    const before = await stateOf(page);
    await reloadBy(page, () => paintHero([0, 0, 255]));
    expect(await stateOf(page)).toEqual(before);

    const dawdle = 'for (const end = Date.now() + 20; Date.now() < end; );';
    edit('src/game.ts', 'speed.y += GRAVITY', `${dawdle} speed.y += GRAVITY`);
    await page.getByRole('progressbar', { name: 'Catching up' }).waitFor();
    await button(page, 'Cancel').click();
    await button(page, 'Play from here').waitFor();
    expect(await stepOf(page)).toBeLessThan(3000);
    expect(before).toMatchObject({
      step: Number(await slider(page).getAttribute('aria-valuemax')),
    });
  });
});

test('a failure in any place shows its first cause and its line, and the run waits', async () => {
  const start = 'engine.start({ enter() {} }); scenes.switch({ ...play, load: async () => 0 })';
  edit('src/game.ts', 'engine.start(play)', start);
  const page = await open();
  await page.waitForFunction('game.hero.engine');
  await playAndPause(page);
  const before = await stateOf(page);
  const end = await stepOf(page);
  const source = () => readFileSync(join(game, 'src/game.ts'), 'utf8');
  const failures: [from: string, to: string, cause: string][] = [
    ['const floor =', 'bug(); const floor =', 'bug is not defined'],
    ["loadImage('hero.png')", "loadImage('none.png')", 'none.png'],
    ["loadTilemap('level.tmj')", "loadTilemap('jump.mp3')", 'jump.mp3'],
    ['load: async () => 0', 'load: async () => bug()', 'bug is not defined'],
    ['enter() {}', 'enter() { bug() }', 'bug is not defined'],
    ['stage.add(hero)', 'stage.add(bug)', 'bug is not defined'],
    ['jumps++', 'bug++', 'bug is not defined'],
    ['update(dt, input)', 'draw: () => bug(), update(dt, input)', 'bug is not defined'],
  ];
  for (const [from, to, cause] of failures) {
    const line = source().split(from)[0]!.split('\n').length;
    edit('src/game.ts', from, to);
    const first = page.locator('.notice:visible .line').first();
    await expect.poll(() => first.textContent(), { message: to }).toContain(`src/game.ts:${line}`);
    expect(await first.textContent()).toContain(cause);
    await expect.poll(() => notice(page), { message: to }).toMatch(/has stopped|rests one step/);
    expect(await button(page, 'Pause').count()).toBe(0);
    for (const key of ['Backquote', 'Backquote', 'Alt+KeyP']) await page.keyboard.press(key);
    await reloadBy(page, () => edit('src/game.ts', to, from));
    expect(await slider(page).getAttribute('aria-valuemax'), to).toBe(String(end));
    await slider(page).press('End');
    await expect.poll(() => stateOf(page)).toEqual(before);
    expect(await page.locator('.mark.error, .notice.error:visible').count()).toBe(0);
  }
  // With no run to keep, the mended game just plays.
  for (const [from, to, cause] of failures.filter(([from]) => from !== 'jumps++')) {
    await reloadBy(page, () => page.keyboard.press('F4'));
    edit('src/game.ts', from, to);
    const first = page.locator('.notice:visible .line').first();
    await first.getByRole('link').waitFor();
    await page.evaluate('window.isOld = true');
    await page.keyboard.press('F4');
    await page.waitForFunction('!window.isOld');
    await first.getByRole('link').waitFor();
    expect(await first.textContent(), to).toContain(cause);
    await reloadBy(page, () => edit('src/game.ts', to, from));
    await page.waitForFunction('game.hero.engine && game.engine.time.step > 5');
    expect(await page.locator('.notice.error:visible').count(), to).toBe(0);
  }
  await page.locator('canvas').first().focus();
  await playAndPause(page);
  const later = await stateOf(page);

  // Before there is an engine.
  edit('src/game.ts', '{ GRAVITY,', '{ BUG as GRAVITY,');
  await page.locator('vite-error-overlay').getByText('src/game.ts:5').waitFor();
  await reloadBy(page, () => edit('src/game.ts', 'BUG as ', ''));
  expect(await stateOf(page)).toEqual(later);
  takeErrors(page);
});

test('no button, key or saved file loses the run for good', async () => {
  mkdirSync(join(game, '../art'), { recursive: true });
  const tileset = join(game, '../art/tiles.json');
  writeFileSync(tileset, '1');
  edit('vite.config.js', 'plugins:', "server: { fs: { allow: ['..'] } }, plugins:");
  const extras = `
    window.tiles = await (await fetch(${JSON.stringify(`/@fs${tileset}`)})).json();
    engine.on('hide', () => slot.save({ jumps: -1 }));
    engine.on('message', () => whenFinal(engine, () => (localStorage.posts += '!')));`;
  edit('src/game.ts', 'const floor =', `${extras} const floor =`);
  edit('src/game.ts', 'loadImage,', 'loadImage, whenFinal,');
  const page = await open();
  await page.evaluate("localStorage.posts = '', game.engine.send('score')");
  await playAndPause(page);
  const before = await stateOf(page);
  const end = await stepOf(page);
  const keeps = async (action: () => unknown) => {
    await reloadBy(page, action);
    expect(await stateOf(page)).toEqual(before);
  };

  await keeps(() => writeFileSync(tileset, '2'));
  expect(await read(page, '[tiles, localStorage.posts]')).toEqual([2, '!']);
  await keeps(() => appendFileSync(join(game, 'vite.config.js'), '// Saved.\n'));

  await reloadBy(page, () => page.keyboard.press('F4'));
  expect(await read(page, 'localStorage.jumper')).not.toContain('-1');
  await keeps(() => button(page, 'Undo').click());

  // Paced by the page's own timers, which a busy machine cannot put after the reload's.
  await reloadBy(page, () =>
    page.evaluate(async () => {
      const press = { code: 'Comma', altKey: true, bubbles: true };
      for (let i = 0; i < 10; i++) {
        document.querySelector('canvas')!.dispatchEvent(new KeyboardEvent('keydown', press));
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }),
  );
  expect(await stepOf(page)).toBe(end - 10);

  // A file that is saved from the past, after an edit, agrees with the edited game.
  await reloadBy(page, () => slider(page).press('Home'));
  await reloadBy(page, () => edit('src/game.ts', 'x: 20', 'x: 30'));
  const download = page.waitForEvent('download');
  await button(page, 'Save').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open').click();
  await reloadBy(page, async () => (await chooser).setFiles(await (await download).path()));
  expect([await stepOf(page), await page.locator('.notice').isVisible()]).toEqual([end, false]);
  await reloadBy(page, () => page.keyboard.press('Alt+KeyZ'));
  await reloadBy(page, () => edit('src/game.ts', 'x: 30', 'x: 20'));
  expect(await stepOf(page)).toBe(0);

  await button(page, 'Play from here').click();
  await page.waitForFunction('game.engine.time.step > 5');
  await reloadBy(page, () => button(page, 'Undo').click());
  await page.keyboard.press('Backquote');
  await page.waitForFunction(`game.engine.time.step > ${end}`);
  expect(await stateOf(page)).toMatchObject({ x: 120, jumps: 1 });

  const worker = "import { enableDebug } from 'waggle-engine'; postMessage(typeof enableDebug);";
  writeFileSync(join(game, 'src/worker.js'), worker);
  const answer = `new Promise((resolve) => {
    const worker = new Worker('/src/worker.js', { type: 'module' });
    worker.onmessage = worker.onerror = ({ data, message }) => resolve(data ?? message);
  })`;
  expect(await read(page, answer)).toBe('function');
});

describe('Undo leads back to the run', () => {
  const lengthOf = async (page: Page) => Number(await slider(page).getAttribute('aria-valuemax'));
  const undo = (page: Page) => reloadBy(page, () => page.keyboard.press('Alt+KeyZ'));

  test('after each button and key, pressed once or twice in the past', async () => {
    const page = await open();
    await playAndPause(page);
    const end = await stepOf(page);
    page.on('filechooser', () => {});
    // Those two need a difference and a selection, and only seek and select.
    const ids = await page
      .locator('waggle-devtools button:not(#go-there, #cause)')
      .evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).toEqual(expect.arrayContaining(['play', 'afresh', 'undo', 'hide', 'give-up']));
    const click = (id: string, times: number) =>
      page.locator(`#${id}`).evaluate((it: HTMLElement, times) => {
        while (times--) it.click();
      }, times);
    const keys = ['F4', 'Backquote', 'Alt+KeyP', 'Alt+Comma', 'Alt+Period', 'Alt+KeyI', 'Alt+KeyZ'];
    const onTrack = ['Space', 'Home', 'End', 'PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight'];
    const actions: [string, () => unknown][] = [
      ['F4 twice', () => click('afresh', 2)],
      ['Undo twice', () => click('undo', 2)],
      ['Undo and F4', () => click('undo', 1).then(() => page.keyboard.press('F4'))],
      ...ids.map((id): [string, () => unknown] => [id, () => click(id, 1)]),
      ...[...keys, ...onTrack].map((key): [string, () => unknown] => [
        key,
        () => slider(page).press(key),
      ]),
    ];
    /** Only the first run has the jump, and the walk to x = 120. */
    const isTheRun = async () => {
      if (await button(page, 'Pause').isVisible()) await button(page, 'Pause').click();
      if ((await lengthOf(page)) < end) return false;
      await slider(page).press('End');
      await arrival(page);
      return read<boolean>(page, 'game.hero.x === 120 && game.countJumps() === 1');
    };

    for (const [name, action] of actions) {
      await reloadBy(page, () => slider(page).press('Home'));
      await action();
      await arrival(page);
      if (!(await slider(page).isVisible())) await page.keyboard.press('Backquote');
      let undos = 0;
      while (!(await isTheRun())) {
        expect(++undos, name).toBeLessThan(12);
        await undo(page);
      }
    }
  });

  test("after any number of the browser's own reloads, however long it is", async () => {
    const page = await open();
    await playAndPause(page);
    await page.evaluate(`for (let i = 0; i < 3000; i++) {
      game.engine.send('note', 'x'.repeat(2000));
      game.engine.step();
    }`);
    const before = await stateOf(page);
    for (let i = 0; i < 12; i++) {
      await reloadBy(page, () => page.reload());
      await page.waitForFunction('game.engine.time.step > 5');
      expect(await stateOf(page)).toMatchObject({ x: 20, jumps: 0 });
    }
    for (let i = 0; i < 10; i++) await undo(page);
    expect(await stateOf(page)).toEqual(before);
  });

  test('after a visit to another page, whose own Undo does not offer it', async () => {
    cpSync(join(game, 'index.html'), join(game, 'other.html'));
    const page = await open();
    const address = page.url();
    await playAndPause(page);
    const before = await stateOf(page);
    await reloadBy(page, () => page.goto(`${address}other.html`));
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
    await reloadBy(page, () => page.goto(address));
    await undo(page);
    expect(await stateOf(page)).toEqual(before);
    rmSync(join(game, 'other.html'));
  });

  test('after the page has destroyed its engine for a new one', async () => {
    const again = `window.again = () => {
      engine.destroy();
      const next = new Engine(document.querySelector('canvas'), VIEW);
      enableDebug(next);
      return setUpGame(next);
    };`;
    edit('src/main.ts', 'await setUpGame', `${again} await setUpGame`);
    const page = await open();
    await playAndPause(page);
    const before = await stateOf(page);
    await page.evaluate('again()');
    await page.waitForFunction('game.engine.time.step > 5');
    await undo(page);
    expect(await stateOf(page)).toEqual(before);
  });
});

describe('the timeline', () => {
  test('goes back in place in a game that declares the rule', async () => {
    edit('src/main.ts', 'enableDebug(engine)', 'enableDebug(engine, { rewind: true })');
    const page = await open();
    const jump = await playAndPause(page);
    const before = await stateOf(page);
    const end = await stepOf(page);
    await page.evaluate('window.isOld = true');
    const heard = await read(page, 'effects');

    await hoverAt(page, 0.9);
    await page.mouse.down();
    await hoverAt(page, jump / end);
    await expect.poll(() => stateOf(page)).toMatchObject({ step: jump, x: 21 });
    await page.mouse.up();
    await button(page, 'Step back').click();
    expect(await stateOf(page)).toMatchObject({ step: jump - 1, x: 20, y: 180 });
    await slider(page).press('End');
    expect(await read(page, 'effects')).toEqual(heard);
    await slider(page).press('Shift+ArrowLeft');
    await button(page, 'Watch').click();
    await button(page, 'Play').waitFor();
    expect(await stateOf(page)).toEqual(before);
    await button(page, 'Step forward').click();
    expect(await read(page, '[isOld, game.engine.time.step]')).toEqual([true, end + 1]);

    await slider(page).press('Shift+ArrowLeft');
    await page.keyboard.press('Alt+KeyI');
    await page.keyboard.type('hero\n');
    await page.getByRole('textbox', { name: 'x', exact: true }).fill('7');
    await reloadBy(page, () => page.keyboard.press('Enter'));
    await expect.poll(() => stateOf(page)).toMatchObject({ step: end - 58, x: 7 });
    expect(await page.locator('.notice').isVisible()).toBe(false);
  });

  test('scrubs back, steps both ways, and branches', async () => {
    const page = await open();
    await page.keyboard.press('KeyP');
    await expect.poll(() => page.locator('.mark.scene').count()).toBe(2);
    await page.locator('.film img[src]').first().waitFor();
    const jump = await playAndPause(page);
    const end = await stepOf(page);

    await hoverAt(page, 0.9);
    await page.mouse.down();
    await hoverAt(page, (jump - 10) / end);
    await page.locator('.cover[src]').waitFor();
    expect(await stepOf(page)).toBe(end);
    await reloadBy(page, () => page.mouse.up());
    expect(await stateOf(page)).toEqual({ step: jump - 10, x: 20, y: 180, jumps: 0 });

    await reloadBy(page, () => button(page, 'Step back').click());
    expect(await stepOf(page)).toBe(jump - 11);
    for (let i = 0; i < 11; i++) await button(page, 'Step forward').click();
    expect(await stateOf(page)).toMatchObject({ step: jump, x: 21, jumps: 1 });

    await button(page, 'Watch').click();
    await button(page, 'Play').waitFor();
    expect(await stateOf(page)).toMatchObject({ step: end, x: 120 });

    await reloadBy(page, () => slider(page).press('Home'));
    await button(page, 'Play from here').click();
    await page.waitForFunction(`game.engine.time.step > ${end}`);
    await reloadBy(page, () => paintHero([0, 0, 255]));
    expect(await stateOf(page)).toMatchObject({ x: 20, jumps: 0 });
    expect(await page.locator('.mark').count()).toBe(0);
  });

  test('rests before a throw, and opens its recording when that is dropped', async () => {
    const page = await open();
    await reloadBy(page, () => page.keyboard.press('KeyX'));
    expect(await notice(page)).toContain('X marks the bug');
    const step = await stepOf(page);
    expect(await slider(page).getAttribute('aria-valuemax')).toBe(String(step + 1));
    expect(await page.locator('.mark.error').count()).toBe(1);
    await reloadBy(page, () => button(page, 'Step into it').click());
    expect(await stepOf(page)).toBe(step);

    const download = page.waitForEvent('download');
    await button(page, 'Save').click();
    const text = readFileSync(await (await download).path(), 'utf8');
    await reloadBy(page, () => button(page, 'Start afresh').click());
    const drop = (content: string) =>
      page.evaluate((content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], 'run.json'));
        dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
      }, content);
    await drop('{}');
    expect(await notice(page)).toContain('it is not a recording');
    await drop(`\uFEFF${text}`);
    await button(page, 'Step into it').waitFor();
    expect(await stepOf(page)).toBe(step);
  });

  test('draws the new arc beside the old, ahead of now too', async () => {
    const page = await open();
    const jump = await playAndPause(page);
    await hoverAt(page, (jump - 5) / (await stepOf(page)));
    await reloadBy(page, () => page.mouse.down().then(() => page.mouse.up()));
    await page.keyboard.press('Alt+KeyI');
    await page.keyboard.type('hero\n');

    /** The highest place in the view that has that color on the overlay. */
    const topOf = (color: number[]) =>
      page.locator('.overlay').evaluate((overlay: HTMLCanvasElement, color) => {
        const { data } = overlay
          .getContext('2d')!
          .getImageData(0, 0, overlay.width, overlay.height);
        const at = data.findIndex(
          (_, i) => i % 4 === 0 && color.every((value, c) => data[i + c] === value),
        );
        return at < 0 ? Infinity : Math.round((at / 4 / overlay.width / overlay.height) * 24) * 10;
      }, color);
    const [amber, pink] = [
      [255, 200, 61],
      [255, 95, 210],
    ];
    await expect.poll(() => topOf(amber)).toBe(150);
    await reloadBy(page, () => edit('src/rules.ts', 'JUMP_SPEED = 200', 'JUMP_SPEED = 300'));
    await expect.poll(() => topOf(amber)).toBe(110);
    expect(await topOf(pink)).toBe(150);
    // The second save comes before the first one's arc has.
    await page.route('**/hero.png', (route) =>
      route.request().frame() === page.mainFrame() ? route.continue() : undefined,
    );
    for (const color of [1, 2]) await reloadBy(page, () => paintHero([color, 0, 0]));
    await expect.poll(() => topOf(pink)).toBe(110);
    await page.getByRole('tree').press('Escape');
    await expect.poll(() => page.frames().length).toBe(1);
  });

  test('reports no error of a look ahead that is given up while it loads', async () => {
    const page = await open();
    await button(page, 'Pause').click();
    let held = 0;
    await page.route('**/hero.png', (route) =>
      route.request().frame() === page.mainFrame() ? route.continue() : void held++,
    );
    await page.keyboard.press('Alt+KeyI');
    await page.keyboard.type('hero\n');
    await expect.poll(() => held).toBe(1);
    await reloadBy(page, () => paintHero([0, 0, 255]));
    await expect.poll(() => held).toBeGreaterThan(1);
    await page.getByRole('tree').press('Escape');
    await expect.poll(() => page.frames().length).toBe(1);
    expect(takeErrors(page)).toEqual([]);
  });
});

describe('the inspector', () => {
  test('picks, says why something is not drawn, and its edits replay', async () => {
    const page = await open();
    await playAndPause(page);
    await button(page, 'Inspector').click();
    await expect
      .poll(() => read(page, 'game.engine.canvas.getBoundingClientRect().right'))
      .toBeLessThan(801);
    await button(page, 'Pick').click();
    const { x, y } = await read<{ x: number; y: number }>(
      page,
      'game.engine.view.clientMatrix().point(game.hero.center)',
    );
    await page.mouse.click(x, y);
    await page.getByRole('treeitem', { name: 'hero', selected: true }).waitFor();
    await page.getByText('Task: Timer').waitFor();

    const set = async (name: string, value: string) => {
      await page.getByRole('textbox', { name, exact: true }).fill(value);
      await page.keyboard.press('Enter');
    };
    await set('x', '900');
    await page.getByText('Not drawn: it is off screen, to the right.').waitFor();
    await set('speed.y', '-70');
    await set('alpha', 'half');
    const step = await stepOf(page);
    await page.keyboard.press('Alt+Period');
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowUp');
    expect(await read(page, '[game.engine.time.step, game.hero.alpha]')).toEqual([step + 1, 1]);
    await expect.poll(() => stateOf(page)).toMatchObject({ x: 900, y: expect.closeTo(178.2, 1) });
    const before = await stateOf(page);
    await reloadBy(page, () => paintHero([0, 0, 255]));
    expect(await stateOf(page)).toEqual(before);
    expect(await page.locator('.notice').isVisible()).toBe(false);

    await page.getByText('Not drawn').waitFor();
    await page.evaluate(axe.source);
    expect(
      await page.evaluate("axe.run('waggle-devtools').then((found) => found.violations)"),
    ).toEqual([]);
  });

  test('takes a pick that comes before the next frame', async () => {
    const page = await open();
    await button(page, 'Inspector').click();
    const isCovered = await button(page, 'Pick').evaluate(async (pick: HTMLElement) => {
      await pick.click();
      return document.elementFromPoint(400, 300)!.localName === 'waggle-devtools';
    });
    expect(isCovered).toBe(true);
  });

  test('goes through 10,000 entities by keyboard, with a screenful of rows, on a phone', async () => {
    const page = await open(PHONE);
    await button(page, 'Pause').tap();
    await page.evaluate(`for (let i = 0; i < 10000; i++) {
      game.engine.stage.add(new game.engine.stage.constructor({ name: 'ant ' + i }));
    }`);
    await button(page, 'Inspector').tap();
    expect((await page.getByRole('region', { name: 'Time travel' }).boundingBox())!.height).toBe(
      80,
    );
    await page.getByRole('searchbox').fill('bee');
    await page.getByText('No entity has that').waitFor();
    await page.getByRole('searchbox').fill('ANT');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('End');
    await page.getByRole('treeitem', { name: 'ant 9999', selected: true }).waitFor();
    expect(await page.getByRole('treeitem').count()).toBeLessThan(20);
    const { y: top } = (await page.getByRole('region', { name: 'Inspector' }).boundingBox())!;
    await expect
      .poll(() => read(page, 'game.engine.canvas.getBoundingClientRect().bottom'))
      .toBeLessThan(top + 1);
    await page.keyboard.down('ArrowRight');
    await page.evaluate('game.engine.step()');
    expect(await read(page, 'game.hero.x'), "the tree's keys are not the game's").toBe(20);
  });
});

test('a page with no server keeps the run for a game in a sandboxed frame', async () => {
  await run(join(game, 'sandbox'), 'node', '../node_modules/vite/bin/vite.js', 'build');
  const headers = { 'Access-Control-Allow-Origin': '*' };
  const page = await openPage(await serveFolder(join(game, 'sandbox/dist'), { headers }));
  const frame = page.frames()[1]!;
  await frame.waitForFunction('window.game?.engine.time.step > 5');
  await expect(frame.evaluate('sessionStorage')).rejects.toThrow('SecurityError');
  await button(frame, 'Pause').click();
  await frame.evaluate("game.engine.input.setKey('Space', true), game.engine.step(10)");
  const before = await stateOf(frame);
  const step = await stepOf(frame);
  expect(before).toMatchObject({ jumps: 1 });
  await reloadBy(frame, () => frame.evaluate('void reloadForEdit()'));
  expect(await stateOf(frame)).toEqual(before);
  await reloadBy(frame, () => button(frame, 'Step back').click());
  expect(await stepOf(frame)).toBe(step - 1);
});

test('a build holds none of the tools', async () => {
  await run(game, 'npm', 'run', 'build');
  const assets = join(game, 'dist/assets');
  const code = readdirSync(assets)
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join();
  expect(code).toContain('X marks the bug');
  expect(code).not.toMatch(/waggle-devtools|WaggleTools|Timeline/);
  const page = await openPage(await serveFolder(join(game, 'dist')));
  await page.waitForFunction('window.game?.engine.time.step > 5');
});

test('the plugin has the type that Vite asks for, and an entity prints well in Node', async () => {
  const config =
    "import { defineConfig } from 'vite'; import { waggle } from 'waggle-engine/vite';";
  writeFileSync(join(game, 'test/config.ts'), `${config} defineConfig({ plugins: [waggle()] });`);
  await run(game, 'npm', 'run', 'typecheck');
  const log =
    "import { Entity } from 'waggle-engine'; console.log(new Entity({ name: 'a', x: 1, width: 2 }))";
  expect(await run(game, 'node', '--input-type=module', '-e', log)).toBe(
    "Entity { name: 'a', x: 1, y: 0, width: 2, height: 0 }\n",
  );
});
