import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createProjection } from '../../../src/world/tilemap/projection/index.js';

const between = (min: number, max: number) => fc.integer({ min, max });
const index = between(-12, 12);

const layouts = fc
  .record({
    orientation: fc.constantFrom('orthogonal', 'oblique', 'isometric', 'staggered', 'hexagonal'),
    renderOrder: fc.constantFrom('right-down', 'right-up', 'left-down', 'left-up'),
    infinite: fc.constant(true),
    columns: between(1, 9),
    rows: between(1, 9),
    tileWidth: between(12, 40),
    tileHeight: between(12, 40),
    hexSideLength: between(0, 12),
    staggerAxis: fc.constantFrom('x', 'y'),
    staggerIndex: fc.constantFrom('odd', 'even'),
    skew: fc.record({ x: between(-9, 9), y: between(-9, 9) }),
  })
  .map((layout) => ({
    ...layout,
    hexSideLength: layout.orientation === 'hexagonal' ? layout.hexSideLength : 0,
    skew: layout.orientation === 'oblique' ? layout.skew : { x: 0, y: 0 },
  }));

test('the center of a cell is in that cell', () => {
  fc.assert(
    fc.property(layouts, index, index, (layout, column, row) => {
      const projection = createProjection(layout);
      const { x, y } = projection.center(column, row);
      expect(projection.cellAt(x, y)).toEqual({ x: column, y: row });
    }),
    { numRuns: 1000 },
  );
});

test('columns of hexagons with an odd width and side are spaced as in the newest Tiled', () => {
  const [layout] = fc.sample(layouts, 1);
  const hexagons = { orientation: 'hexagonal', staggerAxis: 'x' } as const;
  const projection = createProjection({
    ...layout!,
    ...hexagons,
    tileWidth: 55,
    hexSideLength: 27,
  });
  expect(projection.left(10, 0)).toBe(410);
});

test('a walk visits once each cell that it must, in the order of a walk over all', () => {
  const cells = { x: -7, y: -4, width: 13, height: 11 };
  const start = between(-250, 200);
  fc.assert(
    fc.property(layouts, start, start, between(0, 200), (layout, left, top, size) => {
      const projection = createProjection(layout);
      const walk = (edges: Parameters<typeof projection.walk>[0]) => {
        const visited: [number, number][] = [];
        projection.walk(edges, cells, (column, row) => visited.push([column + 0, row + 0]));
        return visited;
      };
      const isWithin = ([column, row]: [number, number]) => {
        const x = projection.left(column, row) - left;
        const y = projection.top(column, row) - top;
        return x >= 0 && x <= size && y >= 0 && y <= size;
      };
      const all = walk({ left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 });
      expect([all.length, new Set(all.map(String)).size]).toEqual([143, 143]);
      const some = walk({ left, top, right: left + size, bottom: top + size });
      expect(some.filter(isWithin)).toEqual(all.filter(isWithin));
    }),
    { numRuns: 500 },
  );
});

test('the corners of the box around a hexagon belong to its neighbors', () => {
  const [layout] = fc.sample(layouts, 1);
  const { cellAt } = createProjection({
    ...layout!,
    orientation: 'hexagonal',
    tileWidth: 20,
    tileHeight: 24,
    hexSideLength: 12,
    staggerAxis: 'y',
    staggerIndex: 'odd',
  });
  // The lower right edge of cell 0, 0 runs from (20, 18) to (10, 24).
  expect(cellAt(15, 20.9)).toEqual({ x: 0, y: 0 });
  expect(cellAt(15, 21.1)).toEqual({ x: 0, y: 1 });
  expect(cellAt(1, 1)).toEqual({ x: -1, y: -1 });
});
