import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../../../../test-support/index.js';

/** Lays text out in a font that is missing, brings that font, and replays it all with no canvas. */
async function bringFont(way: string) {
  const { waggle } = window;
  const font = '32px Press Start 2P, serif';
  const words = 'AAA AAA AAA AAA';
  const build = (engine: InstanceType<typeof waggle.Engine>) => {
    engine.use(waggle.UIPlugin).theme.font = font;
    const all = [
      new waggle.Text(words, { font }),
      new waggle.RichText(words, { font }),
      new waggle.Label(words),
      new waggle.Button(words),
      new waggle.Dropdown('Size', { options: ['A', words] }),
    ].map((entity) => engine.hud.add(entity));
    return () => all.map(({ width }) => width);
  };
  const engine = new waggle.Engine(document.querySelector('canvas')!);
  const recorder = waggle.record(engine);
  const widths = build(engine);
  engine.step(2);
  const before = widths();
  const url = '/packages/engine/test/files/assets/files/slab.ttf';
  if (way === 'loadFont') await waggle.loadFont(url, { family: 'Press Start 2P' });
  else {
    const style = document.head.appendChild(document.createElement('style'));
    style.textContent = `@font-face { font-family: 'Press Start 2P'; src: url(${url}) }`;
    engine.step();
    await document.fonts.load("32px 'Press Start 2P'");
    await document.fonts.ready;
  }
  engine.step(2);
  const other = waggle.Engine.headless();
  waggle.replay(other, recorder.recording);
  const replayed = build(other);
  other.step(engine.time.step);
  const real = engine.measureText(words, "32px 'Press Start 2P'");
  return { before, after: widths(), replayed: replayed(), real };
}

/** Draws one text under four kinds of parent, before its font arrives and after. */
async function drawKeptText(onWebgl: boolean) {
  const { waggle } = window;
  const renderer = onWebgl ? waggle.webgl({ force: true }) : undefined;
  const canvas = document.querySelector('canvas')!;
  const engine = new waggle.Engine(canvas, { width: 300, height: 40, renderer });
  const parents = [
    new waggle.Entity(),
    new waggle.Composite(),
    new waggle.Composite({ cached: true }),
    new waggle.Scenery({ margin: 0 }),
  ];
  const texts = parents.map((parent) =>
    engine.stage.add(parent).add(new waggle.Text('A'.repeat(20), { font: '32px Slab, serif' })),
  );
  const copy = new OffscreenCanvas(300, 40).getContext('2d')!;
  const countInk = () =>
    parents.map((shown) => {
      for (const parent of parents) parent.visible = parent === shown;
      engine.render();
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, 300, 40);
      return data.filter((level, index) => index % 4 === 0 && level > 127).length;
    });
  engine.step();
  const before = countInk();
  const endBefore = Math.ceil(texts[0]!.width);
  await waggle.loadFont('/packages/engine/test/files/assets/files/slab.ttf', { family: 'Slab' });
  // A frame may come before the next step.
  countInk();
  engine.step(2);
  const after = countInk();
  // The font is far wider than the one that stood in for it.
  engine.camera.teleport(endBefore + 1, 0);
  return { before, after, beyond: countInk() };
}

describe.each(BROWSERS)('in %s', (name) => {
  const open = useBrowser(name);

  // WebKit gives no sign of a style sheet's font that loads wholly between two steps, as here.
  test.each(name === 'WebKit' ? ['loadFont'] : ['loadFont', 'a style sheet'])(
    'text follows a font from %s, in a replay too',
    async (way) => {
      const page = await open({ html: '<canvas></canvas>' });
      const { before, after, replayed, real } = await page.run(bringFont, way);
      expect(after.slice(0, 2)).toEqual([real, real]);
      after.forEach((width, index) => expect(width).not.toBe(before[index]));
      expect(replayed).toEqual(after);
    },
  );

  test.each([false, true])(
    'so does a text that was drawn before, in a composite or a Scenery too (WebGL: %s)',
    async (onWebgl) => {
      const page = await open({ html: '<canvas></canvas>' });
      const { before, after, beyond } = await page.run(drawKeptText, onWebgl);
      expect(after[0]).toBeGreaterThan(before[0]! * 2);
      expect(beyond[0]).toBeGreaterThan(before[0]! * 2);
      for (const inks of [after, beyond]) expect(inks).toEqual(inks.map(() => inks[0]));
    },
  );
});

describe.each([false, true])('with WebGL: %s', (onWebgl) => {
  const open = useBrowser('Chromium');

  test('a text takes a family that CSS wants quoted', async () => {
    const page = await open();
    const [bare, quoted, missing] = await page.run(async (force) => {
      const { waggle } = window;
      const url = '/packages/engine/test/files/assets/files/slab.ttf';
      await waggle.loadFont(url, { family: 'Start 2P' });
      const canvas = document.body.appendChild(document.createElement('canvas'));
      const renderer = force ? waggle.webgl({ force }) : undefined;
      const engine = new waggle.Engine(canvas, { width: 100, height: 40, renderer });
      return ['32px Start 2P', '32px "Start 2P"', '32px serif'].map((font) => {
        engine.hud.destroyChildren();
        const { width } = engine.hud.add(new waggle.Text('AA', { font }));
        engine.render();
        return { picture: canvas.toDataURL(), width };
      });
    }, onWebgl);
    expect(bare).toEqual(quoted);
    expect(bare!.picture).not.toBe(missing!.picture);
  });
});
