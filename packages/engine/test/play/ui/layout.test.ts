import { describe, expect, test } from 'vitest';
import {
  Button,
  ColorTransition,
  Column,
  Entity,
  Interactable,
  Label,
  Panel,
  RectangleShape,
  Row,
  UIRect,
} from '../../../src/index.js';
import { boxOf, setUp } from './setup.js';

const block = (width: number, height: number) => new Entity({ width, height });

describe('UIRect', () => {
  test('equal anchors place a box, and unequal ones stretch it, as the view changes', () => {
    const { engine } = setUp();
    // The child comes first in the query, so it has to be laid out again after its parent.
    const bar = engine.hud.add(new Entity());
    const corner = { x: 1, y: 1 };
    const badge = bar.add(new Entity()).set(UIRect, {
      anchorMin: corner,
      anchorMax: corner,
      pivot: corner,
      offsetMin: { x: -5, y: -5 },
      size: { x: 20, y: 10 },
    });
    bar.set(UIRect, {
      anchorMin: { x: 0, y: 0 },
      anchorMax: { x: 1, y: 0.1 },
      offsetMin: { x: 10, y: 10 },
      offsetMax: { x: -10, y: 0 },
    });
    engine.step();
    expect([boxOf(bar), boxOf(badge)]).toEqual([
      [10, 10, 780, 50],
      [755, 35, 20, 10],
    ]);
    engine.dispatch({ type: 'resize', width: 400, height: 1000 });
    expect([boxOf(bar), boxOf(badge)]).toEqual([
      [10, 10, 380, 90],
      [355, 75, 20, 10],
    ]);
  });

  test('by default it centers an entity of its own size, before the first hit test', () => {
    const { box, mouse, take } = setUp();
    const a = box('a').set(UIRect);
    mouse.down(400, 300);
    expect([boxOf(a), take()]).toEqual([[350, 250, 100, 100], ['press a']]);
  });

  test.each([
    [{ size: [20, 20] }, 'UIRect.size of "menu" must be a point { x, y }, but got an array of 2'],
    [{ pivot: null }, 'UIRect.pivot of "menu" must be a point { x, y }, but got null'],
    [{ size: { width: 20, height: 20 } }, 'whose x must be a number, but got undefined'],
    [{ offsetMax: { x: 0, y: Infinity } }, 'whose y must be a number, but got Infinity'],
  ])('a field that is no point is named: %j', (fields, message) => {
    const { engine, box } = setUp();
    box('menu').set(UIRect, fields as never);
    expect(() => engine.step()).toThrow(message);
  });

  test('the HUD keeps clear of a notch, unless told not to', () => {
    const { engine, box } = setUp();
    const filling = { anchorMin: { x: 0, y: 0 }, anchorMax: { x: 1, y: 1 } };
    const safe = box('safe').set(UIRect, filling);
    const inner = box('inner', {}, {}, safe).set(UIRect, filling);
    const backdrop = box('backdrop').set(UIRect, { ...filling, safeArea: false });
    const safeArea = { x: 40, y: 10, width: 760, height: 570 };
    engine.dispatch({ type: 'resize', width: 800, height: 600, safeArea });
    expect([safe, inner, backdrop].map(boxOf)).toEqual([
      [40, 10, 760, 570],
      [0, 0, 760, 570],
      [0, 0, 800, 600],
    ]);
  });
});

describe('stacks', () => {
  test('a row has gap, padding and alignment, and follows its content', () => {
    const { engine } = setUp();
    const [a, b, c] = [block(10, 20), block(30, 40), block(5, 10)];
    const row = engine.hud.add(new Row({ gap: 4, padding: 3, children: [a, b] }));
    expect([row, a, b].map(boxOf)).toEqual([
      [0, 0, 50, 46],
      [3, 13, 10, 20],
      [17, 3, 30, 40],
    ]);
    b.visible = false;
    row.add(c);
    row.align = 'end';
    engine.step();
    expect([row, c].map(boxOf)).toEqual([
      [0, 0, 25, 26],
      [17, 13, 5, 10],
    ]);
  });

  test.each([
    ['start', [0, 10]],
    ['center', [40, 50]],
    ['end', [80, 90]],
    ['space-between', [0, 90]],
  ] as const)('justify %s', (justify, positions) => {
    const children = [block(10, 10), block(10, 10)];
    setUp().engine.hud.add(new Column({ height: 100, gap: 0, justify, children }));
    expect(children.map(({ y }) => y)).toEqual(positions);
  });

  test('a column stretches widgets, and shrinks again with their labels', () => {
    const { engine } = setUp();
    const [short, long, fixed] = [
      new Button('A'),
      new Button('A long label'),
      new Button('B', { width: 30 }),
    ];
    const panel = new Panel({ children: [new Column({ children: [short, long, fixed] })] });
    engine.hud.add(panel).set(UIRect);
    const own = new Button('A').width;
    engine.step();
    expect([short.width, fixed.width, panel.width]).toEqual([long.width, 30, long.width + 32]);
    long.label = 'B';
    engine.step();
    expect([short.width, panel.width, panel.centerX]).toEqual([own, own + 32, 400]);
  });

  test('bad options are named', () => {
    expect(() => new Row({ align: 'middle' as never })).toThrow(/align must be one of start/);
    expect(() => new Row({ gap: NaN })).toThrow(/gap/);
    const image = { width: 8, height: 8 } as ImageBitmap;
    expect(() => new Panel({ art: { image, border: 4 } })).toThrow(/leaving a middle in 8 × 8/);
  });
});

describe('looks', () => {
  test("the theme resizes one engine's widgets, and a label wraps", () => {
    const [{ engine, ui }, other] = [setUp(), setUp()];
    const button = engine.hud.add(new Button('Go'));
    const label = engine.hud.add(new Label('one two three', { maxWidth: 50 }));
    Object.assign(ui.theme, { font: '16px serif', controlHeight: 30, padding: 5 });
    engine.step();
    expect([boxOf(button), boxOf(label)]).toEqual([
      [0, 0, 28, 30],
      [0, 0, 45, 60],
    ]);
    expect(other.ui.theme.controlHeight).toBe(44);
  });

  test('a ColorTransition colors a shape by its state', () => {
    const { engine, mouse, watch } = setUp();
    const colors = {
      normalColor: 'white',
      hoveredColor: 'yellow',
      pressedColor: 'red',
      disabledColor: 'gray',
    };
    const shape = engine.hud.add(new RectangleShape({ width: 50, height: 50 }));
    shape.set(Interactable).set(ColorTransition, colors);
    engine.step();
    const fills = watch(() => shape.fill);
    mouse.move(10, 10);
    mouse.down();
    shape.get(Interactable)!.enabled = false;
    engine.step(2);
    expect(fills).toEqual(Object.values(colors));
  });
});
