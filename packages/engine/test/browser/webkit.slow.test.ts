// Where WebKit differs from Chromium by itself, and the engine makes the two agree.
import { describe, expect, test } from 'vitest';
import { useBrowser, useWebKit } from '../../../../test-support/index.js';
import { blankUrl } from '../../../../test-support/pages.js';

describe.each(['Chromium', 'WebKit'] as const)('in %s', (name) => {
  const open = useBrowser(name);

  test('a translucent background lies on black, and a bad color is no other entity’s', async () => {
    const page = await open();
    const pixels = await page.run(() => {
      const { CircleShape, Engine, RectangleShape, Text } = window.waggle;
      const draw = (
        background: string,
        make?: (color: string) => InstanceType<typeof Text> | object,
      ) => {
        const engine = new Engine(document.createElement('canvas'), { background });
        if (make) for (const color of ['#0f0', '#f0000']) engine.stage.add(make(color) as never);
        engine.stage.add(new RectangleShape({ x: 99, width: 9, height: 9, fill: '#0f0' }));
        engine.render();
        engine.render();
        return [...engine.canvas!.getContext('2d')!.getImageData(20, 20, 1, 1).data].join();
      };
      const size = { width: 40, height: 40 };
      return [
        draw('#f008'),
        draw('transparent'),
        draw('#f0000'),
        draw('#fff', (fill) => new RectangleShape({ ...size, fill })),
        draw('#fff', (fill) => new CircleShape({ radius: 20, fill })),
        draw('#fff', (color) => new Text('█', { font: '60px monospace', color })),
      ];
    });
    expect(pixels).toEqual(['136,0,0,255', '0,0,0,0', ...Array<string>(4).fill('0,0,0,255')]);
  });

  test('sound has the same levels, and an MP3 of ours loops with no gap', async () => {
    const page = await open({
      folder: new URL('../../../demo-treasure-hunter/public/', import.meta.url),
    });
    const found = await page.run(async () => {
      const { AudioPlugin, Engine, loadSound } = window.waggle;
      type Mixer = ReturnType<typeof AudioPlugin.install>;
      const render = async (seconds: number, play: (audio: Mixer) => unknown) => {
        const context = new OfflineAudioContext(2, seconds * 48_000, 48_000);
        const audio = Engine.headless().use(AudioPlugin);
        audio.playInto(context.destination);
        play(audio);
        return (await context.startRendering()).getChannelData(0);
      };
      const mono = new AudioBuffer({ length: 48_000, sampleRate: 48_000 });
      mono.getChannelData(0).fill(0.8);
      const level = async (play: (audio: Mixer) => unknown) => (await render(1, play))[40_000]!;

      const tune = await loadSound('sounds/title-music.mp3');
      const { TITLE_LOOP } = await window.importFile<{ TITLE_LOOP: { loopEnd: number } }>(
        'packages/demo-treasure-hunter/src/music.ts',
      );
      // Just after the jump back, it must sound as the file itself goes on.
      const looped = await render(17, (audio) => audio.playMusic(tune, TITLE_LOOP));
      const straight = await render(17, (audio) => audio.play(tune));
      const join = Math.round(TITLE_LOOP.loopEnd * 48_000);
      let [error, power] = [0, 0];
      for (let i = join; i < join + 2400; i++) {
        error += (looped[i]! - straight[i]!) ** 2;
        power += straight[i]! ** 2;
      }
      return {
        mono: await level((audio) => audio.play(mono)),
        panned: await level((audio) => audio.play(mono, { pan: -1 })),
        limited: await level((audio) => {
          for (let i = 0; i < 10; i++) audio.play(mono);
        }),
        joinError: error / power,
      };
    });
    expect([found.mono, found.panned]).toEqual([expect.closeTo(0.8), expect.closeTo(0.8)]);
    expect(found.limited).toBeGreaterThan(0.8);
    expect(found.limited).toBeLessThan(0.99);
    expect(found.joinError).toBeLessThan(0.05);
  });
});

describe('with real input in WebKit', () => {
  const openWebKit = useWebKit();

  async function open(html: string) {
    const page = await openWebKit(await blankUrl());
    await page.evaluate(`(async () => {
      document.body.style.margin = '0';
      document.body.innerHTML = ${JSON.stringify(html)};
      window.waggle = await import(location.origin + '/packages/engine/src/index.ts');
      window.start = () => (window.engine = new waggle.Engine(document.querySelector('canvas')));
    })()`);
    return page;
  }

  test.each([
    ['the canvas', '<canvas style="display: block; zoom: 1.5"></canvas>', 0, [150, 75]],
    [
      'the canvas and around it, on a scrolled page',
      `<div style="zoom: 2; padding: 100px 10px 900px">
        <canvas style="display: block; zoom: 0.75; border: 4px solid"></canvas></div>`,
      120,
      [20 + 6 + 150, 200 - 120 + 6 + 75],
    ],
  ] as const)('a click lands right under CSS zoom on %s', async (_, html, scroll, [x, y]) => {
    const page = await open(html);
    await page.evaluate(`void (start(), scrollTo(0, ${scroll}))`);
    await page.mouse.click(x, y);
    const pointer =
      '(engine.step(), [engine.input.pointer.x, engine.input.pointer.y].map(Math.round))';
    await expect.poll(() => page.evaluate(pointer)).toEqual([100, 50]);
  });

  test('after a slow load, a click anywhere on the page starts the sound', async () => {
    const page = await open('<canvas></canvas>');
    await page.mouse.click(500, 400);
    const isFresh = () => page.evaluate('navigator.userActivation.isActive');
    await expect.poll(isFresh, { timeout: 15_000 }).toBe(false);
    await page.evaluate(`(() => {
      window.AudioContext = class extends AudioContext {
        constructor() { super(); window.context = this; }
      };
      const tune = new AudioBuffer({ length: 48000, sampleRate: 48000 });
      start().use(waggle.AudioPlugin).playMusic(tune);
      engine.step();
    })()`);
    const state = () => page.evaluate('context.state');
    expect(await state()).not.toBe('running');
    await page.mouse.click(500, 400);
    await expect.poll(state, { timeout: 10_000 }).toBe('running');
  });
});
