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
  const url = '/packages/engine/test/assets/files/slab.ttf';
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
});
