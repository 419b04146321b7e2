import { describe, expect, test } from 'vitest';
import { useBothRenderers } from './open-both.js';

const open = useBothRenderers('Chromium');

describe.each([
  ['Canvas 2D', false],
  ['WebGL', true],
])('on %s', (_, gpu) => {
  test('pieces that are turned together show no seam, even when they are translucent', async () => {
    const page = await open();
    const levels = await page.run(async (gpu) => {
      const { both, tiny, waggle } = window;
      const red = tiny.art(...Array<string>(8).fill('rrrrrrrr'));
      const kinds = {
        map: () => tiny.map(60, 60, () => 1),
        panel: () => new waggle.Panel({ width: 240, height: 240, art: { image: red, border: 3 } }),
        background: () => new waggle.Background(red),
        sprites: () => {
          const floor = new waggle.Composite({ cached: true });
          for (let i = 0; i < 144; i++)
            floor.add(new waggle.Sprite(red, { x: (i % 12) * 8, y: Math.floor(i / 12) * 8 }));
          return floor;
        },
      };
      const levels = new Set<string>();
      for (const pixelArt of [false, true]) {
        const game = both.game(
          { pixelArt, background: '#000', ...(gpu ? {} : { renderer: undefined }) },
          80,
          60,
        );
        Object.assign(game.camera, { x: 2, y: 2, rotation: 0.1, zoom: 1.37 });
        for (const [name, make] of Object.entries(kinds)) {
          for (const alpha of [1, 0.5]) {
            const entity = game.stage.add(Object.assign(await make(), { alpha, x: 10, y: 10 }));
            // One corner of it is in view, with the first of its joins.
            const inside = (x: number, y: number) => {
              const local = entity.toLocal(game.camera.toWorld({ x: x + 0.5, y: y + 0.5 }));
              return Math.min(local.x, local.y) > 1.5;
            };
            const reds = tiny
              .pixels(game)
              .filter((_, i) => i % 4 === 0 && inside((i / 4) % 80, Math.floor(i / 320)));
            const worst = Math.max(...Array.from(reds, (level) => Math.abs(level - alpha * 255)));
            if (worst > 2 || reds.length < 1000)
              levels.add(`${name} ${alpha}: off by ${worst} in ${reds.length}`);
            entity.destroy();
          }
        }
      }
      return [...levels];
    }, gpu);
    expect(levels).toEqual([]);
  });

  test('a map keeps its pages while the camera turns, and looks as it does without them', async () => {
    const page = await open();
    const result = await page.run(async (gpu) => {
      const { both, tiny, waggle } = window;
      const [game, fresh] = [0, 1].map(() => both.game(gpu ? {} : { renderer: undefined }, 80, 60));
      for (const each of [game!, fresh!]) {
        each.stage.add(await tiny.map(60, 60, (x, y) => 1 + ((x + y * 3) % 2)));
        Object.assign(each.camera, { x: 30, y: 30, zoom: 1.37, rotation: 0.1 });
      }
      let tiles = 0;
      const spy = game!.stage.add(new waggle.Entity());
      spy.paint = (renderer) => {
        const prototype = Object.getPrototypeOf(renderer) as typeof renderer;
        const { drawFrame } = prototype;
        prototype.drawFrame = function (...given) {
          if (given[0].width < 32) tiles++;
          drawFrame.apply(this, given);
        };
        spy.paint = () => {};
      };
      for (let i = 9; i >= 0; i--) {
        if (i === 6) tiles = 0;
        game!.camera.rotation = 0.1 + i * 0.003;
        game!.render();
      }
      const whileTurning = tiles;
      const difference = tiny.difference(tiny.pixels(game!), tiny.pixels(fresh!));
      return { tiles: whileTurning, difference, isCounted: tiles > 0 };
    }, gpu);
    expect(result).toEqual({ tiles: 0, difference: 0, isCounted: true });
  });

  test('fine lines that are shrunk come out as an even gray, alone or on a sheet', async () => {
    const page = await open();
    const ranges = await page.run((gpu) => {
      const { both, tiny, waggle } = window;
      const game = both.game(
        { background: '#000', pixelArt: false, ...(gpu ? {} : { renderer: undefined }) },
        50,
        50,
      );
      return [512, 1024].flatMap((side) => {
        const ctx = new OffscreenCanvas(side, side).getContext('2d')!;
        ctx.fillRect(0, 0, side, side);
        ctx.fillStyle = '#fff';
        for (let y = 0; y < 512; y += 8) ctx.fillRect(0, y, 512, 1);
        const source = { x: 0, y: 0, width: 512, height: 512 };
        const frame = waggle.createFrame(ctx.canvas.transferToImageBitmap(), source);
        game.stage.add(new waggle.Sprite(frame, { width: 512 * 0.11, height: 512 * 0.11 }));
        const reds = tiny.pixels(game).filter((_, i) => i % 4 === 0);
        return [Math.min(...reds), Math.max(...reds)];
      });
    }, gpu);
    for (const level of ranges) expect(Math.abs(level - 32)).toBeLessThanOrEqual(1);
  });

  test('so do they on a rope, whichever way it shrinks them', async () => {
    const page = await open();
    const worst = await page.run((gpu) => {
      const { both, tiny, waggle } = window;
      const renderer = gpu ? waggle.webgl({ force: true }) : undefined;
      const game = both.game({ background: '#000', pixelArt: false, renderer }, 40, 40);
      const [rows, columns] = [0, 1].map((isTurned) => {
        const ctx = new OffscreenCanvas(512, 512).getContext('2d')!;
        ctx.fillStyle = '#fff';
        if (isTurned) ctx.setTransform(0, 1, 1, 0, 0, 0);
        for (let y = 0; y < 512; y += 8) ctx.fillRect(0, y, 512, 1);
        return ctx.canvas.transferToImageBitmap();
      });
      const ropes = [
        { image: rows, length: 600, thickness: 56 },
        { image: columns, length: 56, thickness: 600 },
        { image: columns, length: 600, thickness: 56, repeat: true },
      ];
      return ropes.map(({ length, ...options }) => {
        game.stage.destroyChildren();
        const points = [-4, length - 4].map((x) => ({ x, y: 20 }));
        game.stage.add(new waggle.Rope({ points, ...options }));
        const reds = tiny.pixels(game).filter((_, i) => i % 4 === 0);
        return Math.max(32 - Math.min(...reds), Math.max(...reds) - 32);
      });
    }, gpu);
    for (const each of worst) expect(each).toBeLessThanOrEqual(3);
  });

  test('a canvas, which cannot be copied ahead, is smoothed nearly as well', async () => {
    const page = await open();
    const worst = await page.run((gpu) => {
      const { both, tiny, waggle } = window;
      const renderer = gpu ? waggle.webgl({ force: true }) : undefined;
      const game = both.game({ background: '#000', pixelArt: false, renderer }, 50, 50);
      const ctx = new OffscreenCanvas(512, 512).getContext('2d')!;
      ctx.fillStyle = '#fff';
      for (let y = 0; y < 512; y += 8) ctx.fillRect(0, y, 512, 1);
      game.stage.add(new waggle.Sprite(ctx.canvas, { width: 56, height: 56 }));
      return tiny
        .pixels(game)
        .reduce((most, red, i) => (i % 4 ? most : Math.max(most, Math.abs(red - 32))), 0);
    }, gpu);
    expect(worst).toBeLessThanOrEqual(12);
  });

  test('the pictures that a fading ring was put together on are given back', async () => {
    const page = await open();
    const held = await page.run((gpu) => {
      const { both, waggle } = window;
      const game = both.game(gpu ? {} : { renderer: undefined }, 300, 200);
      const canvases: OffscreenCanvas[] = [];
      window.OffscreenCanvas = class extends OffscreenCanvas {
        constructor(width: number, height: number) {
          super(width, height);
          canvases.push(this);
        }
      };
      const textures = gpu ? both.watch(game, 'createTexture') : () => [0];
      const ring = game.stage.add(
        new waggle.CircleShape({ fill: '#f00', stroke: '#fff', alpha: 0.5 }),
      );
      for (ring.radius = 1; ring.radius < 200; ring.radius += 20) game.render();
      ring.destroy();
      for (let i = 0; i < 130; i++) game.render();
      return [canvases.filter(({ width }) => width > 1).length, ...textures()];
    }, gpu);
    expect(held).toEqual([0, 0]);
  });
});
