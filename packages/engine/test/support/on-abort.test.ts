import { getEventListeners } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AudioPlugin, Button, CollisionWorld, Engine, defineSystem } from '../../src/index.js';
import { loadAssets, loadTilemap } from '../../src/index.js';
import { FIXTURES } from '../world/tilemap/maps.js';

const listenersOn = (signal: AbortSignal) => getEventListeners(signal, 'abort').length;

test('any number of things end with one signal, and Node warns of no leak', async () => {
  const warn = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warn.mockRestore());
  const controller = new AbortController();
  const { signal } = controller;
  const engine = Engine.headless();
  const world = new CollisionWorld();
  const map = await loadTilemap(`${FIXTURES}/infinite.tmj`);
  const run = vi.fn();
  const loads: Promise<unknown>[] = [];
  const voices = Array.from({ length: 20 }, () => {
    engine.on('afterstep', run, { signal });
    engine.addSystem(defineSystem([], run), { signal });
    engine.hud.add(new Button('OK')).on('click', run, { signal });
    world.add({ x: 0, y: 0, width: 1, height: 1 }, { signal });
    map.tileLayer('Ground').makeSolid(world, { signal });
    loads.push(loadAssets({ never: new Promise(() => {}) }, { signal }).catch(({ name }) => name));
    return engine.use(AudioPlugin).play({ duration: 1 } as AudioBuffer, { loop: true, signal });
  });
  expect(listenersOn(signal)).toBe(1);

  controller.abort();
  engine.step();
  expect(run).not.toHaveBeenCalled();
  expect(world.queryRect({ x: -999, y: -999, width: 1998, height: 1998 })).toEqual([]);
  expect(voices.every(({ stopped }) => stopped)).toBe(true);
  expect(new Set(await Promise.all(loads))).toEqual(new Set(['AbortError']));
  expect(listenersOn(signal)).toBe(0);
  expect(warn).not.toHaveBeenCalled();
});

test("an engine leaves nothing on a signal of the page's, which can be used again", () => {
  const controller = new AbortController();
  const { signal } = controller;
  const [first, second] = [Engine.headless(), Engine.headless()];
  const run = vi.fn();
  first.on('afterstep', run, { signal });
  first.addSystem(defineSystem([], run), { signal });
  first.destroy();
  expect(listenersOn(signal)).toBe(0);

  second.on('afterstep', run, { signal });
  controller.abort();
  second.step();
  expect(run).not.toHaveBeenCalled();
});
