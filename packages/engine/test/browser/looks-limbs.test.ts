import { expect, test } from 'vitest';
import { openTinyGame } from './looks-canvas.js';

test('a limb lies behind its parent, and is mirrored with it', async () => {
  const page = await openTinyGame({ width: 7, height: 1, background: '#000' });
  const pictures = await page.evaluate(() => {
    const { Animator, Composite, Limb, Sprite, outlined } = window.waggle;
    const { game, art, shown } = window;
    const body = game.stage.add(new Limb(art('rrr'), { x: 2 }));
    body.add(new Sprite(art('g'), { x: 2 }));
    body.add(new Sprite(art('bb'), { name: 'arm', depth: -1 }));
    new Animator(body, { reach: { duration: 1, parts: { arm: { x: [[0, -1]] } } } });
    const pictures = [shown()];
    body.scaleX = -1;
    pictures.push(shown());
    game.stage.add(new Composite()).add(body);
    pictures.push(shown());
    body.effects = [outlined({ color: '#fff' })];
    return [...pictures, shown()];
  });
  expect(pictures).toEqual([['.brrg..'], ['..grrb.'], ['..grrb.'], ['.wgrrw.']]);
});
