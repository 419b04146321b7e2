import { expect, test } from 'vitest';
import { nextFrames, openBlank, screenshot, takeErrors } from '../../../../test-support/index.js';
import { CANVAS, createGame, findColor, openGame, renderPixels, setBody } from './core-game.js';

const [RED, GREEN, BLUE, WHITE, BLACK] = ['#ff0000', '#00ff00', '#0000ff', '#ffffff', '#000000'];

test('the world pans, zooms and shakes under a HUD and a joystick that stay put', async () => {
  const { game } = await openGame();
  await game.evaluate((engine) => {
    const { RectangleShape } = window.waggle;
    engine.stage.add(new RectangleShape({ x: 200, y: 100, width: 20, height: 20, fill: '#f00' }));
    engine.hud.add(new RectangleShape({ x: 40, y: 180, width: 80, height: 80, fill: '#00f' }));
    engine.enableJoystick();
    engine.start({
      draw(ctx) {
        ctx.fillStyle = '#ff0';
        ctx.fillRect(220, 100, 20, 20);
        ctx.save();
        ctx.rotate(1);
        ctx.rect(0, 0, 1, 1);
        ctx.clip();
        ctx.save();
        Object.assign(ctx, { globalAlpha: 0.1, globalCompositeOperation: 'xor' });
        Object.assign(ctx, { filter: 'blur(3px)', shadowColor: '#fff', shadowOffsetX: 30 });
      },
      drawHud(ctx) {
        ctx.fillStyle = '#0f0';
        ctx.fillRect(0, 170, 130, 130);
        ctx.translate(50, 50);
        ctx.globalAlpha = 0.5;
      },
    });
    engine.stop();
  });
  const still = await renderPixels(game);
  expect(still.at(80, 220)).not.toBe(BLUE);
  const expectWorldAt = async (x: number, y: number, size: number) => {
    const pixels = await renderPixels(game);
    expect(findColor(pixels, RED)).toEqual({ x, y, width: size, height: size });
    expect(findColor(pixels, '#ffff00')).toEqual({ x: x + size, y, width: size, height: size });
    expect(findColor(pixels, GREEN)).toEqual({ x: 0, y: 170, width: 130, height: 130 });
    expect(findColor(pixels, BLUE)).toEqual({ x: 40, y: 180, width: 80, height: 80 });
    expect(findColor(pixels, still.at(80, 220))).toEqual(findColor(still, still.at(80, 220)));
  };
  await expectWorldAt(200, 100, 20);
  await game.evaluate(({ camera }) => camera.teleport(100, 60));
  await expectWorldAt(100, 40, 20);
  await game.evaluate(({ camera }) => void (camera.zoom = 2));
  await expectWorldAt(200, 80, 40);

  await game.evaluate((engine) => (engine.camera.shake(20, 1), engine.step(2)));
  const shaken = findColor(await renderPixels(game), RED)!;
  expect([shaken.x, shaken.y]).not.toEqual([200, 80]);
  await expectWorldAt(shaken.x, shaken.y, 40);
  await game.evaluate((engine) => engine.step(60));
  await expectWorldAt(200, 80, 40);
});

test('the layers stack in the documented order', async () => {
  const { game } = await openGame();
  await game.evaluate((engine) => {
    // Each layer starts 10 pixels right of the one below it.
    const fill = (layer: number) => `#0000${layer}0`;
    const shape = (layer: number) =>
      new window.waggle.RectangleShape({ x: layer * 10, width: 99, height: 9, fill: fill(layer) });
    const draw = (layer: number) => (ctx: CanvasRenderingContext2D) => {
      ctx.fillStyle = fill(layer);
      ctx.fillRect(layer * 10, 0, 99, 9);
    };
    // What one handler leaves on the context does not reach the next.
    engine.on('afterdraw', (ctx) => ctx.translate(50, 50));
    engine.on('afterdraw', draw(9));
    engine.touchControls = { draw: draw(8), destroy() {} };
    engine.stage.add(shape(7)).raised = true;
    engine.hud.add(shape(6));
    engine.start({
      enter({ stage, hud }) {
        hud.add(shape(5));
        stage.add(shape(2));
      },
      drawHud: draw(4),
      draw: draw(3),
    });
    engine.stage.add(shape(1));
  });
  const pixels = await renderPixels(game);
  for (let layer = 0; layer < 10; layer++) expect(pixels.at(layer * 10, 5)).toBe(`#0000${layer}0`);
});

test("a game's own drawing starts from the same state, whatever was drawn before", async () => {
  const { game } = await openGame({ pixelArt: true, background: '#123' });
  const states = await game.evaluate((engine) => {
    const { CircleShape, Entity, Text } = window.waggle;
    const states: string[] = [];
    const draw = (ctx: CanvasRenderingContext2D) => {
      const { fillStyle, strokeStyle, lineWidth, lineJoin, textBaseline, globalAlpha } = ctx;
      const smooth = ctx.imageSmoothingEnabled;
      states.push(
        [fillStyle, strokeStyle, lineWidth, lineJoin, textBaseline, globalAlpha, smooth].join(),
      );
    };
    engine.stage.add(new Entity({ draw }));
    engine.stage.add(new CircleShape({ radius: 9, stroke: 'red', lineWidth: 3, alpha: 0.5 }));
    engine.stage.add(new Text('Hi', { outlineWidth: 2 }));
    engine.stage.add(new Entity({ draw }));
    engine.render();
    return states;
  });
  expect(states).toEqual(Array(2).fill('#000000,#000000,1,miter,alphabetic,1,false'));
});

test('a throw in update or draw is reported once, and the game starts again unharmed', async () => {
  const page = await openBlank();
  for (const where of ['update', 'draw']) {
    await setBody(page, CANVAS);
    const game = await createGame(page, { fit: 'contain' });
    const panel = await game.evaluateHandle((engine, where) => {
      const panel = engine.stage.add(new window.waggle.Entity({ width: 9, height: 9, clip: true }));
      const explode = (ctx: CanvasRenderingContext2D | number) => {
        if (typeof ctx !== 'number') {
          ctx.save();
          ctx.filter = 'invert()';
        }
        throw new Error('Broken');
      };
      panel.add(new window.waggle.Entity({ [where]: explode }));
      engine.start();
      return panel;
    }, where);
    await expect.poll(() => game.evaluate(({ running }) => running)).toBe(false);
    await page.evaluate(() => dispatchEvent(new Event('resize')));
    await nextFrames(page, 3);
    expect(takeErrors(page)).toMatchObject([{ stack: expect.stringMatching(/Broken.*explode/s) }]);

    await panel.evaluate((panel) => panel.destroy());
    await game.evaluate((engine) => {
      engine.background = '#f00';
      engine.start();
    });
    await nextFrames(page, 2);
    expect(findColor(await screenshot(page), RED)).toEqual({ x: 0, y: 0, width: 800, height: 600 });
    await game.evaluate((engine) => engine.destroy());
  }
});

test("the page shows through only a 'transparent' background, which leaves no trails", async () => {
  const page = await openBlank();
  for (const [background, color] of [
    ['transparent', GREEN],
    [undefined, BLACK],
    ['blue', BLUE],
  ]) {
    await setBody(page, `<div style="background: #0f0">${CANVAS}</div>`);
    const game = await createGame(page, { background });
    const alpha = await game.evaluate((engine) => {
      const shape = engine.stage.add(new window.waggle.RectangleShape({ width: 9, height: 9 }));
      engine.render();
      shape.x = 50;
      engine.render();
      return engine.canvas!.getContext('2d')!.getContextAttributes().alpha;
    });
    const pixels = await screenshot(page);
    expect([alpha, pixels.at(5, 5), pixels.at(55, 5)]).toEqual([color === GREEN, color, WHITE]);
  }
});

const SMALL = { html: '<div style="width: 96px; height: 64px"><canvas></canvas></div>' };
const SCREENS = [1, 1.25].flatMap((ratio) =>
  [true, false].map((pixelArt) => ({ ratio, pixelArt })),
);

test.each(SCREENS)(
  'at ratio $ratio, pixelArt $pixelArt: no seam, bleeding or jitter',
  async (screen) => {
    const { game } = await openGame(
      { fit: 'contain', width: 96, height: 64, pixelArt: screen.pixelArt, background: '#f0f' },
      { ...SMALL, deviceScaleFactor: screen.ratio },
    );
    const { faults, heroPlaces, postMoves } = await game.evaluate(async (engine) => {
      const { Entity, RectangleShape, Sprite, createFrame } = window.waggle;
      const { camera, stage, canvas } = engine;
      const read = () => {
        engine.render();
        const { data } = canvas!
          .getContext('2d')!
          .getImageData(0, 0, canvas!.width, canvas!.height);
        return new Uint32Array(data.buffer);
      };
      const sheet = new OffscreenCanvas(48, 48).getContext('2d')!;
      sheet.fillStyle = '#f00';
      sheet.fillRect(0, 0, 48, 48);
      sheet.fillStyle = '#0f0';
      sheet.fillRect(16, 16, 16, 16);

      const faults: string[] = [];
      const images = { bitmap: await createImageBitmap(sheet.canvas), canvas: sheet.canvas };
      for (const [kind, image] of Object.entries(images)) {
        const tile = createFrame(image, { x: 16, y: 16, width: 16, height: 16 });
        for (const turn of [0, Math.PI / 2]) {
          const map = stage.add(new Entity({ x: -3.3, y: -5.5 }));
          for (let i = 0; i < 48; i++) {
            const place = { x: (i % 8) * 16, y: (i >> 3) * 16, rotation: turn * i };
            map.add(new Sprite(tile, { ...place, flipX: i % 3 === 0, flipY: i % 5 === 0 }));
          }
          for (const zoom of [1, 1.37, 2.5]) {
            let spoiled = 0;
            for (let tenths = 0; tenths < 10; tenths++) {
              Object.assign(camera, { zoom, x: tenths / 10, y: tenths * 0.7 });
              spoiled += read().filter((pixel) => pixel !== 0xff00ff00).length;
            }
            if (spoiled) faults.push(`${kind}, turn ${turn}, zoom ${zoom}: ${spoiled} pixels`);
          }
          map.destroy();
        }
      }

      stage.add(new RectangleShape({ x: 16, y: -4, width: 99, height: 2, fill: '#f00' }));
      const hero = stage.add(new RectangleShape({ width: 5, height: 5, fill: '#00f' }));
      hero.update = () => void (hero.x += 0.37);
      camera.zoom = 3;
      camera.follow(hero);
      const places = new Set<string>();
      const posts: number[] = [];
      for (let i = 0; i < 60; i++) {
        engine.step();
        const pixels = read();
        places.add(`${pixels.indexOf(0xffff0000)} to ${pixels.lastIndexOf(0xffff0000)}`);
        posts.push(pixels.indexOf(0xff0000ff));
      }
      const moves = new Set(posts.slice(1).map((post, i) => post - posts[i]!));
      return { faults, heroPlaces: places.size, postMoves: [...moves].sort() };
    });
    expect({ faults, heroPlaces, postMoves }).toEqual({
      faults: [],
      heroPlaces: 1,
      postMoves: [-1, -2],
    });
  },
);

test('between steps, the running loop draws a followed entity still and the world moving', async () => {
  const { game } = await openGame({ stepLength: 1 / 7 });
  const seen = await game.evaluate(
    (engine) =>
      new Promise<{ hero: number; post: number }[]>((resolve) => {
        const { Entity } = window.waggle;
        const seen: { hero: number; post: number }[] = [];
        const now = { hero: 0, post: 0 };
        const spy = (name: keyof typeof now) =>
          engine.stage.add(new Entity({ draw: (ctx) => void (now[name] = ctx.getTransform().e) }));
        const hero = spy('hero');
        spy('post');
        engine.camera.follow(hero);
        engine.on('afterdraw', () => seen.push({ ...now }) === 20 && resolve([...seen]));
        engine.start({ update: (dt) => void (hero.x += 333 * dt) });
      }),
  );
  expect(new Set(seen.map(({ hero }) => hero))).toEqual(new Set([200]));
  const posts = seen.map(({ post }) => post);
  expect(posts).toEqual([...posts].sort((a, b) => b - a));
  expect(new Set(posts).size).toBeGreaterThan(10);
});
