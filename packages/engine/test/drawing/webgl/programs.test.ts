import { expect, test } from 'vitest';
import { useBothRenderers } from './open-both.js';

const open = useBothRenderers('Chromium');

test('an ordinary quad hands each pixel one uv and one color, and only rarer ones hand over more', async () => {
  const page = await open();
  const handed = await page.run(() => {
    const { both, waggle } = window;
    const picture = both.sheet();
    const frame = waggle.createFrame(picture, { x: 16, y: 0, width: 16, height: 16 });
    const tint = waggle.createTint({ color: '#8cf' });
    const [smooth, pixelArt] = [both.game(), both.game({ pixelArt: true })];
    const handedBy = (
      game: typeof smooth,
      ...sprite: ConstructorParameters<typeof waggle.Sprite>
    ) => {
      game.stage.destroyChildren();
      game.stage.add(new waggle.Sprite(...sprite));
      game.render();
      const gl = game.canvas!.getContext('webgl2')!;
      const shader = gl
        .getAttachedShaders(gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram)!
        .find((each) => gl.getShaderParameter(each, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER)!;
      // Without what `#if` leaves out.
      const glsl = gl
        .getShaderSource(shader)!
        .replace(/#if (.*)\n[^]*?#endif/g, (block, names: string) =>
          names
            .split(' || ')
            .some((name) => !gl.getShaderSource(shader)!.includes(`#define ${name} 0`))
            ? block
            : '',
        );
      const inputs = [...glsl.matchAll(/\bin (\w+ \w+);/g)].map((match) => match[1]);
      return [...inputs, ...(glsl.match(/gl_FragCoord/) ?? [])].join(', ');
    };
    return {
      upright: handedBy(smooth, frame),
      scaled: handedBy(smooth, picture, { scaleX: 16, scaleY: 16 }),
      turnedAndTinted: handedBy(smooth, picture, { rotation: 0.3, tint, alpha: 0.5 }),
      scaledPixelArt: handedBy(pixelArt, frame, { scaleX: 3.3, scaleY: 3.3 }),
      turnedOnSheet: handedBy(smooth, frame, { rotation: 0.3 }),
    };
  });
  const ordinary = 'vec2 quadUv, vec4 quadColor, int quadSlot';
  expect(handed).toEqual({
    upright: ordinary,
    scaled: ordinary,
    turnedAndTinted: ordinary,
    scaledPixelArt: ordinary,
    turnedOnSheet: `${ordinary}, vec4 quadFrame`,
  });
});

test('no pixel of a frame comes from its neighbors on the sheet, at any scale or angle', async () => {
  const page = await open();
  const reddest = await page.run(() => {
    const { both, tiny, waggle } = window;
    const ctx = new OffscreenCanvas(96, 96).getContext('2d')!;
    let reddest = 0;
    for (const pixelArt of [false, true]) {
      const game = both.game({ pixelArt, background: '#000' }, 64, 64);
      for (const [at, side] of [
        [32, 32],
        [31, 33],
        [40, 1],
      ] as const) {
        Object.assign(ctx, { fillStyle: '#f00' }).fillRect(0, 0, 96, 96);
        Object.assign(ctx, { fillStyle: '#0f0' }).fillRect(at, at, side, side);
        const source = { x: at, y: at, width: side, height: side };
        const frame = waggle.createFrame(ctx.canvas.transferToImageBitmap(), source);
        for (const size of [1, 3, 7, 20, 33, 50, 4000]) {
          for (const rotation of [0, 0.3]) {
            const sprite = new waggle.Sprite(frame, {
              x: 7.3,
              y: 7,
              width: size,
              height: size,
              rotation,
            });
            game.stage.add(sprite);
            reddest = Math.max(reddest, ...tiny.pixels(game).filter((_, i) => i % 4 === 0));
            sprite.destroy();
          }
        }
      }
    }
    return reddest;
  });
  expect(reddest).toBe(0);
});

test('nor does one of a swarm, whose program must suit its smallest and its largest', async () => {
  const page = await open();
  const brightest = await page.run(() => {
    const { both, tiny, waggle } = window;
    const ctx = new OffscreenCanvas(96, 96).getContext('2d')!;
    Object.assign(ctx, { fillStyle: '#f00' }).fillRect(0, 0, 96, 96);
    Object.assign(ctx, { fillStyle: '#0f0' }).fillRect(32, 32, 16, 16);
    const source = { x: 32, y: 32, width: 16, height: 16 };
    const looks = [waggle.createFrame(ctx.canvas.transferToImageBitmap(), source)];
    const game = both.game({ pixelArt: false, background: '#000' }, 200, 200);
    const kinds = [{ size: [16, 50] }, { size: [1, 16] }, { size: 12, spin: 3 }] as const;
    return kinds.map((kind) => {
      game.stage.destroyChildren();
      const options = { looks, width: 200, height: 200, endAlpha: 1, ...kind };
      game.stage.add(new waggle.ParticleEmitter(options)).burst(300);
      game.step(5);
      const pixels = tiny.pixels(game);
      return [0, 1].map((channel) =>
        pixels.reduce((most, level, i) => (i % 4 === channel ? Math.max(most, level) : most), 0),
      );
    });
  });
  expect(brightest).toEqual(Array(3).fill([0, 255]));
});
