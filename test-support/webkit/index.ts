// Pages in WebKit, the nearest thing to Safari that Linux has. One is open at a time.
import { afterAll, expect, onTestFinished } from 'vitest';
import { findOnPath, skipWithout } from '../find-browser.js';
import { startSession, type Session } from './driver.js';
import { PAGE_ERRORS, startRelay } from './watch-errors.js';

const NO_WEBKIT = 'No WebKit was found: install webkit2gtk-driver and xvfb.';

/** WebDriver's characters for the keys that have none of their own. */
const KEYS: Record<string, string> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

interface Size {
  width: number;
  height: number;
}

/** The part of Puppeteer's page that WebKit has too, so that one test can drive both. */
export interface WebKitPage {
  /** Runs an expression, and awaits its value, which must be JSON data. */
  evaluate(expression: string): Promise<unknown>;
  /** A key is a character, or a name such as `ArrowLeft`. */
  keyboard: Record<'down' | 'up' | 'press' | 'type', (key: string) => Promise<void>>;
  mouse: { click(x: number, y: number): Promise<void> };
  /** The viewport, as a PNG. */
  screenshot(): Promise<Uint8Array>;
}

/**
 * Call it in a file or a `describe`, and it returns the function that opens a page there. An error
 * or a failed request on the page fails the test. Without WebKit those tests are skipped; in CI
 * they fail.
 */
export function useWebKit(): (url: string, viewport?: Size) => Promise<WebKitPage> {
  let started: Promise<Session> | undefined;
  skipWithout(() => findOnPath(['WebKitWebDriver']) && findOnPath(['Xvfb']), NO_WEBKIT);
  afterAll(async () => (await started)?.close());

  return async (url, viewport = { width: 800, height: 600 }) => {
    const session = await (started ??= startSession());
    const page = createPage(session);
    const relay = await startRelay(url);
    onTestFinished(async () => {
      try {
        const errors = await page.evaluate(PAGE_ERRORS);
        expect([errors, relay.failures], "the page's errors and failed requests").toEqual([[], []]);
      } finally {
        await session.send('DELETE', '/actions');
        await session.send('POST', '/url', { url: 'about:blank' });
        relay.close();
      }
    });
    await setViewport(session, page, viewport);
    await session.send('POST', '/url', { url: relay.url });
    return page;
  };
}

/** WebDriver sizes the window, of which the toolbar takes a part. */
async function setViewport(session: Session, page: WebKitPage, wanted: Size): Promise<void> {
  const measure = (): Promise<unknown> =>
    page.evaluate('{ width: innerWidth, height: innerHeight }');
  const inner = (await measure()) as Size;
  if (inner.width === wanted.width && inner.height === wanted.height) return;
  const outer = await session.send<Size>('GET', '/window/rect');
  await session.send('POST', '/window/rect', {
    width: wanted.width + outer.width - inner.width,
    height: wanted.height + outer.height - inner.height,
  });
  await expect.poll(measure, { message: "WebKit's viewport" }).toEqual(wanted);
}

function createPage({ send }: Session): WebKitPage {
  const act = (type: string, actions: object[]): Promise<void> =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const down = (key: string): object => ({ type: 'keyDown', value: KEYS[key] ?? key });
  const up = (key: string): object => ({ type: 'keyUp', value: KEYS[key] ?? key });
  const press = (key: string): object[] => [down(key), up(key)];

  return {
    evaluate: (expression) =>
      send('POST', '/execute/sync', { script: `return (${expression});`, args: [] }),
    keyboard: {
      down: (key) => act('key', [down(key)]),
      up: (key) => act('key', [up(key)]),
      press: (key) => act('key', press(key)),
      type: (text) => act('key', [...text].flatMap(press)),
    },
    mouse: {
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
    },
    screenshot: async () => Buffer.from(await send<string>('GET', '/screenshot'), 'base64'),
  };
}
