import { describe, expect, test, vi } from 'vitest';
import {
  Button,
  Engine,
  Entity,
  Focusable,
  GetWorld,
  Res,
  Toggle,
  UIEvents,
  UIInteraction,
  UIPlugin,
} from '../../../src/index.js';
import { defineSystem, findEntityByName } from '../../../src/index.js';
import { setUp } from './setup.js';

describe('bubbling', () => {
  function nest() {
    const world = setUp();
    const { box } = world;
    const wall = box('wall', {}, {}, box('outside'));
    const off = box('off', {}, { enabled: false }, wall);
    const glass = box('glass', {}, { blockRaycast: false }, off.add(new Entity()));
    return { ...world, glass, target: box('target', {}, {}, glass) };
  }

  test('goes through enabled ancestors, as far as one that blocks', () => {
    const { mouse, events, seen, target, take } = nest();
    const global = vi.fn();
    events.on('click', global);
    mouse.click(10, 10);
    const clicks = seen.filter(({ type }) => type === 'click');
    expect(
      clicks.every((event) => event.target === target && event.currentTarget === event.entity),
    ).toBe(true);
    expect(take('click')).toEqual(['click target', 'click glass', 'click wall']);
    expect(global).toHaveBeenCalledTimes(3);
  });

  test('stopPropagation ends it after that entity', () => {
    const { mouse, events, glass, take } = nest();
    events.on(glass, 'click', (event) => event.stopPropagation());
    mouse.click(10, 10);
    expect(take('click')).toEqual(['click target', 'click glass']);
  });

  test('an ancestor that is also hit gets one press', () => {
    const { box, mouse, take } = setUp();
    box('child', {}, { blockRaycast: false }, box('parent'));
    mouse.click(10, 10);
    expect(take('press', 'click')).toEqual([
      'press child',
      'press parent',
      'click child',
      'click parent',
    ]);
  });
});

describe('UIEvents', () => {
  test('a startup system finds a widget by name, and listens', () => {
    const { engine, mouse } = setUp();
    const startGame = vi.fn();
    const play = engine.hud.add(new Button('Play'));
    engine.addStartupSystem(
      defineSystem([Res(UIEvents), GetWorld()], (events, world) => {
        events.on(findEntityByName(world, 'Play')!, 'click', startGame);
      }),
    );
    mouse.clickOn(play);
    expect(startGame).toHaveBeenCalledOnce();
  });

  test('query and hasEvent hold one step, and drain empties them', () => {
    const { engine, events, box, mouse, watch } = setUp();
    const a = box('a');
    const before = watch(() => [events.query('click').length, events.hasEvent(a, 'press')]);
    const after: number[] = [];
    engine.start({ update: () => void after.push(events.query('click').length) });
    mouse.click(10, 10);
    engine.step();
    expect(before).toEqual([
      [0, true],
      [1, false],
      [0, false],
    ]);
    expect(after).toEqual([0, 0, 0]);
  });

  test('a scene sees each event once, also one raised after the widgets ran', () => {
    const engine = Engine.headless();
    const [ui, events] = [engine.use(UIPlugin), engine.resource(UIEvents)];
    const a = engine.hud.add(new Entity()).set(Focusable);
    const counts: number[] = [];
    engine.start({
      update() {
        if (engine.time.step === 1) ui.focus(a);
        counts.push(events.query('focus').length);
      },
    });
    engine.step(3);
    expect(counts).toEqual([0, 1, 0]);
  });

  test('drain starves neither handlers nor widgets', () => {
    const { engine, events, mouse } = setUp();
    engine.addSystem(
      defineSystem([], () => void events.drain()),
      { phase: 'PreUpdate' },
    );
    const toggle = engine.hud.add(new Toggle('Music'));
    const onChange = vi.fn();
    toggle.on('change', onChange);
    mouse.clickOn(toggle);
    expect([toggle.checked, onChange.mock.calls.length]).toEqual([true, 1]);
  });

  test('entity handlers run before global ones, until removed, aborted or destroyed', () => {
    const { events, box, mouse } = setUp();
    const a = box('a');
    const calls: string[] = [];
    const controller = new AbortController();
    events.on('click', () => calls.push('global'), { signal: controller.signal });
    const off = events.on(a, 'click', () => calls.push('entity'));
    mouse.click(10, 10);
    off();
    controller.abort();
    events.on(a, 'click', () => (calls.push('last'), a.destroy()));
    events.on(a, 'click', () => calls.push('too late'));
    mouse.click(10, 10);
    expect(calls).toEqual(['entity', 'global', 'last']);
  });

  test('a handler that throws is reported, and stops nothing', () => {
    const { engine, events, box, mouse, take } = setUp();
    const a = box('a');
    const errors: unknown[] = [];
    engine.on('error', (error) => errors.push(error));
    for (const type of ['press', 'release'] as const) {
      events.on(a, type, () => {
        throw new Error(type);
      });
    }
    mouse.click(10, 10);
    expect(errors).toEqual([new Error('press'), new Error('release')]);
    expect(take()).toEqual(['press a', 'release a', 'click a']);
    expect(a.get(UIInteraction)!.pressed).toBe(false);
  });

  test('handlers that pass the focus back and forth do not hang the step', () => {
    const { engine, ui, events, box, seen } = setUp();
    const [a, b] = [box('a').set(Focusable), box('b').set(Focusable)];
    events.on('focus', ({ entity }) => ui.focus(entity === a ? b : a));
    ui.focus(a);
    engine.step();
    expect(seen.length).toBeLessThan(1000);
  });

  test('mistakes are named', () => {
    const { events, ui, box } = setUp();
    expect(() => events.on('clik' as 'click', () => {})).toThrow(/one of press, .*"clik"/);
    expect(() => events.on(undefined as never, 'click', () => {})).toThrow(/an Entity/);
    expect(() => events.on('click', undefined as never)).toThrow(/a function/);
    expect(() => ui.focus(box('plain'))).toThrow(/Focusable/);
  });
});
