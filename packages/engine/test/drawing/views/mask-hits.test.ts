import { expect, test } from 'vitest';
import * as waggle from '../../../src/index.js';

const { CircleShape, Entity, PolygonShape, RectangleShape } = waggle;
const BOX = { width: 100, height: 100 };

/** Which of a corner, the middle and a far edge of a masked button take a click. */
function clicks(makeMask: (engine: waggle.Engine) => waggle.Entity, invertMask = false) {
  const engine = waggle.Engine.headless();
  engine.use(waggle.UIPlugin);
  engine.camera.x = 500;
  const mask = makeMask(engine);
  const holder = engine.hud.add(new waggle.Composite({ x: 20, mask, invertMask }));
  let count = 0;
  holder.add(new waggle.Button('Go', BOX)).on('click', () => count++);
  const tester = new waggle.Tester(engine);
  engine.step();
  return [3, 50, 97].map((x) => {
    count = 0;
    tester.click({ x: x + 20, y: Math.min(x, 50) });
    return count;
  });
}

const corner = [0, 0, 60, 0, 0, 60];
const points = [0, 2, 4].map((i) => ({ x: corner[i]!, y: corner[i + 1]! }));

test.each<[string, Parameters<typeof clicks>[0], number[]]>([
  ['a rectangle', () => new RectangleShape({ width: 60, height: 60 }), [1, 1, 0]],
  ['a rounded one', () => new RectangleShape({ ...BOX, cornerRadius: 30 }), [0, 1, 1]],
  ['a circle', () => new CircleShape({ radius: 50 }), [0, 1, 1]],
  ['a ring', () => new CircleShape({ radius: 50, stroke: '#fff', lineWidth: 9 }), [0, 0, 1]],
  ['a polygon', () => new PolygonShape({ points }), [1, 0, 0]],
  ['a sprite', () => new waggle.Sprite(BOX as ImageBitmap, { x: 40, y: 40 }), [0, 1, 1]],
  [
    'a hidden group across the camera',
    ({ stage }) => {
      const group = stage.add(new Entity({ x: 520, visible: false }));
      group.add(new RectangleShape({ x: 40, y: 40, width: 20, height: 20 }));
      group.add(new RectangleShape({ ...BOX, visible: false }));
      return group;
    },
    [0, 1, 0],
  ],
])('a button takes clicks only where %s shows it', (_, makeMask, expected) => {
  expect(clicks(makeMask)).toEqual(expected);
  expect(clicks(makeMask, true)).toEqual(expected.map((count) => 1 - count));
});

test('a mask that draws and has no box keeps no click away', () => {
  const makeMask = () => new Entity({ draw() {} });
  expect([...clicks(makeMask), ...clicks(makeMask, true)]).toEqual(Array(6).fill(1));
});
