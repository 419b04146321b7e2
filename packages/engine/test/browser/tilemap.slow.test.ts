import { deflateSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { ON_WEBGL, launchBrowser, openBlank, serveFolder } from '../../../../test-support/index.js';
import type { Engine, EngineOptions, Tilemap } from '../../src/index.js';
import { jsonMap, scratchFolder, tileLayer, tmxMap } from '../world/tilemap/maps.js';

declare global {
  interface Window {
    /** A new engine that shows one map, and a way to draw a frame and read its pixels. */
    show(
      name: string,
      options?: EngineOptions,
    ): Promise<{ engine: Engine; map: Tilemap; pixels(): Uint32Array }>;
  }
}

const { folder, write } = scratchFolder();
/** As `pixels` gives them: alpha, blue, green, red. */
const GREEN = 0xff00ff00;
const MAGENTA = 0xffff00ff;
let site: string;

beforeAll(async () => {
  // With a GPU process, so that cached pictures can really be lost.
  await launchBrowser([
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--ignore-gpu-blocklist',
  ]);
  site = await serveFolder(folder);
});

async function open(deviceScaleFactor = 1) {
  const page = await openBlank({ deviceScaleFactor });
  await page.evaluate((site) => {
    window.show = async (name, options) => {
      const box = document.body.appendChild(document.createElement('div'));
      const { width = 320, height = 280 } = options ?? {};
      Object.assign(box.style, { width: `${width}px`, height: `${height}px` });
      const canvas = box.appendChild(document.createElement('canvas'));
      const engine = new window.waggle.Engine(canvas, {
        width,
        height,
        background: '#f0f',
        pixelArt: true,
        ...options,
      });
      const map = engine.stage.add(await window.waggle.loadTilemap(site + name));
      const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      function pixels() {
        // A running game has drawn already, between two steps.
        if (!engine.running) engine.render();
        Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
        copy.drawImage(canvas, 0, 0);
        return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      }
      return { engine, map, pixels };
    };
  }, site);
  return page;
}

const green = { firstgid: 1, name: 'green', image: 'art/green.png', tilewidth: 16, tileheight: 16 };
const greenCells = Array.from({ length: 1600 }, (_, i) => (5 | ((i % 7) << 29)) >>> 0);
write('green.tmj', jsonMap([tileLayer(greenCells)], { width: 40, height: 40, tilesets: [green] }));

test.each([1, 1.25])(
  'tiles show neither seams nor their neighbors at pixel ratio %d',
  async (ratio) => {
    const page = await open(ratio);
    const faults = await page.evaluate(async (GREEN) => {
      const faults = [];
      for (const pixelArt of [true, false]) {
        const { engine, pixels } = await window.show('green.tmj', { pixelArt, fit: 'contain' });
        for (const zoom of [1, 1.37, 2.5]) {
          for (let tenth = 0; tenth < 10; tenth++) {
            engine.camera.teleport(100 + tenth / 10, 90 + tenth * 0.3);
            // A change of zoom draws tile by tile, and the frame after it draws pages.
            engine.camera.zoom = 9;
            engine.render();
            engine.camera.zoom = zoom;
            for (const way of ['direct', 'cached']) {
              if (pixels().some((pixel) => pixel !== GREEN))
                faults.push({ pixelArt, zoom, tenth, way });
            }
          }
        }
        engine.destroy();
      }
      return faults;
    }, GREEN);
    expect(faults).toEqual([]);
  },
);

test('a gliding zoom stretches a few pages, with no seam', async () => {
  const page = await open();
  const faults = await page.evaluate(async (GREEN) => {
    const faults = [];
    for (const pixelArt of [true, false]) {
      const { engine, pixels } = await window.show('green.tmj', { pixelArt });
      let drawn = 0;
      const probe = engine.hud.add(new window.waggle.Entity());
      probe.paint = (renderer) => (drawn = renderer.drawCount);
      // Each zoom is drawn twice, as on a display of 120 Hz.
      for (let frame = 0; frame < 100; frame++) {
        const zoom = (engine.camera.zoom = 0.6 * 1.03 ** (frame >> 1));
        engine.camera.teleport(zoom * 33, zoom * 29);
        const hasSeam = pixels().some((pixel) => pixel !== GREEN);
        const arePagesNew = frame < 6 || (zoom >= 1 && zoom < 1.03);
        if (hasSeam || (drawn > 12 && !arePagesNew))
          faults.push({ pixelArt, zoom, hasSeam, drawn });
      }
      engine.destroy();
    }
    return faults;
  }, GREEN);
  expect(faults).toEqual([]);
});

test('a gliding zoom shows the resting picture at a whole zoom, and at any once it stops', async () => {
  const page = await open();
  const faults = await page.evaluate(async () => {
    const faults = [];
    for (const name of [
      'flips.tmx',
      'infinite.tmx',
      'isometric-odd.tmx',
      'newer/fit-to-grid.tmx',
    ]) {
      for (const [goal, framesAtRest] of [
        [2, 0],
        [1.37, 4],
      ] as const) {
        const gliding = await window.show(name);
        const resting = await window.show(name);
        for (let left = 6; left >= -framesAtRest; left--) {
          for (const { engine } of [gliding, resting]) {
            engine.camera.zoom = engine === gliding.engine ? goal - Math.max(0, left) / 50 : goal;
            engine.camera.teleport(-3, -5);
            if (left > -framesAtRest) engine.render();
          }
        }
        if (gliding.pixels().join() !== resting.pixels().join()) faults.push({ name, goal });
        gliding.engine.destroy();
        resting.engine.destroy();
      }
    }
    return faults;
  });
  expect(faults).toEqual([]);
});

test.each([1, 1.25])(
  'under a following camera the map never steps back at pixel ratio %d',
  async (ratio) => {
    write('dot.tmj', jsonMap([tileLayer([0, 0, 5, 0, 0, 0])], { tilesets: [green] }));
    const page = await open(ratio);
    const edges = await page.evaluate(async (GREEN) => {
      const { engine, map, pixels } = await window.show('dot.tmj', { fit: 'contain' });
      const hero = map.add(
        new window.waggle.Entity({ width: 8, height: 8, update: () => (hero.x += 0.37) }),
      );
      engine.camera.zoom = 3;
      engine.camera.follow(hero);
      return Array.from({ length: 40 }, () => {
        engine.step();
        return pixels().indexOf(GREEN) % engine.canvas!.width;
      });
    }, GREEN);
    const moves = edges.slice(1).map((edge, i) => edges[i]! - edge);
    expect(new Set(moves)).toEqual(new Set([1, 2]));
  },
);

test('cached pages give the picture of a fresh map, through scrolling, edits, animation and fades', async () => {
  const page = await open();
  const faults = await page.evaluate(async () => {
    const faults = [];
    for (const [name, zoom] of [
      ['infinite.tmx', 1],
      ['order-left-up.tmx', 2],
      ['isometric.tmx', 3],
      ['hexagonal-x-odd.tmx', 2],
    ] as const) {
      const kept = await window.show(name);
      const fresh = await window.show(name);
      for (let frame = 0; frame < 24; frame++) {
        for (const { engine, map } of [kept, fresh]) {
          engine.camera.zoom = zoom;
          engine.camera.teleport(
            map.bounds.x + ((frame * 37) % 150),
            map.bounds.y + ((frame * 23) % 90),
          );
          const layer = map.children[0] as ReturnType<Tilemap['tileLayer']>;
          const cell = layer.cellAt({ x: engine.camera.x + 50, y: engine.camera.y + 50 });
          const isInside =
            name === 'infinite.tmx' || (Math.min(cell.x, cell.y) >= 0 && cell.y < map.cells.height);
          if (isInside)
            layer.setTile(cell, name === 'infinite.tmx' ? [7, 10, 0][frame % 3] : frame % 4);
          map.time = (frame * 0.09) % 1.3;
          layer.visible = frame !== 5;
        }
        fresh.engine.camera.zoom = 7;
        fresh.engine.render();
        fresh.engine.camera.zoom = zoom;
        const expected = fresh.pixels();
        if (kept.pixels().some((pixel, i) => pixel !== expected[i])) faults.push({ name, frame });
      }
      kept.map.alpha = fresh.map.alpha = 0.5;
      if (kept.pixels().join() !== fresh.pixels().join()) faults.push({ name, frame: 'fade' });
      kept.engine.destroy();
      fresh.engine.destroy();
    }
    return faults;
  });
  expect(faults).toEqual([]);
});

test.skipIf(ON_WEBGL)(
  'layers share pages, and look as they do apart whatever is done to one of them',
  async () => {
    const scattered = (seed: number) =>
      tileLayer(Array.from({ length: 1600 }, (_, i) => ((i * 7 + seed * 5) % (9 + seed)) % 7));
    write('pile.tmj', jsonMap([0, 1, 2, 3].map(scattered), { width: 40, height: 40 }));
    const page = await open();
    const { faults, draws } = await page.evaluate(async () => {
      const { Entity, RectangleShape, Random } = window.waggle;
      type Layer = ReturnType<Tilemap['tileLayer']>;
      const piled = await window.show('pile.tmj');
      const apart = await window.show('pile.tmj');
      for (const layer of apart.map.children) layer.add(new Entity({ name: 'divider' }));

      for (let i = 0; i < 2; i++) piled.engine.render();
      const ctx = piled.engine.canvas!.getContext('2d')!;
      let draws = 0;
      ctx.drawImage = () => void draws++;
      piled.engine.render();
      Reflect.deleteProperty(ctx, 'drawImage');

      const changes: Record<string, (layer: Layer, on: boolean) => unknown> = {
        hide: (layer, on) => (layer.visible = !on),
        vanish: (layer, on) => (layer.alpha = on ? 0 : 1),
        move: (layer, on) => (layer.x = on ? 5 : 0),
        scale: (layer, on) => (layer.scaleY = on ? 2 : 1),
        raise: (layer, on) => (layer.depth = on ? 1 : 0),
        parallax: (layer, on) => (layer.parallaxX = on ? 0.5 : 1),
        blend: (layer, on) => (layer.blendMode = on ? 'multiply' : null),
        child: (layer, on) =>
          on
            ? layer.add(new RectangleShape({ name: 'child', width: 90, height: 90 }))
            : layer.children.find(({ name }) => name === 'child')!.destroy(),
      };
      const random = new Random(1);
      const faults: string[] = [];
      for (const [name, change] of Object.entries(changes)) {
        for (const index of [0, 2]) {
          for (const on of [true, false]) {
            const cell = { x: random.integer(0, 15), y: random.integer(0, 15) };
            const gid = random.integer(1, 6);
            const [seen, expected] = [piled, apart].map(({ engine, map, pixels }) => {
              change(map.children[index] as Layer, on);
              engine.render();
              engine.render();
              (map.children[3] as Layer).setTile(cell, gid);
              return pixels();
            });
            if (seen!.some((pixel, i) => pixel !== expected![i]))
              faults.push(`${name} ${index} ${on}`);
          }
        }
      }
      return { faults, draws };
    });
    expect({ faults, draws }).toEqual({ faults: [], draws: 4 });
  },
);

test.skipIf(ON_WEBGL)(
  'a frame takes few draws, and pages stay within their bound and end with the map',
  async () => {
    // Each with a parallax of its own, or they would share their pages.
    const layers = Array.from({ length: 40 }, (_, i) =>
      tileLayer(greenCells, { parallaxx: 1 + i * 1e-9 }),
    );
    write('thick.tmj', jsonMap(layers, { width: 40, height: 40, tilesets: [green] }));
    const page = await open();
    const result = await page.evaluate(async (GREEN) => {
      const made: ImageBitmap[] = [];
      const { transferToImageBitmap } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.transferToImageBitmap = function () {
        made.push(transferToImageBitmap.call(this));
        return made.at(-1)!;
      };
      const bytes = () => made.reduce((sum, { width, height }) => sum + width * height * 4, 0);

      const thin = await window.show('green.tmj', { width: 500, height: 500 });
      const ctx = thin.engine.canvas!.getContext('2d')!;
      thin.engine.render();
      thin.engine.render();
      let draws = 0;
      ctx.drawImage = () => void draws++;
      thin.engine.render();
      thin.engine.destroy();

      const { engine, map, pixels } = await window.show('thick.tmj', { width: 520, height: 520 });
      engine.camera.zoom = 8;
      engine.render();
      engine.render();
      const isGreen = pixels().every((pixel) => pixel === GREEN);
      const megabytes = bytes() / 1024 / 1024;
      map.destroy();
      return { draws, isGreen, megabytes, left: bytes() };
    }, GREEN);
    expect(result).toEqual({ draws: 4, isGreen: true, megabytes: 63, left: 0 });
  },
);

test('parallax multiplies through groups, from the parallax origin, and carries entities', async () => {
  const dot = tileLayer([5, 0, 0, 0, 0, 0], {
    parallaxx: 0.5,
    parallaxy: 0,
    offsetx: 100,
    offsety: 100,
  });
  const group = { type: 'group', parallaxx: 0.5, layers: [dot] };
  write(
    'far.tmj',
    jsonMap([group], { tilesets: [green], parallaxoriginx: 160, parallaxoriginy: 140 }),
  );
  const page = await open();
  const places = await page.evaluate(async (GREEN) => {
    const { engine, map, pixels } = await window.show('far.tmj');
    const { RectangleShape } = window.waggle;
    map
      .layer('Ground')
      .add(new RectangleShape({ x: 120, y: 100, width: 4, height: 4, fill: '#fff' }));
    return [0, 80].map((scroll) => {
      engine.camera.teleport(scroll, scroll);
      const found = [GREEN, 0xffffffff].map((color) => pixels().indexOf(color));
      return found.flatMap((at) => [at % 320, Math.floor(at / 320)]);
    });
  }, GREEN);
  expect(places).toEqual([
    [100, 100, 120, 100],
    [80, 100, 100, 100],
  ]);
});

test('a viewport shows parallax and particles as the main view would, between steps too', async () => {
  const dots = tileLayer([5, 0, 5, 0, 5, 0], { parallaxx: 0.5, offsetx: 100, offsety: 100 });
  write('dots.tmj', jsonMap([dots], { tilesets: [green] }));
  const page = await open();
  const result = await page.evaluate(async (GREEN) => {
    const { Entity, ParticleEmitter, Viewport } = window.waggle;
    const main = await window.show('dots.tmj', { seed: 1 });
    const framed = await window.show('dots.tmj', { seed: 1 });
    const viewport = new Viewport({ width: 320, height: 280, replacesMainView: true });
    framed.engine.hud.add(viewport);
    framed.engine.camera.teleport(999, 999);

    const waiting: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    for (const { engine } of [main, framed]) {
      const camera = engine === main.engine ? engine.camera : viewport.camera;
      engine.stage.add(new Entity({ update: () => (camera.x += 16) }));
      engine.stage
        .add(new ParticleEmitter({ speed: 600, endAlpha: 1 }))
        .burst(20, { x: 200, y: 200 });
      engine.start();
    }
    // Four frames to a step.
    const frames = Array.from({ length: 12 }, (_, frame) => {
      for (const callback of waiting.splice(0)) callback((frame * 1000) / 240);
      const [wanted, got] = [main.pixels(), framed.pixels()];
      const isSame = got.every((pixel, i) => pixel === wanted[i]);
      return { isSame, hasSparks: got.includes(0xffffffff), left: got.indexOf(GREEN) % 320 };
    });
    return {
      faults: frames.filter(({ isSame, hasSparks }) => !isSame || !hasSparks),
      moves: frames.slice(1).map(({ left }, i) => left - frames[i]!.left),
    };
  }, GREEN);
  expect(result).toEqual({ faults: [], moves: Array(11).fill(-2) });
});

test('images repeat without end, and layers blend', async () => {
  const sky = { type: 'imagelayer', image: 'art/sky.png', repeatx: true, repeaty: true };
  write('sky.tmj', jsonMap([sky]));
  write(
    'add.tmj',
    jsonMap([tileLayer([5, 0, 0, 0, 0, 0], { mode: 'add' })], { tilesets: [green] }),
  );
  const page = await open();
  const result = await page.evaluate(async (MAGENTA) => {
    const { engine, pixels } = await window.show('sky.tmj');
    const gaps = [1, 1, 0.37, 0.37, 1e-6].map((zoom) => {
      engine.camera.zoom = zoom;
      engine.camera.teleport(-123456.7, 98765.4);
      return pixels().includes(MAGENTA);
    });
    const added = await window.show('add.tmj');
    return { gaps, added: [added.pixels()[0], added.pixels()[0]] };
  }, MAGENTA);
  expect(result).toEqual({ gaps: Array(5).fill(false), added: [0xffffffff, 0xffffffff] });
});

test('a browser unpacks every compression, fetches the Zstandard decoder only for it, and explains damage', async () => {
  const bytes = Buffer.from(new Uint32Array([1, 0, 0x80000002, 8, 0xe0000003, 0]).buffer);
  const layer = (compression: string, data: string) =>
    tmxMap(
      `<layer name="Ground"><data encoding="base64" compression="${compression}">${data}</data></layer>`,
    );
  write('zlib.tmx', layer('zlib', deflateSync(bytes).toString('base64')));
  write('gzip.tmx', layer('gzip', gzipSync(bytes).toString('base64')));
  write('zstd.tmx', layer('zstd', 'KLUv/QRowQAAAQAAAAAAAAACAACACAAAAAMAAOAAAAAAmcVO5Q=='));
  write('cut.tmx', layer('zlib', deflateSync(bytes).subarray(0, 9).toString('base64')));
  write('bomb.tmx', layer('zlib', deflateSync(Buffer.alloc(5e7)).toString('base64')));
  write('torn.tmx', tmxMap('<layer>'));

  const page = await open();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const gidIn = (name: string) =>
    page.evaluate(
      async (url) =>
        (await window.waggle.loadTilemap(url)).tileLayer('Ground').getGid({ x: 1, y: 1 }),
      site + name,
    );
  expect([await gidIn('zlib.tmx'), await gidIn('gzip.tmx')]).toEqual([0xe0000003, 0xe0000003]);
  expect(requests.join()).not.toContain('fzstd');
  expect(await gidIn('zstd.tmx')).toBe(0xe0000003);
  expect(requests.join()).toContain('fzstd');
  await expect(gidIn('cut.tmx')).rejects.toThrow(
    'cut.tmx: layer "Ground": its zlib data is cut short',
  );
  await expect(gidIn('bomb.tmx')).rejects.toThrow('more than the 6 cells');
  await expect(gidIn('torn.tmx')).rejects.toThrow(/torn.tmx: it is not valid XML \(.*line \d/);
});

// After a real crash Chromium copies nothing from a WebGL canvas. `webgl.slow.test.ts` has this case.
test.skipIf(ON_WEBGL)('a map draws as before once a lost context is restored', async () => {
  const page = await open();
  const game = await page.evaluateHandle(async () => {
    const game = await window.show('layers.tmx');
    const before = [game.pixels(), game.pixels(), game.pixels()][2]!.join();
    const restored = new Promise((resolve) => game.engine.on('contextrestored', resolve));
    return { ...game, before, restored };
  });
  const session = await page.context().browser()!.newBrowserCDPSession();
  await session.send('Browser.crashGpuProcess');
  const isSame = await game.evaluate(async ({ restored, pixels, before }) => {
    await restored;
    return [pixels(), pixels(), pixels()][2]!.join() === before;
  });
  expect(isSame).toBe(true);
});
