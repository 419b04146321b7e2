// One way to run the same code, beside the engine's source, in Chromium, Firefox and WebKit.
import { failOnConsoleErrors } from './errors.js';
import { useFirefox } from './firefox.js';
import { blankUrl, openPage } from './pages.js';
import { useWebKit } from './webkit/index.js';

declare global {
  interface Window {
    /** Imports a file by its path from the repository's root, on a page from `useBrowser`. */
    importFile<Module>(path: string): Promise<Module>;
  }
}

export const BROWSERS = ['Chromium', 'Firefox', 'WebKit'] as const;

export type BrowserName = (typeof BROWSERS)[number];

export interface EnginePageOptions {
  /** The content of the body, which has no margin. */
  html?: string;
  /** The folder of the repository in which the page's relative URLs resolve. Default: the root. */
  folder?: string | URL;
  /** In CSS pixels. Default: 800 by 600. */
  viewport?: { width: number; height: number };
}

/** A blank page with the engine's source as `window.waggle`. An error on it fails the test. */
export interface EnginePage {
  /**
   * Calls a function in the page, and awaits its result. It sees none of the test's variables:
   * its arguments and its result travel as JSON.
   */
  run<Given extends unknown[], Result>(
    inPage: (...given: Given) => Result,
    ...given: Given
  ): Promise<Awaited<Result>>;
  /** The viewport, as a PNG. */
  screenshot(): Promise<Uint8Array>;
}

interface NativePage extends Pick<EnginePage, 'screenshot'> {
  evaluate(expression: string): Promise<unknown>;
}

type Open = (url: string, viewport: { width: number; height: number }) => Promise<NativePage>;

const OPENERS: Record<BrowserName, () => Open> = {
  Chromium: () => async (url, viewport) => {
    const page = await openPage(url, { viewport });
    failOnConsoleErrors(page);
    return page;
  },
  Firefox: useFirefox,
  WebKit: useWebKit,
};

/** Call it in a `describe.each(BROWSERS)`, and it returns the function that opens a page there. */
export function useBrowser(
  name: BrowserName,
): (options?: EnginePageOptions) => Promise<EnginePage> {
  const open = OPENERS[name]();
  return async ({ html = '', folder, viewport = { width: 800, height: 600 } } = {}) => {
    const page = await open(await blankUrl(folder), viewport);
    // As text, because Vitest rewrites an `import()` in a function.
    await page.evaluate(`(async () => {
      document.body.style.margin = '0';
      document.body.innerHTML = ${JSON.stringify(html)};
      window.importFile = (path) => import(location.origin + '/' + path);
      window.waggle = await importFile('packages/engine/src/index.ts');
    })()`);
    return {
      async run(inPage, ...given) {
        const call = `(async () => (${inPage})(...${JSON.stringify(given)}))()`;
        const text = await page.evaluate(`${call}.then((value) => JSON.stringify({ value }))`);
        return JSON.parse(text as string).value;
      },
      screenshot: () => page.screenshot(),
    };
  };
}
