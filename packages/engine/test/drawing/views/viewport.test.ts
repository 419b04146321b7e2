import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entitiesUnder } from '../../../src/drawing/views/seams.js';
import {
  Composite,
  Draggable,
  Engine,
  Entity,
  Interactable,
  Tester,
  UIPlugin,
  Viewport,
  circle,
  fromView,
  snapshot,
  toView,
} from '../../../src/index.js';
import { checksumOf } from '../../../src/time/replay/checksum.js';

function splitScreen() {
  const engine = Engine.headless({ width: 210, height: 100 });
  const ui = engine.use(UIPlugin);
  const half = (x: number) =>
    engine.hud.add(new Viewport({ x, width: 100, height: 100, replacesMainView: true }));
  const [left, right] = [half(0), half(110)];
  right.camera.teleport(1000, 500);
  right.camera.zoom = 2;
  const add = (name: string, x: number, y: number, parent = engine.stage) =>
    parent.add(new Entity({ name, x, y, width: 10, height: 10 })).set(Interactable);
  const hit = (x: number, y: number) => ui.hitTest({ x, y })?.name;
  const point = (action: 'move' | 'down' | 'up', x: number, y: number) => {
    engine.input.queue({ type: 'pointer', action, id: 1, kind: 'mouse', x, y, button: 0 });
    engine.step();
    const { worldX, worldY } = engine.input.pointer;
    return [worldX, worldY];
  };
  return { engine, left, right, add, hit, point };
}

describe("a viewport's camera", () => {
  test("follows, stays in bounds and shakes as the engine's does", () => {
    const { engine, left } = splitScreen();
    left.width = 210;
    const hero = engine.stage.add(new Entity({ x: 300, update: () => (hero.x += 7) }));
    for (const { camera } of [engine, left]) {
      camera.bounds = { x: 0, y: 0, width: 600, height: 600 };
      camera.follow(hero, { smoothing: 0.2 });
    }
    for (let i = 0; i < 60; i++) {
      engine.step();
      expect([left.camera.x, left.camera.y]).toEqual([engine.camera.x, engine.camera.y]);
    }
    expect(left.camera.x).toBe(390);
  });

  test.each(['x', 'y', 'zoom', 'rotation'] as const)('has its %s in the checksum', (key) => {
    const { engine, left } = splitScreen();
    const before = checksumOf(engine);
    left.camera[key] += 1;
    expect(checksumOf(engine)).not.toEqual(before);
  });

  test('stops when the viewport leaves the engine', () => {
    const { engine, left, add } = splitScreen();
    const hero = add('hero', 45, 45);
    left.camera.follow(hero);
    left.detach();
    hero.x += 100;
    engine.step();
    expect(left.camera.x).toBe(0);
  });
});

describe('a pointer', () => {
  test('has its world position by the viewport under it, or else the nearest', () => {
    const { left, right, point } = splitScreen();
    expect(point('move', 20, 30)).toEqual([20, 30]);
    expect(point('move', 130, 30)).toEqual([1010, 515]);
    expect(point('move', 108, 30)).toEqual([999, 515]);
    left.destroy();
    right.visible = false;
    expect(point('move', 130, 30)).toEqual([130, 30]);
  });

  test('hits only what the view under it shows', () => {
    const { engine, right, add, hit } = splitScreen();
    const far = add('far', 1010, 510);
    add('under the right half', 130, 60);
    add('in the gap', 100, 0);
    add('just out of view', 990, 500);
    engine.step();
    expect([hit(135, 25), hit(135, 65), hit(102, 5), hit(108, 5)]).toEqual([
      'far',
      undefined,
      undefined,
      undefined,
    ]);
    right.exclude = (entity) => entity === far;
    expect(hit(135, 25)).toBeUndefined();
    right.exclude = null;
    right.source = add('other', 0, 0);
    expect(hit(135, 25)).toBeUndefined();
  });

  test('goes through the frontmost viewport, unless that is not interactive', () => {
    const { engine, add, hit } = splitScreen();
    add('near', 0, 0);
    add('far', 5000, 0);
    const minimap = engine.hud.add(new Viewport({ width: 20, height: 20 }));
    minimap.camera.x = 5000;
    engine.step();
    expect(hit(5, 5)).toBe('far');
    minimap.depth = -1;
    expect(hit(5, 5)).toBe('near');
    Object.assign(minimap, { depth: 1, interactive: false });
    expect(hit(5, 5)).toBe('near');
  });

  test('meets what a viewport shows before the panel that holds it', () => {
    const { engine, add, hit } = splitScreen();
    const panel = add('panel', 0, 0, engine.hud);
    panel.add(new Viewport({ width: 10, height: 10 })).camera.x = 5000;
    add('far', 5000, 0);
    engine.step();
    expect(hit(5, 5)).toBe('far');
    const names = entitiesUnder(engine, { x: 5, y: 5 }).map(({ name }) => name);
    expect(names.filter(Boolean)).toEqual(['far', 'panel']);
  });

  test('goes through a viewport on the stage, but not past what stands in front of it', () => {
    const { engine, add, hit } = splitScreen();
    add('behind', 20, 20);
    const far = add('far', 5000, 0);
    engine.stage.add(new Viewport({ x: 20, y: 20, width: 40, height: 40 })).camera.x = 5000;
    add('in front', 50, 50);
    engine.step();
    expect([hit(25, 25), hit(55, 55)]).toEqual(['far', 'in front']);
    expect(toView(far, { x: 0, y: 0 })).toEqual({ x: 20, y: 20 });
  });

  test('drags an entity within a view, and into another', () => {
    const { add, point } = splitScreen();
    const crate = add('crate', 1010, 510).set(Draggable);
    point('down', 140, 30);
    point('move', 160, 50);
    expect([crate.x, crate.y]).toEqual([1020, 520]);
    point('move', 50, 50);
    expect([crate.x, crate.y]).toEqual([45, 45]);
  });

  test('is aimed by a test through the view that shows its target', () => {
    const { engine, add } = splitScreen();
    add('far', 1010, 510);
    new Tester(engine).click('far');
    expect(engine.input.pointer).toMatchObject({ x: 140, y: 30 });
  });

  test('comes back to the same point, however the viewport and its camera are turned', () => {
    const angle = fc.double({ min: -7, max: 7, noNaN: true });
    const zoom = fc.double({ min: 0.2, max: 5, noNaN: true });
    fc.assert(
      fc.property(angle, angle, zoom, (boxAngle, cameraAngle, scale) => {
        const { right, add } = splitScreen();
        const entity = add('far', 3000, 700);
        right.rotation = boxAngle;
        Object.assign(right.camera, { rotation: cameraAngle, zoom: scale }).follow(entity);
        const { x, y } = fromView(entity, toView(entity, { x: 3, y: 6 }));
        expect([x, y]).toEqual([expect.closeTo(3, 5), expect.closeTo(6, 5)]);
      }),
    );
  });

  test("respects a composite's shape", () => {
    const { engine, add, hit } = splitScreen();
    const round = engine.stage.add(new Composite({ width: 10, height: 10, mask: circle() }));
    add('portrait', 0, 0, round);
    engine.step();
    expect([hit(5, 5), hit(0.5, 0.5)]).toEqual(['portrait', undefined]);
    round.invertMask = true;
    expect([hit(5, 5), hit(0.5, 0.5)]).toEqual([undefined, 'portrait']);
  });
});

test('a headless snapshot has only a size', () => {
  const { engine, add } = splitScreen();
  expect(snapshot(engine, null, { scale: 0.5 })).toMatchObject({ width: 105, height: 50 });
  expect(snapshot(engine, add('crate', 5, 5))).toMatchObject({ width: 10, height: 10 });
});

test('bad input is named', () => {
  const { engine } = splitScreen();
  expect(() => new Viewport({ exclude: [] as never })).toThrow(/exclude must be a function/);
  expect(() => new Viewport({ source: engine as never })).toThrow(/source must be an entity/);
  expect(() => new Composite({ mask: circle as never })).toThrow(/a shape such as circle\(\)/);
  expect(() => snapshot(engine, new Entity())).toThrow(/no size/);
  expect(() => snapshot(engine, null, { scale: 1000 })).toThrow(/lower the scale/);
});
