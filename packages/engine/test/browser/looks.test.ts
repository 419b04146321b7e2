import { expect, test } from 'vitest';
import { colorNames } from '../../src/core/support/color-names.js';
import { openTinyGame } from './looks-canvas.js';

test('a tint changes pictures and shapes alike, and keeps their alpha', async () => {
  const page = await openTinyGame({ width: 3, height: 1, background: 'transparent' });
  const cases = [
    [{ color: 'rgb(255 128 0)' }, [200, 50, 0]],
    [{ color: '#00000080' }, [100, 50, 20]],
    [{ brightness: 0.5 }, [100, 50, 20]],
    [{ brightness: 1.5 }, [255, 150, 60]],
    [{ flash: 'cyan' }, [0, 255, 255]],
    [{ flash: '#ffffff80', brightness: 0 }, [128, 128, 128]],
  ] as const;
  const results = await page.evaluate((cases) => {
    const { game, waggle } = window;
    const ctx = new OffscreenCanvas(2, 1).getContext('2d')!;
    ctx.putImageData(
      new ImageData(Uint8ClampedArray.of(200, 100, 40, 255, 200, 100, 40, 128), 2),
      0,
      0,
    );
    game.stage.add(new waggle.Sprite(ctx.canvas));
    game.stage.add(new waggle.RectangleShape({ x: 2, width: 1, height: 1, fill: '#c86428' }));
    return cases.map(([options]) => {
      game.stage.tint = waggle.createTint(options);
      game.render();
      return [...game.canvas!.getContext('2d')!.getImageData(0, 0, 3, 1).data];
    });
  }, cases);
  cases.forEach(([, color], index) => {
    const errors = [...color, 255, ...color, 128, ...color, 255].map((value, i) =>
      Math.abs(value - results[index]![i]!),
    );
    expect(Math.max(...errors), `case ${index}`).toBeLessThanOrEqual(3);
  });
  await expect(page.evaluate(() => window.waggle.createTint({ color: 'redd' }))).rejects.toThrow(
    'a CSS color',
  );
});

test('a turned, trimmed frame keeps its shape when tinted, flashed and repeated', async () => {
  const page = await openTinyGame({ width: 7, height: 2 });
  const pictures = await page.evaluate(() => {
    const { game, waggle, art, shown } = window;
    const source = { x: 1, y: 0, width: 1, height: 2 };
    const frame = {
      ...waggle.createFrame(art('bwb', 'bgb'), source),
      width: 3,
      height: 2,
      trimLeft: 1,
      trimTop: 1,
      rotated: true,
    };
    const sprite = game.stage.add(
      new waggle.Sprite(frame, { tint: waggle.createTint({ color: '#ff0' }) }),
    );
    waggle.flash(sprite, { color: '#f00' });
    const flashed = shown();
    game.step(6);
    const tinted = shown();
    sprite.destroy();
    game.stage.add(new waggle.Background(frame));
    return [flashed, tinted, shown()];
  });
  expect(pictures).toEqual([
    ['.......', '.rr....'],
    ['.......', '.yg....'],
    ['.......', '.wg.wg.'],
  ]);
});

test('equal tints share pictures, and the cache drops the stalest when it is full', async () => {
  const page = await openTinyGame({ width: 1, height: 1 });
  const result = await page.evaluate(() => {
    const { game, waggle, art } = window;
    const large = art(...Array(512).fill('.'.repeat(512)));
    const copy = (brightness: number) =>
      waggle
        .createTint({ brightness })
        .frame(waggle.createFrame(large), window.seams.rendererOf(game)!).image;
    const favorite = copy(2);
    const copies = Array.from({ length: 80 }, (_, i) => (copy(2), copy(i / 100)));
    // A closed bitmap has no size.
    const megabytes =
      copies.reduce((sum, { width, height }) => sum + width * height * 4, 0) / 2 ** 20;
    return { shared: copy(2) === favorite, megabytes, ends: [copies[0]!.width, copies[79]!.width] };
  });
  expect(result).toMatchObject({ shared: true, ends: [0, 512] });
  expect(result.megabytes).toBeLessThanOrEqual(32);
});

test('a background scrolls, follows the camera by its parallax, and can be a strip or a box', async () => {
  const page = await openTinyGame({ width: 6, height: 3 });
  const pictures = await page.evaluate(() => {
    const { game, waggle, art, shown } = window;
    const show = (options: ConstructorParameters<typeof waggle.Background>[1]) => {
      game.stage.destroyChildren();
      game.stage.add(new waggle.Background(art('rgb', 'www'), options));
      game.step(60);
      return shown();
    };
    const near = [
      show({ speedX: 1, speedY: -1 }),
      show({ repeat: 'x', y: 1 }),
      show({ x: 1, width: 4, height: 1, clip: true }),
    ];
    game.camera.x = -3_000_002;
    return [...near, show({}), show({ parallaxX: 0.5 }), show({ parallaxX: 0 })];
  });
  expect(pictures.slice(0, 3)).toEqual([
    ['wwwwww', 'brgbrg', 'wwwwww'],
    ['......', 'rgbrgb', 'wwwwww'],
    ['.rgbr.', '......', '......'],
  ]);
  expect(pictures.slice(3).map(([top]) => top)).toEqual(['gbrgbr', 'brgbrg', 'rgbrgb']);
});

test('a background leaves no seam at any zoom or offset', async () => {
  const page = await openTinyGame({ width: 300, height: 20, pixelArt: false });
  const colors = await page.evaluate(() => {
    const { game, waggle, art, shown } = window;
    const frame = waggle.createFrame(art('rgr'), { x: 1, y: 0, width: 1, height: 1 });
    game.stage.add(new waggle.Background(frame, { parallaxX: 0.7 }));
    const seen = [0.31, 1, 1.37].flatMap((zoom) =>
      [0.1, 0.5, 0.9].flatMap((offset) => {
        Object.assign(game.camera, { zoom, x: 200 + offset, y: offset - 9 });
        return shown();
      }),
    );
    return [...new Set(seen.join(''))];
  });
  expect(colors).toEqual(['g']);
});

test('bitmap text is colored, aligned, outlined and typed in place', async () => {
  const page = await openTinyGame({ width: 8, height: 4 });
  const pictures = await page.evaluate(() => {
    const { game, waggle, art, shown } = window;
    const frames = waggle.sliceSpriteSheet(art('w.ww', 'ww.w'), { frameWidth: 2, frameHeight: 2 });
    const font = waggle.createBitmapFont(frames, 'L7', { letterSpacing: 1 });
    const text = game.hud.add(
      new waggle.BitmapText('L7 7', { font, wrapWidth: 8, align: 'right', color: '#ff0' }),
    );
    const whole = shown();
    const typing = waggle.typewrite(text, { speed: 1 });
    game.step(60);
    const begun = shown();
    typing.cancel();
    Object.assign(text, {
      text: 'L',
      align: 'left',
      x: 1,
      y: 1,
      outlineWidth: 1,
      outlineColor: '#00f',
    });
    const outlined = shown();
    Object.assign(text, {
      x: 0,
      y: 0,
      outlineWidth: 0,
      pixelSize: 2,
      tint: waggle.createTint({ color: '#0ff' }),
    });
    return [whole, begun, outlined, shown()];
  });
  expect(pictures).toEqual([
    ['..y..yy.', '..yy..y.', '.....yy.', '......y.'],
    ['..y.....', '..yy....', '........', '........'],
    ['bbb.....', 'bybb....', 'byyb....', 'bbbb....'],
    ['gg......', 'gg......', 'gggg....', 'gggg....'],
  ]);
});

test('particles fly as their emitter points, and stay behind unless they are local', async () => {
  const page = await openTinyGame({ width: 8, height: 4 });
  const pictures = await page.evaluate(() => {
    const { game, waggle, art, shown } = window;
    const style = { life: 2, speed: 2, angle: 0, endAlpha: 1 };
    const ship = game.stage.add(new waggle.Entity({ x: 0.5, y: 0.5 }));
    const trail = ship.add(new waggle.ParticleEmitter({ ...style, size: 1, looks: ['#f00'] }));
    const glow = ship.add(
      new waggle.ParticleEmitter({ ...style, speed: 0, local: true, looks: [art('gwb')] }),
    );
    const drip = ship.add(new waggle.ParticleEmitter({ ...style, size: 1, rotation: Math.PI / 2 }));
    trail.burst(1);
    drip.burst(1);
    glow.burst(1, { x: 1, y: 3 });
    ship.x += 4;
    game.step(60);
    const flying = shown();
    game.step(60);
    return [flying, shown()];
  });
  expect(pictures).toEqual([
    ['..r.....', '........', 'w.......', '....gwb.'],
    Array(4).fill('........'),
  ]);
});

test('particles fall, grow and fade', async () => {
  const page = await openTinyGame({ width: 4, height: 12 });
  const column = await page.evaluate(() => {
    const { game, waggle } = window;
    const style = { life: 2, speed: 0, size: 2, endScale: 3, gravity: { y: 12 } };
    game.stage.add(new waggle.ParticleEmitter({ ...style, x: 2 })).burst(1);
    game.step(60);
    game.render();
    return [
      ...game
        .canvas!.getContext('2d')!
        .getImageData(0, 0, 1, 12)
        .data.filter((_, i) => i % 4 === 0),
    ];
  });
  expect(column.map((red) => Math.round(red / 64))).toEqual([0, 0, 0, 0, 2, 2, 2, 2, 0, 0, 0, 0]);
});

test('a fade covers the HUD too, and clears to the next scene', async () => {
  const page = await openTinyGame({ width: 2, height: 1 });
  const pictures = await page.evaluate(() => {
    const { game, waggle, art, shown } = window;
    const scenes = game.use(waggle.ScenesPlugin);
    const scene = waggle.defineScene<string>({
      enter: (scope, color) => void scope.stage.add(new waggle.Sprite(art(color))),
    });
    game.hud.add(new waggle.Sprite(art('w'), { x: 1 }));
    scenes.switch(scene, { data: 'r' });
    game.step();
    scenes.switch(scene, { data: 'g', fade: 1, fadeColor: '#00f' });
    return [0, 15, 15, 15, 15].map((steps) => (game.step(steps), shown()[0]));
  });
  expect(pictures).toEqual(['rw', '??', 'bb', '??', 'gw']);
});

test('a flash covers tinted children, as strongly as it is opaque', async () => {
  const page = await openTinyGame({ width: 4, height: 1 });
  const [solid, half, after] = await page.evaluate(() => {
    const { game, waggle, art } = window;
    const { Sprite, createTint, flash } = waggle;
    const green = createTint({ color: '#0f0' });
    const hero = game.stage.add(new Sprite(art('w'), { tint: green }));
    const arm = hero.add(new Sprite(art('w'), { x: 1, tint: { ...green } }));
    arm.add(new Sprite(art('w'), { x: 1, tint: createTint({ color: '#00f' }) }));
    hero.add(new waggle.RectangleShape({ x: 3, width: 1, height: 1, tint: green }));
    const read = () => {
      game.render();
      const ctx = new OffscreenCanvas(4, 1).getContext('2d')!;
      ctx.drawImage(game.canvas!, 0, 0);
      const { data } = ctx.getImageData(0, 0, 4, 1);
      const halves = (at: number) => [...data.slice(at, at + 3)].map((n) => Math.round(n / 127.5));
      return [0, 4, 8, 12].map((at) => halves(at).join('')).join(' ');
    };
    const flashed = ['#f00', '#ff000080'].map((color) => (flash(hero, { color }), read()));
    game.step(6);
    return [...flashed, read()];
  });
  expect(solid).toBe('200 200 200 200');
  expect(half).toBe('110 110 101 110');
  expect(after).toBe('020 020 002 020');
});

test('a tween reads each color name as the browser does', async () => {
  const page = await openTinyGame({ width: 1, height: 1 });
  const pairs = await page.evaluate((names) => {
    const { game, waggle } = window;
    const ctx = new OffscreenCanvas(1, 1).getContext('2d')!;
    return names.map((fill) => {
      const target = { fill };
      waggle.tween(target, { fill }, { owner: game, ease: () => 0.5 }).skip();
      return [fill, target.fill].map((color) => ((ctx.fillStyle = color), ctx.fillStyle));
    });
  }, colorNames());
  expect(pairs).toHaveLength(149);
  for (const [named, tweened] of pairs) expect(tweened).toBe(named);
});
