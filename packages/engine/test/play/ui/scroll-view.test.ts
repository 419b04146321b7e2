import { expect, test } from 'vitest';
import { Button, Column, Entity, Label, ScrollView, UIInteraction } from '../../../src/index.js';
import { setUp } from './setup.js';

/** A list 200 pixels square of 20 rows, each 44 high. */
function openList() {
  const world = setUp();
  const rows = Array.from({ length: 20 }, (_, i) => new Button(`row${i}`, { width: 200 }));
  const children = [new Column({ gap: 0, children: rows })];
  const list = world.engine.hud.add(
    new ScrollView({ name: 'list', width: 200, height: 200, children }),
  );
  world.engine.step();
  return { ...world, rows, list };
}

test('a drag of 30 px from a button scrolls and does not click; a wobble of 2 px clicks', () => {
  const { finger, mouse, list, rows, take } = openList();
  for (const pointer of [finger(), mouse]) {
    list.scrollY = 0;
    pointer.down(50, 100);
    pointer.move(50, 70);
    expect([list.scrollY, rows[2]!.get(UIInteraction)!.pressed]).toEqual([30, false]);
    pointer.up();
    expect(take('click')).toEqual([]);
    list.scrollY = 0;
    pointer.down(50, 100);
    pointer.up(50, 98);
    expect([list.scrollY, take('click')]).toEqual([0, ['click row2', 'click list']]);
    pointer.down(50, 90);
    pointer.up(50, 120);
    expect(take('click')).toEqual([]);
  }
});

test('the wheel scrolls within the content, tells of real moves, and is kept from the game', () => {
  const { engine, mouse, wheel, list, take, watch } = openList();
  const felt = watch(() => engine.input.wheel.y);
  mouse.move(50, 50);
  wheel(-10);
  wheel(5000);
  wheel(10);
  mouse.move(500, 50);
  wheel(-7);
  expect([list.scrollY, take('scroll'), felt.filter(Boolean)]).toEqual([
    680,
    ['scroll list'],
    [-7],
  ]);
});

test('what is clipped away cannot be hit', () => {
  const { ui, list, rows } = openList();
  list.scrollY = 44;
  expect([ui.hitTest({ x: 50, y: 10 }), ui.hitTest({ x: 50, y: 210 })]).toEqual([rows[1], null]);
});

test('a fling glides and comes to rest; a touch stops it without a click; a pause is no fling', () => {
  const { engine, finger, list, take } = openList();
  const thumb = finger();
  const fling = (pause = 0) => {
    list.scrollY = 0;
    thumb.down(50, 190);
    for (let y = 175; y >= 100; y -= 15) thumb.move(50, y);
    engine.step(pause);
    thumb.up();
  };
  fling();
  engine.step(200);
  expect(list.scrollY).toBeGreaterThan(250);
  take();
  engine.step();
  expect(take('scroll')).toEqual([]);
  fling();
  thumb.click(50, 100);
  const caught = list.scrollY;
  engine.step(10);
  expect([list.scrollY, take('click')]).toEqual([caught, []]);
  fling(20);
  engine.step(10);
  expect(list.scrollY).toBe(90);
});

test('the bar is dragged, and its track jumps', () => {
  const { mouse, list, take } = openList();
  mouse.down(195, 5);
  mouse.up(195, 500);
  expect(list.scrollY).toBe(680);
  mouse.click(195, 100);
  expect([list.scrollY, take('click')]).toEqual([expect.closeTo(340), []]);
});

test('a nested list takes what it can follow, and leaves the rest to the outer one', () => {
  const { engine, mouse, finger, wheel } = setUp();
  const area = (width: number, height: number) => new Entity({ width, height });
  const inner = new ScrollView({ width: 150, height: 100, children: [area(100, 130)] });
  const strip = new ScrollView({ y: 100, width: 150, height: 80, children: [area(900, 50)] });
  const children = [inner, strip, area(10, 900)];
  const outer = engine.hud.add(new ScrollView({ width: 200, height: 200, children }));
  const thumb = finger();
  const drag = (x: number, y: number) => (thumb.down(100, 150), thumb.move(x, y), thumb.cancel());
  drag(60, 148);
  drag(98, 140);
  expect([strip.scrollX, outer.scrollY]).toEqual([40, 10]);
  mouse.move(50, 50);
  wheel(100);
  wheel(20);
  expect([inner.scrollY, outer.scrollY]).toEqual([30, 30]);
});

test('it follows content that grows and shrinks', () => {
  const { engine, list, rows } = openList();
  rows[0]!.parent!.add(new Button('more'));
  list.scrollY = Infinity;
  engine.step();
  expect(list.scrollY).toBe(724);
  list.destroyChildren();
  engine.step();
  expect([list.scrollY, list.content.destroyed]).toEqual([0, false]);
});

test('one with only text is a stop for Tab, and keys scroll it', () => {
  const { engine, ui, press } = setUp();
  const children = [new Label('line\n'.repeat(40))];
  const credits = engine.hud.add(new ScrollView({ width: 200, height: 100, children }));
  press('Tab', 'ArrowDown', 'PageDown');
  expect([ui.focused, credits.scrollY]).toEqual([credits, 134]);
});
