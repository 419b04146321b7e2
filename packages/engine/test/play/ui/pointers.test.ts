import { describe, expect, test } from 'vitest';
import { Entity, Interactable, UIInteraction, makeInteractable } from '../../../src/index.js';
import { setUp } from './setup.js';

describe('components', () => {
  test('makeInteractable adds the defaults, and leaves an existing component alone', () => {
    const { engine, box } = setUp();
    const plain = engine.hud.add(new Entity());
    const disabled = box('off', {}, { enabled: false });
    for (const entity of [plain, disabled]) makeInteractable(engine.world, entity);
    engine.step();
    expect(plain.get(Interactable)).toEqual({
      enabled: true,
      blockRaycast: true,
      raycastTarget: true,
    });
    expect(disabled.get(Interactable)!.enabled).toBe(false);
    expect(Object.values(disabled.get(UIInteraction)!)).toEqual([false, false, false, false]);
  });

  test('justPressed and justReleased last for one step', () => {
    const { engine, box, mouse, watch } = setUp();
    const a = box('a');
    const states = watch(() =>
      Object.entries(a.get(UIInteraction)!)
        .flatMap(([key, on]) => (on ? [key] : []))
        .join(' '),
    );
    mouse.move(10, 10);
    mouse.down();
    engine.step();
    mouse.up();
    mouse.move(200, 10);
    expect(states).toEqual([
      'hovered',
      'hovered pressed justPressed',
      'hovered pressed',
      'hovered justReleased',
      '',
    ]);
  });
});

describe('press, release and click', () => {
  test('a down and up within one step gives all three, with the pointer', () => {
    const { engine, box, mouse, seen, take } = setUp();
    const a = box('a');
    mouse.queue('down', 10, 20);
    mouse.queue('up');
    engine.step();
    expect(seen.at(-1)).toMatchObject({
      entity: a,
      target: a,
      currentTarget: a,
      pointerId: 1,
      pointerKind: 'mouse',
      x: 10,
      y: 20,
    });
    expect(take()).toEqual(['press a', 'release a', 'click a']);
  });

  test('the release goes to what was pressed, and elsewhere it is no click', () => {
    const { box, mouse, take } = setUp();
    box('a');
    box('b', { x: 100 });
    mouse.down(10, 10);
    mouse.up(110, 10);
    expect(take()).toEqual(['press a', 'release a']);
    mouse.down(10, 10);
    mouse.move(110, 10);
    mouse.up(90, 10);
    expect(take('click')).toEqual(['click a']);
  });

  test('a cancel releases without a click, and other buttons do nothing', () => {
    const { engine, box, mouse, seen, take } = setUp();
    box('a');
    mouse.down(10, 10);
    mouse.cancel();
    expect(seen.find(({ type }) => type === 'release')).toMatchObject({ cancelled: true });
    mouse.queue('down', 10, 10, 2);
    mouse.queue('up', 10, 10, 2);
    engine.step();
    expect(take()).toEqual(['press a', 'release a']);
  });

  test('each finger is tracked on its own', () => {
    const { box, finger, take } = setUp();
    const a = box('a');
    box('b', { x: 100 });
    const [first, second, third] = [finger(2), finger(3), finger(4)];
    first.down(10, 10);
    second.click(110, 10);
    third.click(20, 20);
    expect(a.get(UIInteraction)).toMatchObject({ pressed: true, hovered: true });
    first.up();
    expect(take('click')).toEqual(['click b', 'click a', 'click a']);
    expect(a.get(UIInteraction)).toMatchObject({ pressed: false, hovered: false });
  });

  test('what is disabled or hidden during a press does not click or stay pressed', () => {
    const { engine, box, mouse, take } = setUp();
    const [a, b] = [box('a'), box('b', { x: 100 })];
    mouse.down(10, 10);
    a.get(Interactable)!.enabled = false;
    engine.step();
    expect(a.get(UIInteraction)!.pressed).toBe(false);
    mouse.up();
    mouse.down(110, 10);
    b.visible = false;
    mouse.up();
    expect(take()).toEqual(['press a', 'press b', 'release b']);
  });

  test('a press that a blocking entity took does not reach the game', () => {
    const { engine, box, mouse, watch } = setUp();
    box('solid');
    box('off', { x: 100 }, { enabled: false });
    box('glass', { x: 200 }, { blockRaycast: false });
    const { pointer } = engine.input;
    const felt = watch(() => pointer.wasPressed() || pointer.isPressed() || pointer.wasReleased());
    for (const x of [10, 110, 210, 310]) mouse.click(x, 10);
    expect(felt).toEqual([false, false, false, false, true, true, true, true]);
  });

  test('a click on a dialog that closes on it does not reach the world object behind', () => {
    const { engine, events, box, mouse, take } = setUp();
    box('chest', {}, {}, engine.stage);
    for (const type of ['click', 'press'] as const) {
      const dialog = box('dialog');
      events.on(dialog, type, () => dialog.destroy());
      mouse.click(10, 10);
      engine.step(2);
      expect(take().filter((event) => event.endsWith('chest'))).toEqual([]);
    }
  });

  test('it all goes on while the game is paused', () => {
    const { engine, box, mouse, take } = setUp();
    box('a');
    engine.pause();
    mouse.click(10, 10);
    expect(take('click')).toEqual(['click a']);
  });
});

describe('hover', () => {
  test('a lifted finger and a mouse off the canvas hover nothing', () => {
    const { box, mouse, finger, take } = setUp();
    box('a', { x: -50 });
    const cycle = ['hover_enter a', 'hover_exit a'];
    finger().click(10, 10);
    expect(take('hover_enter', 'hover_exit')).toEqual(cycle);
    mouse.move(10, 10);
    mouse.leave();
    expect(take('hover_enter', 'hover_exit')).toEqual(cycle);
    mouse.down(10, 10);
    mouse.move(-10, 10);
    expect(take('hover_enter', 'hover_exit')).toEqual(cycle);
  });

  test('it follows what moves under a still mouse, and does not bubble', () => {
    const { engine, box, mouse, take } = setUp();
    const child = box('child', { x: 200 }, {}, box('parent', { y: 0, width: 1 }));
    mouse.move(50, 50);
    child.x = 0;
    engine.step();
    child.x = 200;
    engine.step();
    expect(take('hover_enter', 'hover_exit')).toEqual(['hover_enter child', 'hover_exit child']);
  });
});

describe('the hit test', () => {
  test('goes in the reverse of draw order', () => {
    const { engine, ui, box } = setUp();
    const top = () => ui.hitTest({ x: 10, y: 10 })?.name;
    const low = box('stage', {}, {}, engine.stage);
    expect(top()).toBe('stage');
    engine.start({ enter: ({ hud }) => void box('scene', {}, {}, hud) });
    expect(top()).toBe('scene');
    const first = box('first');
    box('second');
    expect(top()).toBe('second');
    first.depth = 1;
    expect(top()).toBe('first');
    box('child', {}, {}, first);
    expect(top()).toBe('child');
    low.raised = true;
    expect(top()).toBe('stage');
  });

  test('goes through rotation, scale and the camera, which leaves the HUD alone', () => {
    const { engine, ui, box } = setUp();
    const parent = engine.stage.add(new Entity({ x: 1000, y: 1000, scaleX: 2, scaleY: 2 }));
    const bar = box('bar', { width: 100, height: 10, rotation: Math.PI / 2 }, {}, parent);
    const badge = box('badge', { x: 700 });
    Object.assign(engine.camera, { x: 1000, y: 900, zoom: 2 });
    // The bar stands upright, from (1090, 910) to (1110, 1110) in the world.
    expect(ui.hitTest({ x: 200, y: 30 })).toBe(bar);
    expect(ui.hitTest({ x: 200, y: 410 })).toBe(bar);
    expect(ui.hitTest({ x: 100, y: 220 })).toBeNull();
    expect(ui.hitTest({ x: 710, y: 10 })).toBe(badge);
    bar.scaleX = 0;
    expect(ui.hitTest({ x: 200, y: 220 })).toBeNull();
  });

  test('skips what is hidden, frozen, clipped away or no raycast target', () => {
    const { engine, ui, box } = setUp();
    const back = box('back');
    for (const options of [
      { visible: false },
      { frozen: true },
      { clip: true, width: 5, height: 5 },
    ])
      box('skipped', {}, {}, engine.hud.add(new Entity(options)));
    box('hidden', { visible: false });
    box('ghost', {}, { raycastTarget: false });
    expect(ui.hitTest({ x: 10, y: 10 })).toBe(back);
  });

  test('boxes that touch share no pixel', () => {
    const { ui, box } = setUp();
    const right = box('right', { x: 100 });
    box('left');
    expect(ui.hitTest({ x: 100, y: 0 })).toBe(right);
  });

  test('a hit that does not block shares its events, and a disabled one blocks in silence', () => {
    const { box, mouse, take } = setUp();
    box('far');
    const near = box('near');
    box('glass', {}, { blockRaycast: false });
    mouse.click(10, 10);
    expect(take('click')).toEqual(['click glass', 'click near']);
    near.get(Interactable)!.enabled = false;
    mouse.click(10, 10);
    expect(take()).toEqual(['press glass', 'release glass', 'click glass']);
  });
});
