import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { build, defaultClientConditions } from 'vite';
import { expect, test } from 'vitest';
import {
  nextFrames,
  openBlank,
  openPage,
  screenshot,
  serveFolder,
} from '../../../../test-support/index.js';
import { tempFolder } from '../files/assets/fixtures.js';
import { CANVAS, heldKeys, openGame } from './core-game.js';

async function countInPage(page: Page) {
  const session = await page.context().newCDPSession(page);
  await nextFrames(page, 2);
  await page.requestGC();
  await page.requestGC();
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { nodes, jsEventListeners };
}

test('100 engines leave no listener, observer, frame request, node or memory behind', async () => {
  const page = await openBlank({ html: `<div style="height: 200px">${CANVAS}</div>` });
  const spy = await page.evaluateHandle(() => {
    const spy = { observers: new Set(), frames: 0, engines: [] as WeakRef<object>[] };
    const { observe, disconnect } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (target) {
      spy.observers.add(this);
      observe.call(this, target);
    };
    ResizeObserver.prototype.disconnect = function () {
      spy.observers.delete(this);
      disconnect.call(this);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((time) => (spy.frames++, callback(time)));
    return spy;
  });
  const before = await countInPage(page);
  await spy.evaluate(async (spy) => {
    for (let i = 0; i < 100; i++) {
      const options = { fit: i % 2 ? 'contain' : undefined, embedded: i % 3 === 0 } as const;
      const engine = new window.waggle.Engine(document.querySelector('canvas')!, options);
      spy.engines.push(new WeakRef(engine));
      engine.enableJoystick();
      engine.enableJoystick();
      engine.start({});
      if (i % 10 === 9) await new Promise(requestAnimationFrame);
      engine.destroy();
    }
    spy.frames = 0;
  });
  expect(await countInPage(page)).toEqual(before);
  const left = await spy.evaluate(({ observers, frames, engines }) => ({
    observers: observers.size,
    frames,
    engines: engines.filter((engine) => engine.deref()).length,
  }));
  // The two frames are those that the count waited for.
  expect(left).toEqual({ observers: 0, frames: 2, engines: 0 });
});

test('destroying one engine, from its own update, leaves another running', async () => {
  const { page, game } = await openGame({}, { html: CANVAS + CANVAS });
  await page.keyboard.down('KeyD');
  await game.evaluate((engine) => engine.start());
  await page.evaluate(() => {
    const other = new window.waggle.Engine(document.querySelectorAll('canvas')[1]!);
    other.enableJoystick();
    return new Promise<void>((done) => other.start({ update: () => done(other.destroy()) }));
  });
  const step = () => game.evaluate(({ time }) => time.step);
  await expect.poll(step).toBeGreaterThan((await step()) + 2);
  await page.keyboard.down('KeyW');
  expect(await heldKeys(game)).toEqual(['KeyD', 'KeyW']);
});

test('made, destroyed and made again, it gives the canvas back as it was', async () => {
  const page = await openBlank({ deviceScaleFactor: 2 });
  const attributes = [
    '',
    'width="400" height="300"',
    'tabindex="-1" style="top:1px;WIDTH:50%" class="a"',
  ];
  for (const attribute of attributes) {
    for (const fit of ['contain', 'expand', undefined] as const) {
      const [first, second] = await page.evaluate(
        async ({ attribute, fit }) => {
          document.body.innerHTML = `<p style="height: 500px"><canvas ${attribute}></canvas></p>`;
          const canvas = document.querySelector('canvas')!;
          const rounds = [];
          for (let i = 0; i < 2; i++) {
            const before = document.documentElement.outerHTML;
            const engine = new window.waggle.Engine(canvas, { fit, pixelArt: true });
            engine.start();
            await new Promise(requestAnimationFrame);
            const size = [engine.width, engine.height, canvas.width, canvas.height];
            engine.destroy();
            engine.render();
            await new Promise(requestAnimationFrame);
            const isUntransformed = canvas.getContext('2d')!.getTransform().isIdentity;
            rounds.push({
              before,
              after: document.documentElement.outerHTML,
              size,
              isUntransformed,
            });
          }
          return rounds;
        },
        { attribute, fit },
      );
      expect(first).toMatchObject({ after: first!.before, isUntransformed: true });
      expect(second).toEqual(first);
    }
  }
});

test('blur, focus and hiding are events, and a hidden tab runs no step', async () => {
  const { page, game } = await openGame({}, { html: `${CANVAS}<iframe></iframe><input>` });
  const events = await game.evaluateHandle((engine) => {
    const seen: string[] = [];
    for (const type of ['blur', 'focus', 'hide', 'show'] as const)
      engine.on(type, () => seen.push(type));
    engine.start();
    return seen;
  });
  await page.focus('input');
  await page.evaluate(() => frames[0]!.focus());
  await page.mouse.click(9, 9);
  // Playwright keeps its pages visible, so the document is made to say otherwise.
  const steps = await game.evaluate(async ({ time }) => {
    const setHidden = (value: boolean) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const start = time.step;
    setHidden(true);
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    const whileHidden = time.step - start;
    setHidden(false);
    await new Promise(requestAnimationFrame);
    return { whileHidden, onReturn: time.step - start };
  });
  expect(steps).toEqual({ whileHidden: 0, onReturn: 1 });
  expect(await events.jsonValue()).toEqual(['blur', 'focus', 'hide', 'show']);
});

test("a fitted game runs and ends under the policy default-src 'self'", async () => {
  const root = tempFolder({
    'index.html': '<!doctype html><canvas></canvas><script type="module" src="main.js"></script>',
    'main.js': `
      import { Engine, Text } from ${JSON.stringify(join(import.meta.dirname, '../../src/index.ts'))};
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
      const canvas = document.querySelector('canvas');
      canvas.style.opacity = 1;
      window.engine = new Engine(canvas, { fit: 'expand', pixelArt: true, background: '#f00' });
      engine.hud.add(new Text('Hello'));
      engine.enableJoystick();
      engine.start();`,
  });
  const resolve = { conditions: ['waggle-source', ...defaultClientConditions] };
  await build({ root, resolve, logLevel: 'error' });
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const page = await openPage(await serveFolder(join(root, 'dist'), { headers }));
  await nextFrames(page, 2);
  expect((await screenshot(page)).at(780, 580)).toBe('#ff0000');
  await page.evaluate('engine.destroy()');
  await nextFrames(page, 2);
  expect(await page.getAttribute('canvas', 'style')).toBe('opacity: 1;');
  expect(await page.evaluate('violations')).toEqual([]);
});
