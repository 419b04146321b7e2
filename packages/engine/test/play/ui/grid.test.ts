import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button, Column, Entity, Grid, Row, Slider, UIRect, hitTestRectangle } from 'waggle-engine';
import type { GridOptions } from 'waggle-engine';
import { boxOf, setUp } from './setup.js';

const box = (width: number, height: number) => new Entity({ width, height });

/** Buttons 0 to 7 in three columns, and one more that lies below the grid. */
function keypad(options: GridOptions = {}) {
  const game = setUp();
  const keys = Array.from({ length: 8 }, (_, i) => new Button(String(i)));
  const grid = new Grid({ columns: 3, children: keys, ...options });
  game.engine.hud.add(new Column({ children: [grid, new Button('Done')] }));
  keys[0]!.focus();
  const walk = (...codes: string[]) =>
    codes.map((code) => (game.press(code), game.ui.focused!.name)).join(' ');
  return { ...game, keys, grid, walk };
}

test('a column is as wide as its widest child, and a row as tall as its tallest', () => {
  const children = [box(10, 10), box(30, 20), box(20, 6)];
  const grid = new Grid({ columns: 2, gap: 4, rowGap: 2, padding: 1, align: 'end', children });
  expect(boxOf(grid)).toEqual([0, 0, 56, 30]);
  expect(children.map(boxOf)).toEqual([
    [11, 6, 10, 10],
    [25, 1, 30, 20],
    [1, 23, 20, 6],
  ]);
});

test('as many columns as fit follow the view, wider and narrower, and widgets stretch', () => {
  const { engine } = setUp();
  const cells = Array.from({ length: 12 }, () => new Slider('Cell'));
  const grid = engine.hud.add(new Grid({ children: cells }));
  grid.set(UIRect, { anchorMin: { x: 0, y: 0.5 }, anchorMax: { x: 1, y: 0.5 } });
  const firstRow = (width: number) => {
    engine.dispatch({ type: 'resize', width, height: 600 });
    return cells.filter(({ y }) => !y).map((cell) => cell.width);
  };
  expect(firstRow(710)).toEqual([230, 230, 230]);
  expect(firstRow(300)).toEqual([300]);
  expect(firstRow(450)).toEqual([220, 220]);
  expect(grid.height).toBe(6 * 44 + 5 * 10);
});

test('shown children never overlap, and lie inside it', () => {
  const child = fc.tuple(
    fc.integer({ min: 1, max: 50 }),
    fc.integer({ min: 1, max: 50 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(child), fc.integer({ min: 1, max: 5 }), (sizes, columns) => {
      const children = sizes.map(
        ([width, height, visible]) => new Entity({ width, height, visible }),
      );
      const grid = new Grid({ columns, gap: 1, align: 'center', children });
      const shown = children.filter(({ visible }) => visible);
      for (const one of shown) {
        expect(shown.filter((other) => hitTestRectangle(one, other))).toEqual([one]);
        expect(
          Math.min(one.x, one.y, grid.width - one.x - one.width, grid.height - one.y - one.height),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});

test('the focus keeps to its row or column, finds a short last row, and leaves at an edge', () => {
  const { walk } = keypad();
  expect(walk('ArrowRight', 'PadRight', 'ArrowRight', 'PadDown', 'ArrowDown')).toBe('1 2 2 5 7');
  expect(walk('ArrowRight', 'ArrowDown')).toBe('7 Done');
});

test('it passes over what is disabled, follows what is hidden, and can go round', () => {
  const { walk, keys } = keypad({ wrapsFocus: true });
  keys[3]!.enabled = false;
  expect(walk('ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowUp')).toBe('6 0 2 5');
  keys[1]!.visible = false;
  expect(walk('ArrowUp')).toBe('2');
});

test('a cell with several stops is crossed before the next', () => {
  const { walk, grid } = keypad();
  const pair = [new Button('a'), new Button('b')];
  grid.add(new Row({ children: pair }));
  pair[1]!.focus();
  expect(walk('ArrowLeft', 'ArrowLeft', 'ArrowRight')).toBe('a 7 a');
});

test.each([0, 1.5, '3', Infinity])('refuses %j columns', (columns) => {
  expect(() => new Grid({ columns: columns as number })).toThrow(/columns must be 'auto', or/);
});
