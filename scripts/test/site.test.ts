import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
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
    writeFileSync(join(pasted, 'index.html'), code!);
    await expectDrawing(await openPage(await serveFolder(pasted)), 3);
  });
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
});

test('the reference shows each option with its default, its own first', async () => {
  const rowsOf = async (name: string) => {
    const page = await visit(`${site}api/interfaces/${name}.html`, DESKTOP);
    return page.locator('tbody tr').allInnerTexts();
  };
  const textInput = await rowsOf('TextInputOptions');
  expect(textInput.slice(0, 4)).toContainEqual(expect.stringMatching(/^maxLength.*\tInfinity\t/s));
  expect(await rowsOf('EntityOptions')).toContainEqual(expect.stringMatching(/^alpha.*\t1\t/s));

  const api = join(folder, 'api');
  const pagesWith = (text: string) =>
    readdirSync(api, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.html'))
      .filter((path) => readFileSync(join(api, path), 'utf8').includes(text));
  expect(pagesWith('Runs steps now')).toContain(join('classes', 'Engine.html'));
  expect(pagesWith('namedParameters')).toEqual([]);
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

  test('takes the keys at once, and keeps the run over an edit and the edit over a reload', async () => {
    const page = await open('hello');
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => boxOf(page, YELLOW)).toBeGreaterThan(0.9);
    await page.keyboard.up('ArrowRight');

    await rewrite(page, hello('#00ff00'));
    await expect.poll(() => boxOf(page, '#00ff00')).toBeGreaterThan(0.9);
    expect(await page.locator('.cm-focused').count()).toBe(1);
    expect(await page.getByText('Click to play').count()).toBe(1);

    await page.reload();
    await expect.poll(() => boxOf(page, '#00ff00')).toBeLessThan(0.6);
    page.once('dialog', (dialog) => void dialog.accept());
    await button(page, 'Reset').click();
    await expect.poll(() => boxOf(page, YELLOW)).toBeLessThan(0.6);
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

  describe('in WebKit', () => {
    const openInWebKit = useWebKit();

    test('shows the line and the message of an error in a step', async () => {
      const code = hello(YELLOW).replace('keepInside(hero, room)', 'nowhere()');
      const line = code.split('nowhere')[0]!.split('\n').length;
      const json = JSON.stringify({ version: 1, files: { 'main.ts': code } });
      const link = `#code=${deflateRawSync(json).toString('base64url')}`;
      const page = await openInWebKit(`${site}examples/hello/source.html${link}`);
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

  test('comes back from an endless loop, and the next visit does not run it unasked', async () => {
    const page = await open('hello');
    await rewrite(page, 'for (;;);');
    await page.getByText('Loading…').waitFor();

    const nextVisit = await page.context().newPage();
    await nextVisit.goto(page.url());
    expect(await problem(nextVisit).textContent()).toContain('endless loop');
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
    const download = page.waitForEvent('download');
    await button(page, 'Download').click();
    const zip = unzipSync(readFileSync(await (await download).path()));
    await page.close();
    for (const [path, bytes] of Object.entries(zip).filter(([path]) => !path.endsWith('/'))) {
      mkdirSync(dirname(join(scratch, path)), { recursive: true });
      writeFileSync(join(scratch, path), bytes);
    }
    const project = join(scratch, 'platformer');
    await run(project, 'npm', 'install');
    await run(project, 'npm', 'run', 'typecheck');
    await run(project, 'npm', 'run', 'build');
    const built = await visit(await serveFolder(join(project, 'dist'), { base: BASE }));
    await expectDrawing(built, 8);
    expect(await built.title()).toBe('Edited');
  });
});
