// The harness that runs one function in three browsers.
import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../../test-support/index.js';

const AGENTS = { Chromium: /Chrome\//, Firefox: /Firefox\//, WebKit: /Version\/.*Safari\// };

describe.each(BROWSERS)('in %s', (name) => {
  const open = useBrowser(name);

  test('a function runs beside the engine, in a viewport of the given size', async () => {
    const page = await open({ html: '<canvas></canvas>', viewport: { width: 640, height: 400 } });
    const pixel = await page.run((background) => {
      const canvas = document.querySelector('canvas')!;
      new window.waggle.Engine(canvas, { background }).render();
      return [...canvas.getContext('2d')!.getImageData(5, 5, 1, 1).data];
    }, '#102030');
    expect(pixel).toEqual([16, 32, 48, 255]);
    expect(await page.run(() => [innerWidth, innerHeight])).toEqual([640, 400]);
    expect(await page.run(() => navigator.userAgent)).toMatch(AGENTS[name]);
    await expect(page.run(() => Promise.reject(new Error('On purpose')))).rejects.toThrow(
      'On purpose',
    );
  });

  test.fails('a logged error fails the test', async () => {
    await (await open()).run(() => console.error('On purpose'));
  });

  test.fails('an uncaught error fails the test', async () => {
    const page = await open();
    await page.run(() => {
      const script = document.createElement('script');
      script.textContent = 'throw new Error("On purpose")';
      document.body.append(script);
      // A busy Firefox reports an error some time after it is thrown, and drops it if the page closes.
      return new Promise<void>((resolve) => setTimeout(resolve, 3000));
    });
  });
});
