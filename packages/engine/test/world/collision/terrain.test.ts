import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walker } from '../../../src/world/collision/index.js';
import type { Point } from '../../../src/core/geometry/index.js';
import { circle, roundedBox } from '../../../src/world/outline/index.js';
import { BUILDS, clearance, worldOfHills } from './terrain.js';

const RUNS = { seed: 14, numRuns: Number(process.env.RUNS ?? 150) };
const between = (min: number, max: number) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(min), max: Math.floor(max) }),
    fc.integer({ min: min * 997, max: max * 997 }).map((n) => n / 997),
  );

/** Hills between two long flats, somewhere in a large world. */
const hills = (steepest: number) =>
  fc
    .tuple(
      between(-20_000, 20_000),
      fc.array(fc.tuple(between(1, 40), between(-steepest, steepest)), {
        minLength: 5,
        maxLength: 25,
      }),
    )
    .map(([start, runs]) => {
      const surface: Point[] = [
        { x: start - 1e5, y: start },
        { x: start, y: start },
      ];
      for (const [run, slope] of [...runs, [1e5, 0] as const]) {
        const { x, y } = surface.at(-1)!;
        surface.push({ x: x + run, y: y + run * slope });
      }
      return surface;
    });

const movers = fc.record({
  kind: fc.constantFrom('box', 'circle', 'capsule'),
  width: between(2, 24),
  extra: between(0, 16),
});

function setUp(
  surface: Point[],
  build: (typeof BUILDS)[number],
  { kind, width, extra }: { kind: string; width: number; extra: number },
) {
  const world = worldOfHills(surface, build);
  const height = kind === 'circle' ? width : width + extra;
  const box = { x: surface[1]!.x - 30, y: surface[1]!.y - height, width, height };
  if (kind !== 'box') world.add(box, { shape: kind === 'circle' ? circle() : roundedBox(width) });
  const above = () => clearance(surface, box, kind === 'box' ? 0 : width / 2);
  return { world, box, above };
}

const builds = fc.constantFrom(...BUILDS);

test('a mover is never inside or through the ground, at any speed', () => {
  const speed = fc.oneof(between(-8, 8), between(-400, 400));
  const moves = fc.array(fc.tuple(speed, fc.oneof(speed, between(0, 1e5))), {
    minLength: 30,
    maxLength: 40,
  });
  const styles = fc.constantFrom('slide', 'bounce', 'stop', 'walk');
  // A mover may pass a one-way line from the side, where it is lower than the mover's top.
  const solid = fc.constantFrom(...BUILDS.filter((build) => build !== 'one-way'));
  fc.assert(
    fc.property(hills(6), solid, movers, styles, moves, (surface, build, mover, style, moves) => {
      const { world, box, above } = setUp(surface, build, mover);
      const shape = { box: undefined, circle: circle(), capsule: roundedBox(99) }[mover.kind];
      world.add(box, { shape, response: style === 'walk' ? 'slide' : style });
      const walk = style === 'walk' ? walker() : undefined;
      for (const [dx, dy] of moves) {
        const contacts = world.move(box, dx, dy, { walk });
        if (Math.abs(box.x - surface[1]!.x) > 5e4) return;
        if (above() < -1e-7) expect.fail(`${above()} inside after ${dx}, ${dy}`);
        if (contacts.some(({ type }) => type === 'overlap')) expect.fail('It began inside');
      }
    }),
    RUNS,
  );
});

test('a walker crosses open ground at its own speed, on the ground all the way, and stands still', () => {
  fc.assert(
    fc.property(
      hills(1),
      builds,
      movers,
      between(1, 30),
      between(0, 4),
      (surface, build, mover, speed, stepHeight) => {
        const { world, box, above } = setUp(surface, build, mover);
        const walk = walker({ maxSlope: Math.PI / 4 + 1e-4, stepHeight, snap: 0 });
        const steps = Math.min(150, Math.ceil((surface.at(-2)!.x + 10 - box.x) / speed));
        for (let i = 0; i < steps * 2; i++) {
          const dx = i % 7 === 6 ? 0 : i < steps ? speed : -speed;
          const { x, y } = box;
          const contacts = world.move(box, dx, 0.4, { walk });
          if (Math.abs(box.x - x - dx) > 1e-9)
            expect.fail(`Went ${box.x - x} of ${dx} in step ${i}`);
          if (dx === 0 && box.y !== y) expect.fail(`Crept in step ${i}`);
          if (Math.abs(above()) > 1e-7) expect.fail(`${above()} above the ground in step ${i}`);
          if (!world.touching(box, 'bottom')) expect.fail(`Not touching in step ${i}`);
          const sides = new Set(contacts.map(({ side }) => side));
          if ([...sides].join() !== 'bottom') expect.fail(`Met ${[...sides].join()} in step ${i}`);
        }
      },
    ),
    RUNS,
  );
});

test('a walker that is dropped anywhere comes to stand, and can jump', () => {
  fc.assert(
    fc.property(
      hills(6),
      builds,
      movers,
      between(0, 200),
      between(-2, 2),
      (surface, build, mover, x, dx) => {
        const { world, box, above } = setUp(surface, build, mover);
        const walk = walker();
        box.x += x;
        box.y -= above() < 0 ? 10 - above() : 10;
        for (let i = 0; i < 3000 && !world.touching(box, 'bottom'); i++)
          world.move(box, dx, 5, { walk });
        expect(world.touching(box, 'bottom')).toBeDefined();
        expect(above()).toBeGreaterThan(-1e-7);
        const { y } = box;
        world.move(box, 0, -6, { walk });
        expect(box.y).toBeCloseTo(y - 6, 7);
      },
    ),
    RUNS,
  );
});

test('a mover that starts a little inside the ground gets out on top', () => {
  const filled = fc.constantFrom('polygon', 'columns', 'source');
  fc.assert(
    fc.property(hills(1), filled, movers, between(0, 200), (surface, build, mover, x) => {
      const { world, box, above } = setUp(surface, build, mover);
      box.x += x;
      box.y += above() + box.width / 3;
      const start = { ...box };
      expect(world.move(box, 0, 0)[0]?.type).toBe('overlap');
      expect(above()).toBeGreaterThan(-1e-7);
      expect(Math.hypot(box.x - start.x, box.y - start.y)).toBeLessThan(box.width / 3 + 1e-6);
    }),
    RUNS,
  );
});
