import { expect, test } from 'vitest';
import { Button, Dialog, Entity, Label, Row, Tester, Tooltip } from 'waggle-engine';
import { findEntityByName, type TooltipOptions } from 'waggle-engine';
import { centerOf, setUp } from './setup.js';

function toolbar(options?: TooltipOptions) {
  const game = setUp();
  const [save, load] = [new Button('Save'), new Button('Load')];
  const row = game.engine.hud.add(new Row({ x: 300, y: 300, children: [save, load] }));
  const tips = [save.add(new Tooltip('Saves', options)), load.add(new Tooltip('Loads'))];
  return {
    ...game,
    ...{ save, load, row, tips },
    tester: new Tester(game.engine),
    shown: () => tips.filter(({ isShown }) => isShown).map(({ text }) => text),
    bubble: () => findEntityByName(game.engine.world, 'Tooltip')!,
  };
}

test('a resting mouse shows one after its delay, the next at once, and none from afar', () => {
  const { tester, shown, bubble } = toolbar();
  tester.hover('Save', 28);
  expect(shown()).toEqual([]);
  tester.hover('Save', 2);
  expect(shown()).toEqual(['Saves']);
  tester.hover('Load');
  expect(shown()).toEqual(['Loads']);
  tester.hover({ x: 5, y: 5 }, 30);
  expect(bubble()).toBeFalsy();
  tester.hover('Save', 5);
  expect(shown()).toEqual([]);
});

test('a press or Escape puts it away until the pointer comes again', () => {
  const { tester, shown, engine, take } = toolbar();
  for (const dismiss of [() => tester.click('Save'), () => tester.press('Escape')]) {
    tester.hover({ x: 5, y: 5 });
    tester.hover('Save', 40);
    expect(shown()).toEqual(['Saves']);
    dismiss();
    engine.step(60);
    expect(shown()).toEqual([]);
  }
  expect(take('click')).toEqual(['click Save']);
});

test('of the focus and the mouse, the later one has it', () => {
  const { tester, shown } = toolbar();
  tester.hover('Load', 40);
  tester.press('Tab');
  expect(shown()).toEqual(['Saves']);
  tester.hover({ x: 5, y: 5 });
  tester.hover('Load');
  expect(shown()).toEqual(['Loads']);
});

test('a long press shows it and does not click; a tap clicks and does not show it', () => {
  const { tester, shown, take, engine, finger, save } = toolbar();
  tester.click('Save', { kind: 'touch' });
  engine.step(60);
  expect([shown(), take('click')]).toEqual([[], ['click Save']]);
  tester.holdPointer('Load', 35, { kind: 'touch' });
  engine.step(60);
  expect([shown(), take('click')]).toEqual([['Loads'], []]);
  engine.step(40);
  expect(shown()).toEqual([]);

  const [x, y] = centerOf(save);
  finger().down(x, y);
  finger().move(x + 20, y);
  engine.step(60);
  expect(shown()).toEqual([]);
});

test('it explains what is disabled, a label, and a plain entity, which still blocks nothing', () => {
  const { tester, shown, save, tips, engine, watch } = toolbar();
  save.enabled = false;
  const rock = engine.stage.add(new Entity({ name: 'rock', width: 20, height: 20, y: 90 }));
  const label = engine.hud.add(new Label('Gold', { name: 'gold' }));
  tips.push(rock.add(new Tooltip('A rock')), label.add(new Tooltip('Buys things')));
  const read = (name: string) => (tester.hover(name, 40), shown());
  expect(['Save', 'rock', 'gold'].flatMap(read)).toEqual(['Saves', 'A rock', 'Buys things']);
  const presses = watch(() => engine.input.pointer.wasPressed());
  tester.click('rock');
  expect(presses).toContain(true);
});

test.each(['above', 'below', 'left', 'right'] as const)(
  '%s: it stays in view, and off its owner',
  (side) => {
    const { tester, row, save, load, bubble, tips } = toolbar({ side });
    load.destroy();
    tips[0]!.text = 'Saves the game, and all that is in it, until you come back to play again';
    for (const [x, y] of [
      [300, 300],
      [0, 0],
      [720, 556],
    ] as const) {
      row.teleport(x, y);
      tester.hover('Save', 40);
      const box = bubble().worldBounds();
      const owner = save.worldBounds();
      const gaps = {
        above: owner.y - box.y - box.height,
        below: box.y - owner.y - owner.height,
        left: owner.x - box.x - box.width,
        right: box.x - owner.x - owner.width,
      };
      expect(x === 300 ? gaps[side] : Math.max(...Object.values(gaps))).toBe(10);
      expect(
        Math.min(box.x, box.y, 800 - box.x - box.width, 600 - box.y - box.height),
      ).toBeGreaterThanOrEqual(0);
    }
  },
);

test.each<[string, (game: ReturnType<typeof toolbar>) => unknown]>([
  ['is destroyed', ({ save }) => save.destroy()],
  ['is hidden', ({ row }) => (row.visible = false)],
  ['is behind a dialog', ({ engine }) => engine.hud.add(new Dialog('Sure?', { x: 0, y: 0 }))],
  ['has nothing to say', ({ tips }) => (tips[0]!.text = '')],
])('it goes when its owner %s', (_case, change) => {
  const game = toolbar();
  game.load.destroy();
  game.tester.hover('Save', 40);
  expect(game.bubble()).toBeTruthy();
  change(game);
  game.engine.step();
  expect(game.bubble()).toBeFalsy();
});

test('with no room on either side of its owner, it goes above', () => {
  const { engine } = setUp();
  const wide = engine.hud.add(new Button('Wide', { x: 20, y: 300, width: 760 }));
  wide.add(new Tooltip('Fills the view', { side: 'left' }));
  new Tester(engine).hover(wide, 40);
  const { y, height } = findEntityByName(engine.world, 'Tooltip')!;
  expect(y + height).toBeLessThanOrEqual(300);
});
