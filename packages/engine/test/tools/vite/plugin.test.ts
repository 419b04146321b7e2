import { afterEach, expect, test, vi } from 'vitest';
import { waggle } from '../../../src/tools/vite/index.js';

afterEach(() => vi.useRealTimers());

test('it is only for a development server that reloads', () => {
  const applies = (command: string, mode: string, server = {}) =>
    waggle().apply({ server }, { command, mode });
  expect(applies('serve', 'development')).toBe(true);
  expect(applies('build', 'development')).toBe(false);
  expect(applies('serve', 'test')).toBe(false);
  expect(applies('serve', 'development', { hmr: false })).toBe(false);
});

test("only the game's modules that name enableDebug wait for the tools", () => {
  const { transform } = waggle();
  const code = 'enableDebug(engine); // no line end';
  expect(transform(code, '/game/src/main.ts')?.code).toBe(`${code}\nimport 'virtual:waggle';\n`);
  expect(transform(code, '/game/index.html?html-proxy&index=0.js')).toBeDefined();
  expect(transform('start()', '/game/src/main.ts')).toBeUndefined();
  expect(transform(code, '/game/notes.json')).toBeUndefined();
  expect(transform(code, '/game/node_modules/.vite/deps/waggle-engine.js')).toBeUndefined();
  expect(transform(code, '/game/src/main.ts', { ssr: true })).toBeUndefined();
});

test.each([
  ['/play/maps/level%20one.tmx?v=2', 'C:\\game\\public\\maps\\level one.tmx', 1],
  ['/play/art/100%.png', 'C:/game/art/100%.png', 1],
  ['/play/@fs/D:/shared/tiles.tsx', 'D:/shared/tiles.tsx', 1],
  ['/play/map.tmx', 'C:/game/public/map.tmx.a1b2c3', 0],
  ['/play/src/page.css', 'C:/game/src/page.css', 0],
])('after a request for %s, two writes of %s cause %i reloads', (url, file, reloads) => {
  vi.useFakeTimers();
  const [use, on, send] = [vi.fn(), vi.fn(), vi.fn()];
  waggle().configureServer({
    config: { root: 'C:/game', publicDir: 'C:/game/public', base: '/play/' },
    middlewares: { use },
    watcher: { on, add() {} },
    moduleGraph: {
      getModulesByFile: (path) => ({ size: Number(path.endsWith('.css')) }),
      getModuleByUrl: vi.fn(),
    },
    ws: { send, on() {} },
  });
  use.mock.calls[0]![0]({ url }, { on() {} }, () => {});
  for (const event of ['unlink', 'add']) on.mock.calls[0]![1](event, file);
  vi.runAllTimers();
  expect(send).toHaveBeenCalledTimes(reloads);
});
