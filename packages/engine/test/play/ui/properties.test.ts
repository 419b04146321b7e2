import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Button,
  Column,
  Dialog,
  DragState,
  Draggable,
  DropTarget,
  Dropdown,
  Entity,
  Focusable,
  Interactable,
} from '../../../src/index.js';
import { ScrollView, Slider, TextInput, Toggle, UIInteraction } from '../../../src/index.js';
import type { InputChange, UIEvent } from '../../../src/index.js';
import { characterStarts, tidyEdit } from '../../../src/play/ui/widgets/editable-text.js';
import { setUp } from './setup.js';

const KEYS = [
  'Tab',
  'ShiftLeft',
  'Enter',
  'Space',
  'Escape',
  'ArrowUp',
  'ArrowDown',
  'ArrowRight',
  'PadSouth',
];
const coordinate = fc.nat(22).map((n) => n * 13 - 5);
const pointerMove = fc.record({
  action: fc.constantFrom('down', 'down', 'move', 'move', 'up', 'up', 'cancel'),
  id: fc.nat(2),
  x: coordinate,
  y: coordinate,
});
const keyMove = fc.record({ code: fc.constantFrom(...KEYS), down: fc.boolean() });
const gameMove = fc.record({
  change: fc.constantFrom('hide', 'disable', 'destroy', 'dialog'),
  index: fc.nat(9),
});
const moves = (...kinds: fc.Arbitrary<Move>[]) =>
  fc.array(fc.oneof(fc.constant('step' as const), ...kinds), { maxLength: 80, size: 'max' });

type ValueOf<A> = A extends fc.Arbitrary<infer T> ? T : never;
type Move = 'step' | ValueOf<typeof pointerMove | typeof keyMove | typeof gameMove>;

function createMenu() {
  const world = setUp();
  const { engine, box } = world;
  const widgets = [
    new Button('button'),
    new Slider('slider', { width: 120 }),
    new Dropdown('dropdown', { options: ['a', 'b', 'c'] }),
    new TextInput('text', { width: 120, value: 'hello' }),
    new Toggle('toggle'),
  ];
  const children = [new Column({ children: widgets })];
  const list = engine.hud.add(new ScrollView({ name: 'list', width: 140, height: 200, children }));
  const slot = box('slot', { x: 150, y: 150 }).set(DropTarget).set(Focusable);
  const item = box('item', { x: 150 }).set(Draggable);
  const glass = box('glass', { x: 50, y: 50 }, { blockRaycast: false }, item).set(Focusable);
  const dialog = new Dialog('dialog', {
    x: 20,
    y: 20,
    visible: false,
    children: [new Button('ok')],
  });
  return {
    ...world,
    dialog: engine.hud.add(dialog),
    entities: [...widgets, list, slot, item, glass, dialog],
  };
}

/** Plays the moves, and then lets go of everything. */
function play(menu: ReturnType<typeof createMenu>, played: Move[], afterStep = () => {}) {
  const { engine, entities, dialog } = menu;
  const queue = (move: ValueOf<typeof pointerMove>) =>
    engine.input.queue({ type: 'pointer', kind: move.id ? 'touch' : 'mouse', button: 0, ...move });
  for (const move of played) {
    if (move === 'step') {
      engine.step();
      afterStep();
    } else if ('action' in move) queue(move);
    else if ('code' in move) engine.input.setKey(move.code, move.down);
    else {
      const entity = entities[move.index]!;
      if (move.change === 'hide') entity.visible = !entity.visible;
      else if (move.change === 'destroy') entity.destroy();
      else if (move.change === 'dialog') dialog.open();
      else entity.get(Interactable)!.enabled = !entity.get(Interactable)!.enabled;
    }
  }
  for (const id of [0, 1, 2]) queue({ action: 'cancel', id, x: 0, y: 0 });
  for (const code of KEYS) engine.input.setKey(code, false);
  engine.step(3);
}

/** On each entity, and for each pointer, `begin` and one of `ends` take turns. Returns those open. */
function expectPairs(seen: UIEvent[], begin: string, ...ends: string[]) {
  const open: [Entity, unknown][] = [];
  for (const event of seen) {
    if (event.type !== begin && !ends.includes(event.type)) continue;
    const id = 'pointerId' in event && event.pointerId;
    const at = open.findIndex(([entity, other]) => entity === event.entity && other === id);
    expect(at < 0, `${event.type} on "${event.entity.name}"`).toBe(event.type === begin);
    if (at < 0) open.push([event.entity, id]);
    else open.splice(at, 1);
  }
  return open.map(([entity]) => entity);
}

test('whatever the player and the game do, nothing sticks, and what began ends once', () => {
  fc.assert(
    fc.property(moves(pointerMove, pointerMove, keyMove, gameMove), (played) => {
      const menu = createMenu();
      const { engine, seen, entities, ui } = menu;
      play(menu, played);
      expect(expectPairs(seen, 'hover_enter', 'hover_exit')).toEqual([]);
      expect(expectPairs(seen, 'drag_start', 'drag_end')).toEqual([]);
      expect(expectPairs(seen, 'drag_enter', 'drag_leave', 'drop')).toEqual([]);
      expect(expectPairs(seen, 'focus', 'blur').map(({ name }) => name)).toEqual(
        ui.focused ? [ui.focused.name] : [],
      );
      expect(engine.world.query(DragState).size).toBe(0);
      for (const entity of entities) {
        expect(Object.values(entity.get(UIInteraction) ?? {})).not.toContain(true);
        expect(entity.raised).toBe(entity === menu.dialog);
      }
    }),
    { numRuns: 300 },
  );
});

test('each press on a plain entity has one release, and at most one click', () => {
  fc.assert(
    fc.property(moves(pointerMove), (played) => {
      const menu = createMenu();
      play(menu, played);
      const seen = menu.seen.filter(({ entity }) =>
        ['slot', 'item', 'glass'].includes(entity.name),
      );
      expect(expectPairs(seen, 'press', 'release')).toEqual([]);
      const count = (type: string) => seen.filter((event) => event.type === type).length;
      expect(count('click')).toBeLessThanOrEqual(count('press'));
    }),
  );
});

test('at most one entity has the focus: a shown and enabled one, inside any open dialog', () => {
  fc.assert(
    fc.property(moves(keyMove, keyMove, pointerMove, gameMove), (played) => {
      const menu = createMenu();
      const { engine, ui, dialog } = menu;
      play(menu, played, () => {
        const flagged = [...engine.world.query(Focusable)].filter(([, { isFocused }]) => isFocused);
        expect(flagged.map(([{ name }]) => name)).toEqual(ui.focused ? [ui.focused.name] : []);
        if (!ui.focused) return;
        expect(ui.focused.visible && ui.focused.get(Interactable)!.enabled).toBe(true);
        expect(dialog.contains(ui.focused)).toBe(dialog.visible && !dialog.destroyed);
      });
    }),
    { numRuns: 200 },
  );
});

test("a run's input frames alone give the same events again", () => {
  fc.assert(
    fc.property(moves(pointerMove, keyMove), (played) => {
      const [first, second] = [createMenu(), createMenu()];
      const frames: InputChange[][] = [];
      first.engine.on('input', (frame) => frames.push(structuredClone(frame)));
      play(first, played);
      second.engine.on('input', (frame) => frame.push(...frames.shift()!));
      second.engine.step(frames.length);
      expect(second.take()).toEqual(first.take());
    }),
    { numRuns: 50 },
  );
});

test('a point is a hit exactly when it is in the box, through any two transforms', () => {
  const number = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const transform = fc.record({
    rotation: fc.oneof(fc.constant(0), number(-4, 4)),
    scaleX: fc.constantFrom(1, -1, 0.5),
    scaleY: fc.constantFrom(1, 1.2),
  });
  const local = fc.integer({ min: -20, max: 60 }).map((n) => n + 0.5);
  fc.assert(
    fc.property(transform, transform, local, local, (outer, inner, x, y) => {
      const { engine, ui, box } = setUp();
      const parent = engine.stage.add(new Entity({ x: 300, y: 250, ...outer }));
      const entity = box('a', { width: 40, height: 30, ...inner }, {}, parent);
      Object.assign(engine.camera, { x: 30, y: 50, zoom: 1.3 });
      const hit = ui.hitTest(engine.camera.toView(entity.toWorld({ x, y })));
      expect(!!hit).toBe(x > 0 && x < 40 && y > 0 && y < 30);
    }),
  );
});

test('an edit always fits its limit, with the selection between characters', () => {
  const text = fc
    .array(fc.constantFrom('a', ' ', '😀', '👍🏽', 'é', '\n'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, fc.nat(30), fc.nat(30), fc.nat(8), (value, anchor, head, limit) => {
      const edit = tidyEdit({ value, anchor, head }, limit);
      const starts = characterStarts(edit.value);
      const typed = characterStarts(value.replaceAll('\n', '')).length - 1;
      expect(starts.length - 1).toBe(Math.min(limit, typed));
      expect(starts).toEqual(expect.arrayContaining([edit.anchor, edit.head]));
    }),
  );
});
