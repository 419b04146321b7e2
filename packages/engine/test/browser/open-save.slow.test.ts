import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../../../../test-support/index.js';
import type {} from '../drawing/views/tiny-games.js';

describe.each(BROWSERS)('in %s', (name) => {
  const open = useBrowser(name);

  test('a clip under a `save` that was left open ends with its `draw`', async () => {
    const page = await open();
    const picture = await page.run(async () => {
      await window.importFile('packages/engine/test/drawing/views/tiny-games.ts');
      const { tiny, waggle } = window;
      const game = tiny.game(2, 1);
      const draw = (ctx: CanvasRenderingContext2D) => {
        ctx.rect(0, 0, 1, 1);
        ctx.clip();
        ctx.save();
      };
      game.stage.add(new waggle.Entity({ draw }));
      tiny.box(game.stage, 'r', 0, 0, 2, 1);
      return tiny.spell(game);
    });
    expect(picture).toBe('rr');
  });
});
