// Pages in real Chromium. Open one in a test or a `beforeEach`: it closes when that test ends,
// and an error that the page left uncaught fails the test.
import { relative } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type * as Waggle from '../packages/engine/src/index.js';
import { findChromium } from './find-chromium.js';
import { leanFlags } from './lean-chromium.js';
import { BLANK_PAGE, ROOT, serveRepository, toPath } from './servers.js';

declare global {
  interface Window {
    /** The engine's public API, on a page from `openBlank`. */
    waggle: typeof Waggle;
  }
}

/** Playwright's own: `viewport` (800 by 600 here), `deviceScaleFactor`, `hasTouch`, `isMobile`… */
export type PageOptions = BrowserContextOptions;

export interface BlankOptions extends PageOptions {
  /** The content of the body, which has no margin. */
  html?: string;
  /** The folder of the repository in which the page's relative URLs resolve. Default: the root. */
  folder?: string | URL;
}

/** A phone held upright. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
} satisfies PageOptions;

const TIMEOUT_MS = 90_000;
const FLAGS = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const uncaught = new WeakMap<Page, Error[]>();
let browser: Promise<Browser> | undefined;

/** Starts this test file's browser. Only a file that needs other `flags` has to call it. */
export function launchBrowser(flags: string[] = FLAGS): Promise<Browser> {
  const args = [...flags, ...leanFlags()];
  return (browser ??= chromium.launch({ executablePath: findChromium(), args }));
}

export async function closeBrowser(): Promise<void> {
  const launched = browser;
  browser = undefined;
  await (await launched)?.close();
}

/** Opens `url`. Without one the page stays empty, for a test that must listen before it loads. */
export async function openPage(url?: string, options: PageOptions = {}): Promise<Page> {
  const viewport = { width: 800, height: 600 };
  const context = await (await launchBrowser()).newContext({ viewport, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  const page = await context.newPage();
  const errors: Error[] = [];
  uncaught.set(page, errors);
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(errors, 'errors that the page left uncaught').toEqual([]);
  });
  if (url) await page.goto(url);
  return page;
}

/** The address of an empty page in a folder of the repository. */
export async function blankUrl(folder: string | URL = ROOT): Promise<string> {
  const path = `./${relative(ROOT, toPath(folder))}/${BLANK_PAGE}`;
  return new URL(path, await serveRepository()).href;
}

/** Opens a page that holds `html`, with the engine's source as `window.waggle`. */
export async function openBlank(options: BlankOptions = {}): Promise<Page> {
  const { html = '', folder, ...pageOptions } = options;
  const page = await openPage(await blankUrl(folder), pageOptions);
  await page.setContent(`<!doctype html>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>body { margin: 0 }</style>
    <body>${html}</body>`);
  // As text, because Vitest rewrites an `import()` in a function.
  await page.evaluate(
    `import('/packages/engine/src/index.ts').then((api) => { window.waggle = api; })`,
  );
  return page;
}

/** Hands over the page's uncaught errors so far, which then no longer fail the test. */
export function takeErrors(page: Page): Error[] {
  return uncaught.get(page)?.splice(0) ?? [];
}

/** Waits for `count` animation frames. */
export async function nextFrames(page: Page, count = 1): Promise<void> {
  await page.evaluate(async (frames) => {
    for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame);
  }, count);
}
