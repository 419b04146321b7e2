import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { PictureCache } from '../../../src/core/graphics/picture-cache.js';
import { Renderer } from '../../../src/core/graphics/renderer.js';
import { Engine, Entity, Scenery, type EntityOptions } from '../../../src/index.js';

/** Notes when the renderer comes to it, and whether it is then on the canvas. */
class Marker extends Entity {
  static reached: string[] = [];
  static seen: string[] = [];

  override paint(renderer: Renderer) {
    Marker.reached.push(this.name);
    if (renderer.isVisible()) Marker.seen.push(this.name);
  }
}

const marker = (name: string, options: EntityOptions = {}) =>
  new Marker({ name, width: 20, height: 20, ...options });

/** Walks a tree as a frame does, through a view of 400 by 300, and returns what was in it. */
function draw(root: Entity, { x = 0, y = 0, zoom = 1 } = {}) {
  const { camera, view } = Engine.headless({ width: 400, height: 300 });
  const renderer = new Renderer({ begin() {} } as never, true, new PictureCache());
  renderer.begin('#000', view);
  renderer.enterSpace(view, Object.assign(camera, { x, y, zoom }));
  Marker.reached = [];
  Marker.seen = [];
  renderer.drawEntity(root);
  return Marker.seen;
}

describe('Scenery', () => {
  test('draws what a plain entity does, in its order, through any changes and views', () => {
    const position = fc.integer({ min: -900, max: 900 });
    const place = fc.record({
      x: position,
      y: position,
      width: fc.constantFrom(8, 300, 5000),
      height: fc.constantFrom(8, 300, 5000),
      rotation: fc.constantFrom(0, 0.7),
      scaleX: fc.constantFrom(1, -3),
    });
    const change = fc.record({
      kind: fc.constantFrom('add', 'add', 'nest', 'move', 'deepen', 'destroy', 'add again', 'look'),
      index: fc.nat(),
      place,
      view: fc.record({ x: position, y: position, zoom: fc.constantFrom(1, 1, 3, 0.2, 1e-6) }),
    });
    fc.assert(
      fc.property(
        fc.array(change, { minLength: 20, maxLength: 60 }),
        fc.record({
          sortByBottom: fc.boolean(),
          rotation: fc.constantFrom(0, Math.PI / 2),
          x: position,
        }),
        (changes, options) => {
          const roots = [new Entity(options), new Scenery(options)];
          let lastView = { x: 0, y: 0, zoom: 1 };
          changes.forEach(({ kind, index, place, view }, step) => {
            if (kind === 'look') lastView = view;
            const [plain, scenery] = roots.map((root) => {
              const child = root.children[index % root.children.length];
              const refresh = (entity: Entity) => root instanceof Scenery && root.refresh(entity);
              if (kind === 'add' || !child) root.add(marker(`${step}`, place));
              else if (kind === 'nest') refresh(child.add(marker(`${step}`, place)));
              else if (kind === 'move') refresh(Object.assign(child, place));
              else if (kind === 'deepen') child.depth = (index % 3) - 1;
              else if (kind === 'destroy') child.destroy();
              else if (kind === 'add again') root.add(child);
              return draw(root, lastView);
            });
            expect(scenery).toEqual(plain);
          });
        },
      ),
    );
  });

  test('comes only to the children near the view, as it scrolls', () => {
    const scenery = new Scenery({ margin: 0 });
    for (let i = 0; i < 2000; i++) scenery.add(marker(`${i}`, { x: i * 100 + 1 }));
    for (let x = 0; x < 1500; x += 50) {
      expect(draw(scenery, { x })).toHaveLength(4);
      expect(Marker.reached).toHaveLength(4);
    }
  });

  test('takes the place that a child is given after it is added', () => {
    const scenery = new Scenery();
    scenery.add(marker('tree')).x = 9000;
    expect(draw(scenery, { x: 8900 })).toEqual(['tree']);
  });

  test('refresh with no argument notes every move', () => {
    const scenery = new Scenery();
    const trees = ['oak', 'elm'].map((name) => scenery.add(marker(name, { x: 9000 })));
    expect(draw(scenery)).toEqual([]);
    for (const tree of trees) tree.x = 0;
    scenery.refresh();
    expect(draw(scenery)).toEqual(['oak', 'elm']);
  });

  test('comes to a child within the margin of the view, and always to one with no box', () => {
    const scenery = new Scenery({ margin: 100 });
    scenery.add(marker('near', { x: 490 }));
    scenery.add(marker('far', { x: 510 }));
    scenery.add(marker('boxless', { x: 1e6, width: 0 }));
    draw(scenery);
    expect(Marker.reached).toEqual(['near', 'boxless']);
  });

  test('finds children at any distance, and passes over one that is nowhere', () => {
    const scenery = new Scenery();
    scenery.add(marker('lost')).x = NaN;
    scenery.add(new Entity());
    const far = 2 ** 33;
    scenery.add(marker('home'));
    scenery.add(marker('far', { x: far, y: -far }));
    expect(draw(scenery)).toEqual(['home']);
    expect(draw(scenery, { x: far, y: -far })).toEqual(['far']);
  });

  test('lets go of a child that moves to another parent', () => {
    const scenery = new Scenery();
    const tree = scenery.add(marker('tree'));
    draw(scenery);
    new Entity().add(tree);
    expect(draw(scenery)).toEqual([]);
  });

  test.each([
    [{}, 0],
    [{ frozen: false }, 1],
  ])('with the options %o, a step updates a child %i times', (options, times) => {
    const engine = Engine.headless();
    const update = vi.fn();
    engine.stage.add(new Scenery(options)).add(new Entity({ update }));
    engine.step();
    expect(update).toHaveBeenCalledTimes(times);
  });

  test('refuses a bad margin, and to refresh a stranger', () => {
    expect(() => new Scenery({ margin: -1 })).toThrow(/margin/);
    expect(() => new Scenery().refresh(new Entity())).toThrow(/in this Scenery/);
  });
});
