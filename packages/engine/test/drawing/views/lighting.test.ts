import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CollisionWorld, Engine, Light, Lighting, Matrix } from '../../../src/index.js';
import { lampsOf } from '../../../src/world/lighting/light.js';
import { Shadows } from '../../../src/world/lighting/shadows.js';

const whole = (min: number, max: number) => fc.integer({ min, max });

function isInShadow({ polygons: { points, count, corners } }: Shadows, x: number, y: number) {
  const isInside = (polygon: number) =>
    Array.from({ length: corners }, (_, i) => i).every((i) => {
      const [from, to] = [i, (i + 1) % corners].map((corner) => (polygon * corners + corner) * 2);
      const [fromX, fromY] = [points[from!]!, points[from! + 1]!];
      return (points[to!]! - fromX) * (y - fromY) - (points[to! + 1]! - fromY) * (x - fromX) >= 0;
    });
  return Array.from({ length: count }, (_, i) => i).some(isInside);
}

test('a point is in shadow just when a solid stands between it and the light', () => {
  const boxes = fc.record({
    x: whole(-300, 90),
    y: whole(-300, 90),
    width: whole(1, 600),
    height: whole(1, 600),
  });
  fc.assert(
    fc.property(boxes, whole(-70, 69), whole(-70, 69), (box, column, row) => {
      // Off the grid, so that no ray grazes a corner.
      const [x, y] = [column + Math.SQRT1_2, row + 1 / Math.PI];
      const span = (start: number, size: number, to: number) =>
        [start / to, (start + size) / to].sort((a, b) => a - b);
      const [across, down] = [span(box.x, box.width, x), span(box.y, box.height, y)];
      const [enters, leaves] = [Math.max(across[0]!, down[0]!), Math.min(across[1]!, down[1]!)];
      const world = new CollisionWorld();
      world.add(box);
      const shadows = new Shadows();
      Object.assign(shadows.reach, { x: -100, y: -100, width: 200, height: 200 });
      shadows.cast(world, new Matrix());
      expect(isInShadow(shadows, x, y)).toBe(enters > 0 && enters < 1 && enters < leaves);
    }),
    { numRuns: 500 },
  );
});

test('an engine knows just the lights that are on its stages', () => {
  const engine = Engine.headless();
  const lights = ['a', 'b', 'c', 'd'].map((name) => engine.stage.add(new Light({ name })));
  lights[0]!.destroy();
  engine.hud.add(lights[3]!);
  lights[1]!.detach();
  engine.stage.add(lights[1]!);
  expect(
    lampsOf(engine)
      .map(({ light }) => light.name)
      .sort(),
  ).toEqual(['b', 'c']);
});

test('bad options are named', () => {
  expect(() => new Light({ radius: -1 })).toThrow(/radius must be/);
  expect(() => new Light({ color: 0xff0000 as never })).toThrow(/color must be a CSS color/);
  expect(() => new Lighting({ world: Engine.headless().world as never })).toThrow(
    /a CollisionWorld/,
  );
});
