// Pages in Firefox, driven over WebDriver BiDi. They work as those of pages.ts do, but are Puppeteer's.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { failOnConsoleErrors } from './errors.js';
import { findOnPath, skipWithout } from './find-browser.js';

const NO_FIREFOX =
  'No Firefox was found: install firefox-esr, or set FIREFOX_PATH to its executable.';
const TIMEOUT_MS = 120_000;

/** The executable that `FIREFOX_PATH` names, or else the first one in a usual place. */
export function findFirefox(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.FIREFOX_PATH) {
    if (existsSync(env.FIREFOX_PATH)) return env.FIREFOX_PATH;
    throw new Error(`FIREFOX_PATH is "${env.FIREFOX_PATH}", but there is no such file.`);
  }
  const usualPlaces = [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(env.PROGRAMFILES ?? '/', 'Mozilla Firefox/firefox.exe'),
  ];
  return (
    findOnPath(['firefox-esr', 'firefox'], env) ?? usualPlaces.find((path) => existsSync(path))
  );
}

/**
 * Call it in a file or a `describe`, and it returns the function that opens a page there. Without
 * Firefox those tests are skipped; in CI they fail.
 */
export function useFirefox(): (url: string, viewport?: Viewport) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  skipWithout(findFirefox, NO_FIREFOX);
  afterAll(async () => (await browser)?.close());

  return async (url, viewport = { width: 800, height: 600 }) => {
    const { launch } = await import('puppeteer-core');
    browser ??= launch({ browser: 'firefox', executablePath: findFirefox(), timeout: TIMEOUT_MS });
    const page = await (await browser).newPage();
    const errors: unknown[] = [];
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => errors.push(error));
    failOnConsoleErrors(page);
    onTestFinished(async () => {
      await page.close();
      expect(errors, 'errors that the page left uncaught').toEqual([]);
    });
    await page.setViewport(viewport);
    await page.goto(url);
    return page;
  };
}
