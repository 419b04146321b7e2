import { describe, expect, test } from 'vitest';
import { DragState, Draggable, DropTarget, Entity, UIRect } from '../../../src/index.js';
import { boxOf, setUp } from './setup.js';

describe('dragging', () => {
  test('starts past the threshold, keeps the offset, and is no click', () => {
    const { box, mouse, take } = setUp();
    const a = box('a', { x: 50, y: 50 }).set(Draggable);
    mouse.down(60, 60);
    mouse.move(63, 64);
    expect([a.x, a.has(DragState)]).toEqual([50, false]);
    mouse.move(66, 60);
    expect([a.x, a.raised]).toEqual([56, true]);
    mouse.move();
    mouse.up(900, -40);
    expect([a.x, a.y, a.raised]).toEqual([890, -50, false]);
    expect(take()).toEqual([
      'press a',
      'drag_start a',
      'drag_move a',
      'drag_move a',
      'release a',
      'drag_end a',
    ]);
  });

  test('DragState holds the drag, is readable at its end and gone the step after', () => {
    const { engine, box, mouse, watch } = setUp();
    const a = box('a', { x: 50, y: 50 }).set(Draggable);
    const states = watch(() => structuredClone(a.get(DragState)));
    mouse.down(60, 60);
    mouse.move(80, 60);
    mouse.move(90, 70);
    mouse.up();
    engine.step();
    const moved = {
      isDragging: true,
      startWorldPos: { x: 50, y: 50 },
      currentWorldPos: { x: 80, y: 60 },
      deltaWorld: { x: 10, y: 10 },
      totalDeltaWorld: { x: 30, y: 10 },
      pointerStartWorld: { x: 60, y: 60 },
    };
    const ended = { ...moved, isDragging: false, deltaWorld: { x: 0, y: 0 } };
    expect(states.slice(2)).toEqual([moved, ended, undefined]);
  });

  test('locks apply, then constraints, in the world', () => {
    const { engine, box, mouse } = setUp();
    const parent = engine.stage.add(new Entity({ x: 100, y: 100 }));
    const limits = { constraintMin: { x: 0, y: 120 }, constraintMax: { x: 150, y: 500 } };
    const a = box('a', {}, {}, parent).set(Draggable, { lockY: true, ...limits });
    mouse.down(110, 110);
    mouse.move(400, 400);
    expect(a.get(DragState)).toMatchObject({
      currentWorldPos: { x: 150, y: 120 },
      totalDeltaWorld: { x: 50, y: 20 },
    });
    expect([a.x, a.y]).toEqual([50, 20]);
  });

  test('is right under a zoomed, moving camera and a scaled, rotated parent', () => {
    const { engine, box, mouse } = setUp();
    const parent = new Entity({ x: 150, y: 50, rotation: 0.7, scaleX: 0.5, scaleY: 1.5 });
    const a = box('a', {}, {}, engine.stage.add(parent)).set(Draggable);
    engine.camera.zoom = 2;
    const grip = () => engine.camera.toView(a.toWorld({ x: 30, y: 40 }));
    const { x, y } = grip();
    mouse.down(x, y);
    mouse.move(x + 6, y);
    expect(a.has(DragState)).toBe(true);
    mouse.move(500, 400);
    engine.camera.x += 77;
    engine.step();
    expect(grip()).toEqual({ x: expect.closeTo(500), y: expect.closeTo(400) });
  });

  test('with a UIRect it shifts the offsets, and the size stays', () => {
    const { engine, box, mouse } = setUp();
    const anchors = {
      anchorMin: { x: 0, y: 0 },
      anchorMax: { x: 0.5, y: 0 },
      pivot: { x: 0, y: 0 },
    };
    const a = box('a').set(Draggable).set(UIRect, anchors);
    mouse.down(10, 10);
    mouse.up(40, 30);
    engine.step();
    expect(boxOf(a)).toEqual([30, 20, 400, 100]);
    expect(a.get(UIRect)).toMatchObject({
      offsetMin: { x: 30, y: 20 },
      offsetMax: { x: 30, y: 20 },
    });
  });

  test('a disabled Draggable only clicks, and a second finger cannot take one over', () => {
    const { box, mouse, finger, take } = setUp();
    const a = box('a').set(Draggable, { enabled: false });
    mouse.down(10, 10);
    mouse.up(50, 50);
    expect(take('click', 'drag_start')).toEqual(['click a']);
    a.set(Draggable);
    const [first, second] = [finger(2), finger(3)];
    first.down(10, 10);
    second.down(50, 50);
    first.move(30, 10);
    second.move(90, 90);
    expect([take('drag_start').length, a.x, a.y]).toEqual([1, 20, 0]);
  });

  test('a handler that throws leaves no drag stuck', () => {
    const { engine, events, box, mouse } = setUp();
    const a = box('a').set(Draggable);
    let errors = 0;
    engine.on('error', () => errors++);
    for (const type of ['drag_start', 'drag_move', 'drag_end'] as const) {
      events.on(type, () => {
        throw new Error(type);
      });
    }
    mouse.down(10, 10);
    mouse.up(50, 10);
    mouse.move(90, 10);
    expect([errors, a.x, a.raised, a.has(DragState)]).toEqual([3, 40, false, false]);
  });
});

describe('dropping', () => {
  function start() {
    const world = setUp();
    const { engine, box, mouse } = world;
    const slot = engine.hud.add(new Entity({ name: 'slot', x: 200, width: 100, height: 100 }));
    slot.set(DropTarget, { accepts: ({ name }) => name === 'item' });
    box('picky', { x: 400 }).set(DropTarget, { accepts: () => false });
    const item = box('item').set(Draggable);
    box('icon', {}, {}, item);
    mouse.down(10, 10);
    const end = () => world.seen.find(({ type }) => type === 'drag_end');
    const takeDrops = () => world.take('drag_enter', 'drag_leave', 'drop');
    return { ...world, slot, item, end, takeDrops };
  }

  test('looks through the dragged subtree, for a target that accepts it', () => {
    const { mouse, seen, slot, item, end, takeDrops } = start();
    for (const x of [210, 220, 410, 250]) mouse.move(x, 10);
    mouse.up();
    expect(end()).toMatchObject({ entity: item, dropTarget: slot, cancelled: false });
    expect(seen.find(({ type }) => type === 'drop')).toMatchObject({ dragged: item });
    expect(takeDrops()).toEqual([
      'drag_enter slot',
      'drag_leave slot',
      'drag_enter slot',
      'drop slot',
    ]);
  });

  test('what lies in a slot counts as the slot, and what covers it does not', () => {
    const { box, mouse, slot, takeDrops } = start();
    box('resident', {}, {}, slot);
    box('cover', { x: 200, y: 50 });
    mouse.move(210, 10);
    mouse.up(210, 60);
    expect(takeDrops()).toEqual(['drag_enter slot', 'drag_leave slot']);
  });

  test.each(['cancel', 'destroy', 'hide'])('%s ends it with no drop', (how) => {
    const { engine, mouse, item, end, takeDrops } = start();
    mouse.move(210, 10);
    if (how === 'cancel') mouse.cancel();
    else if (how === 'destroy') item.destroy();
    else item.visible = false;
    engine.step();
    mouse.up();
    expect(end()).toMatchObject({ dropTarget: null, cancelled: true });
    expect(takeDrops()).toEqual(['drag_enter slot', 'drag_leave slot']);
  });
});
