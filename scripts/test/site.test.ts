import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findTopics } from '../../packages/examples/scripts/topics.js';
import {
  PHONE,
  openPage,
  screenshot,
  serveFolder,
  takeErrors,
  useWebKit,
} from '../../test-support/index.js';
import { findSnippets } from '../documents.js';
import { findBrokenLinks } from '../site/broken-links.js';
import { serveSite } from '../site/serve.js';
import { copyRepository, run, scratchFolder } from './outside.js';
import { expectDrawing, visit } from './visit.js';

const BASE = '/some/where/';
const SMALL_PHONE = { ...PHONE, viewport: { width: 340, height: 700 }, deviceScaleFactor: 1 };
const SIDEWAYS = { ...SMALL_PHONE, viewport: { width: 740, height: 340 } };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const scratch = scratchFolder();
const folder = join(scratch, 'site');
let server: Awaited<ReturnType<typeof serveSite>>;
let site: string;

beforeAll(async () => {
  // In a copy, since packing the engine would disturb the other tests that pack it.
  const checkout = join(scratch, 'checkout');
  await copyRepository(checkout);
  writeFileSync(join(checkout, 'docs/unlisted.md'), '# Unlisted\n\n{{ Braces }} `{{ stay }}`\n');
  // This fails on a broken link.
  await run(checkout, 'npm', 'run', 'site', '--', folder, '--base', BASE);
  server = await serveSite(folder, BASE, { host: '127.0.0.1', port: 0 });
  site = server.resolvedUrls!.local[0]!;
});
afterAll(() => server?.close());

const pageWidth = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth);
const button = (page: Page, name: string) => page.getByRole('button', { name });

/** Presses something that downloads a zip, and unpacks that in the scratch folder. */
async function unzipFrom(page: Page, control: Locator) {
  const download = page.waitForEvent('download');
  await control.click();
  const zip = unzipSync(readFileSync(await (await download).path()));
  for (const [path, bytes] of Object.entries(zip).filter(([path]) => !path.endsWith('/'))) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), bytes);
  }
  return zip;
}

test('the link check finds missing files and anchors, and links that leave the sub-path', () => {
  const broken = ['gone.html', 'a b.html#gone', '/index.html', '../index.html'];
  const sound = ['./', 'a%20b.html#here', '#', 'https://example.com/', BASE];
  const links = [...broken, ...sound].map((link) => `<a href="${link}"></a>`);
  const small = join(scratch, 'links');
  mkdirSync(small);
  writeFileSync(join(small, 'index.html'), links.join(''));
  writeFileSync(join(small, 'a b.html'), '<h1 id="here"></h1>');
  expect(findBrokenLinks(small, BASE)).toEqual(
    broken.map((link) => ({ page: 'index.html', link })),
  );
});

describe('the front page', () => {
  test('scrolls over the demo until that is asked for, and then leaves room beside it', async () => {
    const page = await visit(site, SIDEWAYS);
    await page.locator('.demo img').hover();
    const before = await page.evaluate(() => scrollY);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    await page.waitForLoadState('networkidle');
    await button(page, 'Play Treasure Hunter').click();
    await expectDrawing(page.frameLocator('iframe'), 16);
    expect((await page.locator('iframe').boundingBox())!.height).toBeLessThan(240);
    expect(await pageWidth(page)).toBe(740);
  });

  test('has a game that runs when pasted beside the single file', async () => {
    const page = await visit(site, DESKTOP);
    const pasted = join(scratch, 'pasted');
    cpSync(join(folder, 'waggle.min.js'), join(pasted, 'waggle.min.js'));
    const code = await page.locator('.language-html code').textContent();
    const shown = code!.replace('let score', 'window.engine = engine; let score');
    writeFileSync(join(pasted, 'index.html'), shown);
    const phone = await openPage(await serveFolder(pasted), SMALL_PHONE);
    await expectDrawing(phone, 3);
    const shareOfJoystick =
      '(engine.touchControls.margin + engine.touchControls.radius * 2) / engine.height';
    expect(await phone.evaluate(shareOfJoystick)).toBeLessThan(0.3);
  });
});

test('the tutorial can be followed with nothing but the site', async () => {
  const page = await visit(`${site}manual/tutorial.html`, DESKTOP);
  expect(await page.locator('.vp-doc').innerText()).not.toMatch(/checkout|packages\/|npm run new/);
  await unzipFrom(page, page.getByRole('link', { name: 'treasure-hunter.zip' }));
  const project = join(scratch, 'treasure-hunter');
  const listings = await page.locator('.language-ts code').allTextContents();
  const named = listings.map((code) => [/^\/\/ (\S+\.ts)\n/.exec(code)?.[1], code]);
  const files = named.filter(([path]) => path);
  expect(files).toHaveLength(findSnippets('docs/tutorial.md').filter(({ file }) => file).length);
  // As it says to.
  for (const name of readdirSync(join(project, 'test'))) rmSync(join(project, 'test', name));
  for (const [path, code] of files) writeFileSync(join(project, path!), code!);
  await run(project, 'npm', 'install');
  await run(project, 'npm', 'test');
  await run(project, 'npm', 'run', 'build');
  await expectDrawing(await visit(await serveFolder(join(project, 'dist'))), 16);
});

test('an unknown address is not found', async () => {
  const page = await openPage(`${site}manual/no/such/page`);
  expect(await page.locator('h1').textContent()).toBe('Not found');
});

test('each guide is in the contents and fits a phone, and an unlisted one comes last', async () => {
  // With no scripts, which is quicker, and must work too.
  const page = await openPage(`${site}manual/`, { ...SMALL_PHONE, javaScriptEnabled: false });
  const links = await page
    .locator('#VPSidebarNav a')
    .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));
  expect(links).toHaveLength(readdirSync(join(folder, 'manual')).length);
  for (const link of links) {
    await page.goto(link);
    expect(await pageWidth(page), link).toBe(340);
  }
  expect(await page.locator('.vp-doc').textContent()).toContain('{{ Braces }} {{ stay }}');
});

test('a guide has an outline, and leads to its example and the reference', async () => {
  const page = await visit(`${site}manual/audio.html`, DESKTOP);
  await page.locator('.VPDocAsideOutline a').first().waitFor();
  for (const path of ['examples/audio/source.html', 'api/functions/loadSound.html'])
    expect(await page.locator(`.vp-doc a[href="${BASE}${path}"]`).count(), path).not.toBe(0);
});

test('one search finds guides, members and examples', async () => {
  const page = await visit(`${site}manual/`, DESKTOP);
  await page.waitForLoadState('networkidle');
  await button(page, 'Search').click();
  for (const [words, wanted] of [
    ['play a sound', 'manual/audio.html'],
    ['tiled', 'manual/maps.html'],
    ['Engine.enableJoystick', 'api/classes/Engine.html#enablejoystick'],
    ['shooter', 'examples/shooter/source.html'],
  ] as const) {
    await page.locator('#localsearch-input').fill(words);
    const firstThree = () =>
      page
        .locator('a.result')
        .evaluateAll((all) => all.slice(0, 3).map((link) => link.getAttribute('href')));
    await expect.poll(firstThree).toContainEqual(expect.stringContaining(wanted));
  }
  for (const [words, wanted] of [
    ['make a button', 'api/classes/Button.html'],
    ['create a light', 'api/classes/Light.html'],
    ['text input', 'api/classes/TextInput.html'],
    ['how do I add a slider', 'api/classes/Slider.html'],
    ['scroll view', 'api/classes/ScrollView.html'],
    ['createTilemap', 'api/functions/createTilemap.html'],
    ['input codes', 'api/input-codes.html'],
  ] as const) {
    await page.locator('#localsearch-input').fill(words);
    const first = () => page.locator('a.result').first().getAttribute('href');
    await expect.poll(first, { message: words, timeout: 10_000 }).toContain(wanted);
  }
});

test('the reference shows each option with its default, its own first', async () => {
  const rowsOf = async (name: string) => {
    const page = await visit(`${site}api/interfaces/${name}.html`, DESKTOP);
    return page.locator('tbody tr').allInnerTexts();
  };
  const textInput = await rowsOf('TextInputOptions');
  expect(textInput.slice(0, 4)).toContainEqual(expect.stringMatching(/^maxLength.*\tInfinity\t/s));
  expect(await rowsOf('EntityOptions')).toContainEqual(expect.stringMatching(/^alpha.*\t1\t/s));

  for (const row of [/^width.*\t220,/s, /^height.*\t44,/s, /^name.*\tthe label\t/s])
    expect(textInput).toContainEqual(expect.stringMatching(row));
  expect(await rowsOf('ScrollViewOptions')).toContainEqual(
    expect.stringMatching(/^clip.*\ttrue\t/s),
  );

  const api = join(folder, 'api');
  const pagesWith = (text: string) =>
    readdirSync(api, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.html'))
      .filter((path) => readFileSync(join(api, path), 'utf8').includes(text));
  expect(pagesWith('Runs steps now')).toContain(join('classes', 'Engine.html'));
  expect(pagesWith('namedParameters')).toEqual([]);
});

test('a widget lists its own events and those that it inherits', async () => {
  const page = await visit(`${site}api/classes/TextInput.html`, DESKTOP);
  const events = await page.locator('#events + table td:first-child').allInnerTexts();
  expect(events.join(' ')).toBe(
    'change submit press release click hover_enter hover_exit focus blur',
  );
  expect(await page.locator('#events + table').innerText()).toContain('Enter was pressed');
});

test("the reference has the written pages too, and a phone shows all of each table's cells", async () => {
  const page = await openPage(`${site}api/`, { ...SMALL_PHONE, javaScriptEnabled: false });
  const written = readdirSync(new URL('../../docs/reference', import.meta.url)).map((name) =>
    name.replace(/md$/, 'html'),
  );
  for (const name of written)
    expect(await page.locator(`#VPSidebarNav a[href="${BASE}api/${name}"]`).count(), name).toBe(1);
  const made = ['interfaces/TextInputOptions.html', 'classes/Engine.html', 'functions/tween.html'];
  for (const path of [...made, ...written]) {
    await page.goto(`${site}api/${path}`);
    const overflows = await page
      .locator('table')
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).length);
    expect([overflows, await pageWidth(page)], path).toEqual([0, 340]);
  }
});

test("an example's page names only what the engine exports", () => {
  const pages = ['classes', 'functions', 'variables'].flatMap((kind) =>
    readdirSync(join(folder, 'api', kind)),
  );
  for (const topic of findTopics()) {
    const html = readFileSync(join(folder, `examples/${topic}/source.html`), 'utf8');
    const names = /It uses (.+?)<\/p>/
      .exec(html)![1]!
      .replace(/<[^>]+>|\.$/g, '')
      .split(', ');
    expect(names, topic).toContain('Engine');
    expect(pages, topic).toEqual(expect.arrayContaining(names.map((name) => `${name}.html`)));
  }
});

describe('the playground', () => {
  const YELLOW = '#ffc83d';
  const game = (page: Page) => page.frameLocator('iframe');
  const problem = (page: Page) => page.locator('.problem');

  async function open(topic: string, options: object = DESKTOP, hash = '') {
    const page = await openPage(`${site}examples/${topic}/source.html${hash}`, options);
    await page.locator('iframe').waitFor();
    await page.getByText('Loading…').waitFor({ state: 'detached' });
    return page;
  }

  const linkTo = (files: object) =>
    `#code=${deflateRawSync(JSON.stringify({ version: 1, files })).toString('base64url')}`;
  const codeOf = (page: Page) => page.locator('.cm-content').innerText();
  const fileOf = (page: Page) => page.getByLabel('File', { exact: true });

  async function rewrite(page: Page, code: string) {
    await page.locator('.cm-content').press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
  }

  const hello = (color: string) =>
    readFileSync(new URL('../../packages/examples/hello/main.ts', import.meta.url), 'utf8').replace(
      YELLOW,
      color,
    );

  /** Where Hello's box is, from 0 to 1 across the view, if it has this color. */
  async function boxOf(page: Page, color: string) {
    // The frame may be replaced in the middle of a look.
    const picture = await screenshot(game(page).locator('canvas').first()).catch(() => undefined);
    if (!picture) return undefined;
    const { width, height, at } = picture;
    for (let x = 0; x < width; x++) if (at(x, height >> 1) === color) return x / width;
    return undefined;
  }

  test.each(findTopics())('runs %s', async (topic) => {
    const page = await open(topic, { viewport: { width: 900, height: 600 } });
    expect(await problem(page).allTextContents()).toEqual([]);
    await expectDrawing(game(page));
    expect(await problem(page).allTextContents()).toEqual([]);
  });

  describe.each(['the front page', 'the playground'])('the co-op game, from %s,', (from) => {
    test.each([
      ['Play alone', 1],
      ['Two on one screen', 1],
      ['Try it with lag', 2],
    ])('offers %s', async (mode, views) => {
      const isFramed = from === 'the playground';
      const page = isFramed ? await open('wicklings') : await visit(site, DESKTOP);
      if (!isFramed) await page.getByRole('link', { name: 'Play the co-op game' }).click();
      const frame = isFramed ? game(page) : page;
      // The timeline has buttons too, beside the body.
      const within = frame.locator('body');
      // With no server, that says so and leads back.
      for (const name of ['Online, by a link', 'Back', mode])
        await within.getByRole('button', { name }).press('Enter');
      await within.getByRole('button', { name: 'Pause' }).first().waitFor();
      await expect.poll(() => within.locator('canvas').count()).toBe(views);
      expect(await within.getByRole('slider', { name: /Delay/ }).count()).toBe(views - 1);
      await expectDrawing(frame, 16);
      expect(await problem(page).allTextContents()).toEqual([]);
    });
  });

  test('takes the keys at once, and keeps the run over an edit and the edit over a reload', async () => {
    const page = await open('hello');
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => boxOf(page, YELLOW)).toBeGreaterThan(0.9);
    await page.keyboard.up('ArrowRight');
    expect(await page.getByText('Click to play').count()).toBe(0);

    await rewrite(page, hello('#00ff00'));
    await expect.poll(() => boxOf(page, '#00ff00')).toBeGreaterThan(0.9);
    expect(await page.locator('.cm-focused').count()).toBe(1);
    expect(await page.getByText('Click to play').count()).toBe(1);

    await page.reload();
    await expect.poll(() => boxOf(page, '#00ff00')).toBeLessThan(0.6);
    await button(page, 'Reset').click();
    await expect.poll(() => boxOf(page, YELLOW)).toBeLessThan(0.6);
  });

  test('takes the keys although the browser gives the focus back as the frame starts', async () => {
    const page = await openPage(undefined, DESKTOP);
    await page.addInitScript(
      "if (window === top) addEventListener('blur', () => queueMicrotask(() => focus()), { once: true })",
    );
    await page.goto(`${site}examples/hello/source.html`);
    await page.locator('iframe').waitFor();
    await page.getByText('Loading…').waitFor({ state: 'detached' });
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => boxOf(page, YELLOW)).toBeGreaterThan(0.9);
  });

  test('shows the line of each kind of error, on a phone too', async () => {
    const page = await open('hello', SMALL_PHONE);
    const inStep = hello(YELLOW).replace('keepInside(hero, room)', 'nowhere()');
    const stepLine = inStep.split('nowhere')[0]!.split('\n').length;
    for (const [code, line, words] of [
      ['\nconst = 1;', 2, 'Unexpected token'],
      ["\n\nimport './gone.js';", 3, './gone.js'],
      ["\nimport { Nope } from 'waggle-engine';\nnew Nope();", 2, 'Nope'],
      ['interface A {\n  a: 1;\n}\nawait 0;\nmissing();', 5, 'missing is not defined'],
      [inStep, stepLine, 'nowhere is not defined'],
    ] as const) {
      await rewrite(page, code);
      await expect
        .poll(() => problem(page).innerText())
        .toMatch(new RegExp(`main.ts, line ${line}\\n.*${words}`, 's'));
    }
    await problem(page).getByRole('button').click();
    expect(await page.locator('.cm-lintRange-error').first().textContent()).toContain('nowhere');
    await rewrite(page, hello('#00ff00'));
    await expect.poll(() => boxOf(page, '#00ff00')).toBeDefined();
    expect(await problem(page).count()).toBe(0);
    expect(await pageWidth(page)).toBe(340);
    takeErrors(page);
  });

  describe('shows the first cause and the line of a failure', () => {
    const SOUND = `import { Button, Engine, ScenesPlugin, Sprite, after, loadImage, loadTilemap } from 'waggle-engine';
      const size = { width: 200, height: 200 };
      // engine
      const engine = new Engine(document.querySelector('canvas')!, size);
      // setUp
      engine.start({
        enter() {
          // firstEnter
        },
      });
      engine.use(ScenesPlugin).switch({
        async load() {
          // load
        },
        enter() {
          // enter
        },
        update() {
          // step
          // mark
        },
        draw() {
          // draw
        },
      });`;
    const PLACES = ['setUp', 'firstEnter', 'load', 'enter', 'step', 'draw'];
    const OWN = "try { JSON.parse('{') } catch (cause) { throw new Error('No level', { cause }) }";
    const failures = [
      ['engine', "new Engine(document.createElement('canvas'), { width: 0 })", 'width must be'],
      ...PLACES.flatMap((place) => [
        [place, 'new Sprite(undefined)', 'must be'],
        [place, OWN, 'JSON'],
      ]),
      ...['setUp', 'load'].flatMap((place) => [
        [place, "await loadImage('none.png')", 'none.png'],
        [place, "await loadTilemap('style.css')", 'style.css'],
      ]),
      ['setUp', 'after(engine, 0.1, () => bug())', 'bug is not defined'],
      [
        'setUp',
        "engine.hud.add(new Button('A')).on('focus', () => bug()); engine.hud.children[0].focus()",
        'bug is not defined',
      ],
      ['setUp', 'while (true) {}', 'has not ended'],
      ['step', 'for (;;) try { do; while (1); } catch {}', 'has not ended'],
    ];

    test.each(failures)('in %s: %s', async (place, fault, cause) => {
      const line = SOUND.split(`// ${place}\n`)[0]!.split('\n').length;
      const faulty = SOUND.replace(`// ${place}\n`, `${fault};\n`);
      const shows = () =>
        expect
          .poll(() => problem(page).innerText(), { timeout: 20_000 })
          .toMatch(new RegExp(`^main.ts, line ${line}\\n.*${cause}`, 's'));
      const page = await open('hello', DESKTOP, linkTo({ 'main.ts': faulty }));
      await shows();
      // Mended it runs, and then it fails with a run to keep. The faulty game steps too, unmarked.
      await rewrite(page, SOUND.replace('// mark', "document.body.id = 'mended';"));
      await game(page).locator('#mended').waitFor({ timeout: 20_000 });
      expect(await problem(page).count()).toBe(0);
      await rewrite(page, faulty);
      await shows();
      takeErrors(page);
    });
  });

  test('forgets a throw that is mended while the game is on its way back to it', async () => {
    const gameWith = (first: string, step: string) => `import { Engine } from 'waggle-engine';
      ${first}
      new Engine(document.querySelector('canvas')!).start({ update() { ${step} } });`;
    const STALL_WHEN_BACK = `if (localStorage.getItem('started'))
        await new Promise(() => (document.body.id = 'stalled'));
      localStorage.setItem('started', 'yes');`;
    const page = await open('hello');
    await rewrite(page, gameWith(STALL_WHEN_BACK, 'bug()'));
    await game(page).locator('#stalled').waitFor();
    await rewrite(page, gameWith('', "document.body.id = 'stepped'"));
    await game(page).locator('#stepped').waitFor({ timeout: 20_000 });
    expect(await problem(page).count()).toBe(0);
    takeErrors(page);
  });

  test('goes on showing a syntax error when the game reloads under the code from before it', async () => {
    const page = await open('hello');
    await rewrite(page, 'const = 1;');
    await problem(page).waitFor();
    const canvas = game(page).locator('canvas').first();
    await canvas.evaluate(() => (document.body.id = 'old'));
    await canvas.press('F4');
    await game(page).locator('body:not(#old) canvas').first().waitFor();
    expect(await problem(page).allTextContents()).toEqual([expect.stringContaining('Unexpected')]);
  });

  test('leaves the meaning of each kind of loop alone', async () => {
    const code = `let text = '', i = 0;
      outer: for (const a of [1, 2]) for (const b in { x: 1, y: 2 }) { text += a + b; continue outer }
      while (i++ < 2) if (i > 1) text += 'i'; else text += 'e'
      do text += 'd'
      while (false)
      for await (const c of [Promise.resolve('w')]) text += c // Comment
      if (i) while (i-- > 0); else text += '!';
      text += 'while (1) ' + /for (;;)/.source + { while: () => '.' }.while(1);
      document.body.textContent = text;`;
    const page = await open('hello', DESKTOP, linkTo({ 'main.ts': code }));
    expect(await game(page).locator('body').textContent()).toBe('1x2xeidwwhile (1) for (;;).');
  });

  describe('on a phone', () => {
    test('a syntax error is in view of someone at the end of the code', async () => {
      // What a keyboard leaves of the screen.
      const page = await open('hello', { ...SMALL_PHONE, viewport: { width: 340, height: 380 } });
      await page.locator('.code').evaluate((code) => code.scrollIntoView({ block: 'end' }));
      await page.locator('.cm-content').press('ControlOrMeta+End');
      await page.keyboard.insertText('const = 1;');
      const { y, height } = (await problem(page).boundingBox())!;
      const caret = (await page.locator('.cm-activeLine').boundingBox())!;
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThan(Math.min(caret.y, 380));
    });

    test.each(['hello', 'replay'])('%s has the whole width to play in', async (topic) => {
      const page = await open(topic, SMALL_PHONE);
      expect((await game(page).locator('canvas').first().boundingBox())!.width).toBeGreaterThan(
        280,
      );
    });
  });

  test("keeps a game's saves over a reload and between tabs, and apart from a link's", async () => {
    const flowersIn = (page: Page) =>
      game(page)
        .locator('body')
        .evaluate(() => localStorage.getItem(localStorage.key(0)!)?.match(/"x"/g)?.length ?? 0);
    const plant = async (page: Page, count: number) => {
      await page.bringToFront();
      await game(page).locator('canvas').first().click();
      await expect.poll(() => flowersIn(page)).toBe(count);
    };
    const page = await open('saves');
    await plant(page, 1);
    await page.reload();
    await expect.poll(() => boxOf(page, '#f29ac0')).toBeDefined();

    const other = await anotherTab(page);
    await plant(other, 2);
    await expect.poll(() => flowersIn(page)).toBe(2);
    await plant(page, 3);
    await plant(await anotherTab(page, linkTo({})), 1);
    expect(await flowersIn(page)).toBe(3);
  });

  async function anotherTab(page: Page, hash = '') {
    const other = await page.context().newPage();
    await other.goto(page.url().split('#')[0] + hash);
    await other.locator('iframe').waitFor();
    await other.getByText('Loading…').waitFor({ state: 'detached' });
    return other;
  }

  const goToNext = async (page: Page) => {
    await page.locator('.vp-doc').getByRole('link', { name: 'Sprites', exact: true }).click();
    await page.getByRole('heading', { name: 'Example: Sprites' }).waitFor();
  };
  const comeBack = async (page: Page) => {
    await page.goBack();
    await page.getByRole('heading', { name: 'Example: Hello' }).waitFor();
  };

  describe('has a way back to an edit after', () => {
    const earlier = (page: Page) => button(page, 'Earlier edits').click();
    const reset = (page: Page) => button(page, 'Reset').click();
    const shows = (page: Page, text: string) => expect.poll(() => codeOf(page)).toContain(text);
    const ways: Record<string, (page: Page) => Promise<unknown>> = {
      Restart: (page) => button(page, 'Restart').click(),
      'a reload': (page) => page.reload(),
      'a click on an anchor': async (page) => {
        await page.locator('h1 .header-anchor').click();
        await page.reload();
      },
      'another example': (page) => goToNext(page).then(() => comeBack(page)),
      'Reset, other edits, Reset and a reload': async (page) => {
        await reset(page);
        await shows(page, 'SPEED');
        await rewrite(page, '// Second');
        await reset(page);
        await page.reload();
        await earlier(page);
        await shows(page, '// Second');
        await earlier(page);
      },
      'Earlier edits': async (page) => {
        await reset(page);
        await rewrite(page, '// Second');
        await earlier(page);
        await earlier(page);
        await shows(page, '// Second');
        await earlier(page);
      },
      "someone's link": async (page) => {
        await page.evaluate((hash) => (location.hash = hash), linkTo({ 'main.ts': '// Theirs' }));
        await shows(page, '// Theirs');
        await rewrite(page, '// Theirs, changed');
        await page.goBack();
      },
    };

    describe.each([
      ['in its own code', ''],
      ["in a link's code", linkTo({})],
    ])('%s,', (_where, hash) => {
      test.each(Object.keys(ways))('%s', async (name) => {
        const page = await open('hello', DESKTOP, hash);
        await rewrite(page, '// Mine');
        await expect.poll(() => fileOf(page).innerText()).toContain('(edited)');
        await ways[name]!(page);
        await shows(page, '// Mine');
      });
    });

    test('leaving a link for its own edits', async () => {
      const page = await open('hello');
      await rewrite(page, '// Mine');
      const reader = await anotherTab(page, linkTo({ 'main.ts': '// Theirs' }));
      await button(reader, 'My own edits').click();
      await shows(reader, '// Mine');
      await reader.goBack();
      await shows(reader, '// Theirs');
    });

    test('an edit in another tab, even one that this tab slept through', async () => {
      const page = await open('hello');
      const other = await anotherTab(page);
      await rewrite(other, '// One');
      await shows(page, '// One');
      await page.locator('.cm-content').press('ControlOrMeta+End');
      await page.keyboard.insertText(' two');
      await shows(other, '// One two');
      await other.close();

      // A tab hears nothing of what it writes itself.
      const unheard = JSON.stringify({ version: 1, files: { 'main.ts': '// Unheard' } });
      await page.evaluate((json) => localStorage.setItem('waggle-playground:hello', json), unheard);
      await rewrite(page, '// Later');
      expect(await page.locator('.notice').textContent()).toContain('Another tab');
      await earlier(page);
      await shows(page, '// Unheard');
    });

    test('storage that is full, of which it warns', async () => {
      const page = await open('hello');
      await page.evaluate(() => {
        for (let size = 2 ** 23, key = 0; size >= 1; key++) {
          try {
            localStorage.setItem(String(key), 'x'.repeat(size));
          } catch {
            size /= 2;
          }
        }
      });
      const long = `// Mine ${'.'.repeat(200)}`;
      await rewrite(page, long);
      expect(await page.locator('.notice').textContent()).toContain('would not store');
      await reset(page);
      await earlier(page);
      await shows(page, long);
    });

    test('a release that has dropped its file, or its example', async () => {
      const page = await open('survivors', DESKTOP, linkTo({ '../vite.config.ts': '// Kept' }));
      await shows(page, '// Kept');
      const zip = await unzipFrom(page, button(page, 'Download'));
      const paths = Object.keys(zip).filter((path) => path.includes('config.ts'));
      expect(paths).toEqual(['survivors/former/.._vite.config.ts.txt']);
    });

    test('a later release has stored it', async () => {
      const page = await open('hello');
      await page.evaluate(`localStorage['waggle-playground:hello'] = '{"version":2,"Mine":1}'`);
      await page.reload();
      await fileOf(page).selectOption('main.ts');
      await rewrite(page, '// Second');
      await page.reload();
      await fileOf(page).selectOption('unreadable edits.txt');
      await shows(page, 'Mine');
    });
  });

  const waysToDropRun: Record<string, (page: Page) => Promise<unknown>> = {
    Restart: (page) => button(page, 'Restart').click(),
    Reset: (page) => button(page, 'Reset').click(),
    'a reload': async (page) => {
      const storedRuns = `new Promise((resolve) => {
        indexedDB.open('waggle-devtools').onsuccess = ({ target }) => {
          const runs = target.result.transaction('runs').objectStore('runs').getAll();
          runs.onsuccess = () => resolve(JSON.stringify(runs.result));
        };
      })`;
      // The key's press, and its release.
      await expect.poll(() => page.evaluate(storedRuns)).toMatch(/,-1,.*,-1\b/);
      await page.reload();
    },
    'another example': (page) => goToNext(page).then(() => comeBack(page)),
    'Back and Forward': async (page) => {
      await page.goForward();
      await page.getByRole('heading', { name: 'Example: Sprites' }).waitFor();
      await comeBack(page);
    },
    "someone's link": (page) => page.evaluate((hash) => (location.hash = hash), linkTo({})),
  };

  test.each(Object.keys(waysToDropRun))('has a way back to a run after %s', async (name) => {
    const page = await open('hello');
    await rewrite(page, `${hello(YELLOW)} document.body.id = 'edited';`);
    await goToNext(page).then(() => comeBack(page));
    // The page may still be scrolling back, or the game starting, so the key repeats as a held one does.
    const goRight = async () => {
      await game(page).locator('#edited canvas').first().click();
      await page.keyboard.down('ArrowRight');
      return boxOf(page, YELLOW);
    };
    await expect.poll(goRight).toBeGreaterThan(0.9);
    await page.keyboard.up('ArrowRight');

    await waysToDropRun[name]!(page);
    await expect.poll(() => boxOf(page, YELLOW)).toBeLessThan(0.6);
    await game(page).locator('canvas').first().press('Alt+KeyZ');
    await expect.poll(() => boxOf(page, YELLOW), { timeout: 20_000 }).toBeGreaterThan(0.9);
  });

  test('waits for the run of a game that is slow to hand it over as the reader leaves', async () => {
    const page = await open('hello');
    await game(page)
      .locator('body')
      .evaluate(() => {
        const dawdle = () => {
          for (const end = Date.now() + 1500; Date.now() < end;);
        };
        addEventListener('message', dawdle, { capture: true, once: true });
      });
    await page.evaluate(
      `addEventListener('message', ({ data }) => (window.hasParted ||= data.type === 'parted'))`,
    );
    await goToNext(page);
    expect(await page.evaluate('window.hasParted')).toBe(true);
  });

  test('opens a shared link on the file that was edited', async () => {
    const author = await open('platformer', DESKTOP, '?file=main.ts');
    await fileOf(author).selectOption('hero.ts');
    await author.locator('.cm-content').press('Enter');
    await button(author, 'Share').click();
    const { search, hash } = new URL(await author.getByLabel('Link', { exact: true }).inputValue());
    await author.close();
    // As the last release made them, too.
    for (const query of [search, '?file=main.ts', '']) {
      const reader = await open('platformer', DESKTOP, query + hash);
      expect(await fileOf(reader).inputValue()).toBe('hero.ts');
      await reader.close();
    }
  });

  describe('in WebKit', () => {
    const openInWebKit = useWebKit();

    test('shows the line and the message of an error in a step', async () => {
      const code = hello(YELLOW).replace('keepInside(hero, room)', 'nowhere()');
      const line = code.split('nowhere')[0]!.split('\n').length;
      const page = await openInWebKit(
        `${site}examples/hello/source.html${linkTo({ 'main.ts': code })}`,
      );
      await expect
        .poll(() => page.evaluate("document.querySelector('.problem')?.innerText ?? ''"))
        .toMatch(new RegExp(`main.ts, line ${line}\\s.*rests before it.*nowhere`, 's'));
    });
  });

  test("runs a link's code with no reach into the site, and refuses a damaged link", async () => {
    const author = await open('hello');
    await rewrite(
      author,
      `const attempts = [
        () => parent.document, () => parent.localStorage, () => document.cookie,
        () => indexedDB.open('a'), () => fetch('${site}', { mode: 'no-cors' }),
      ];
      const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
      document.body.textContent = results.map(({ status }) => status) + ' é ' + localStorage.length;`,
    );
    await button(author, 'Share').click();
    const { hash } = new URL(await author.getByLabel('Link', { exact: true }).inputValue());

    const reader = await open('hello', DESKTOP, hash);
    expect(await game(reader).locator('body').textContent()).toBe(
      `${Array(5).fill('rejected')} é 0`,
    );
    expect(await reader.evaluate(() => Object.values(localStorage).join())).not.toContain('files');
    // The note against freezing goes a moment after the start.
    await expect
      .poll(() => reader.evaluate(() => Object.keys(localStorage).join()))
      .not.toContain('hello');

    const cut = await open('hello', DESKTOP, hash.slice(0, 40));
    expect(await cut.locator('.notice').textContent()).toContain('cut short');
    await expect.poll(() => boxOf(cut, YELLOW)).toBeDefined();
  });

  test('comes back from code that never ends, and the next visit does not run it unasked', async () => {
    const page = await open('hello');
    await rewrite(page, 'const fork = (n) => n && fork(n - 1) + fork(n - 1); fork(99);');
    await page.getByText('Loading…').waitFor();

    const nextVisit = await page.context().newPage();
    await nextVisit.goto(page.url());
    expect(await problem(nextVisit).textContent()).toContain('never ends');
    expect(await nextVisit.locator('iframe').count()).toBe(0);
    await nextVisit.close();

    await rewrite(page, hello('#00ff00'));
    await page.getByText('Loading…').waitFor({ state: 'detached' });
    await expect.poll(() => boxOf(page, '#00ff00')).toBeDefined();
  });

  test('streams a sound of the project', async () => {
    const page = await open('audio');
    await rewrite(
      page,
      `import { AudioPlugin, Engine, streamSound } from 'waggle-engine';
      const engine = new Engine(document.querySelector('canvas'));
      console.warn = (message) => (document.title = message);
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        this.onplaying = () => (document.title = 'Playing');
        return play.call(this);
      };
      engine.use(AudioPlugin).playMusic(streamSound(new URL('./day.wav', import.meta.url)));
      engine.start();
      document.body.id = 'edited';`,
    );
    await game(page).locator('#edited canvas').first().click();
    const title = () =>
      game(page)
        .locator('body')
        .evaluate(() => document.title);
    await expect.poll(title).not.toBe('');
    expect(await title()).toBe('Playing');
  });

  test('says so when its files do not arrive, and tries again', async () => {
    const page = await openPage(undefined, DESKTOP);
    await page.route('**/hello.json', (route) => route.abort(), { times: 1 });
    await page.goto(`${site}examples/hello/source.html`);
    expect(await problem(page).textContent()).toContain('Could not load playground/hello.json');
    await button(page, 'Restart').click();
    await expectDrawing(game(page));
  });

  test('downloads a project, with its edits, that installs and runs', async () => {
    const page = await open('platformer');
    await page.getByLabel('File', { exact: true }).selectOption('hero.ts');
    await page.locator('.cm-content').press('ControlOrMeta+End');
    await page.keyboard.insertText("document.title = 'Edited';");
    await unzipFrom(page, button(page, 'Download'));
    await page.close();
    const project = join(scratch, 'platformer');
    await run(project, 'npm', 'install');
    await run(project, 'npm', 'run', 'typecheck');
    await run(project, 'npm', 'run', 'build');
    const built = await visit(await serveFolder(join(project, 'dist'), { base: BASE }));
    await expectDrawing(built, 8);
    expect(await built.title()).toBe('Edited');
  });
});
