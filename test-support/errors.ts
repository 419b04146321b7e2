import { expect, onTestFinished } from 'vitest';

/** What Playwright's and Puppeteer's pages have in common. */
interface PageWithConsole {
  on(event: 'console', listener: (message: ConsoleMessage) => void): unknown;
}

interface ConsoleMessage {
  type(): string;
  text(): string;
  location(): { url?: string };
}

/**
 * From now on, an error in the page's console fails the test. Chromium logs a refused or missing
 * file as one. Returns the list, which grows.
 */
export function failOnConsoleErrors(page: PageWithConsole): readonly string[] {
  const errors: string[] = [];
  page.on('console', (message) => {
    const { url = '' } = message.location();
    if (message.type() === 'error' && !isIconRequest(url))
      errors.push(`${message.text()} (${url})`);
  });
  onTestFinished(() => expect(errors, 'errors that the page logged').toEqual([]));
  return errors;
}

/** A browser asks for this file by itself. */
export function isIconRequest(url: string): boolean {
  return url.endsWith('/favicon.ico');
}
