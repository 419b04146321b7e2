import { expect, test } from 'vitest';
import {
  AnimatedSprite,
  Engine,
  along,
  captureState,
  createFrame,
  restoreState,
  tween,
} from '../../../src/index.js';

const image = { width: 32, height: 32 } as ImageBitmap;
const frames = [
  [10, 10],
  [20, 30],
  [6, 14],
].map(([width, height]) => createFrame(image, { x: 0, y: 0, width: width!, height: height! }));

function setUp(shown = frames) {
  const engine = Engine.headless({ stepLength: 0.1 });
  const clips = { run: { frames: shown, frameTime: 0.2 } };
  const sprite = engine.stage.add(new AnimatedSprite(clips, { pivotX: 0.25, pivotY: 1 }));
  const pivots = (steps: number) =>
    Array.from({ length: steps }, () => {
      engine.step();
      return [sprite.x + sprite.width / 4, sprite.y + sprite.height];
    }).flat();
  return { engine, sprite, pivots };
}

test.each<[string, (sprite: AnimatedSprite) => unknown]>([
  ['x and y', (sprite) => tween(sprite, { x: 60, y: -20 }, { duration: 0.9 })],
  ['the center', (sprite) => tween(sprite, { centerX: 60, centerY: 9 }, { duration: 0.9 })],
  ['a curve', (sprite) => tween(sprite, along([{ x: 9, y: 40 }]), { duration: 0.9 })],
  ['two parts', (sprite) => tween(sprite, { y: 30 }).next({ y: 0 }, { delay: 0.2 })],
])('frames of other sizes do not jolt a tween of %s', (_name, move) => {
  const [changing, steady] = [setUp(), setUp([frames[0]!])];
  move(changing.sprite);
  move(steady.sprite);
  expect(changing.pivots(12)).toEqual(steady.pivots(12).map((value) => expect.closeTo(value)));
});

test.each([3, 5, 7])('hops that begin every %d steps end on the ground', (steps) => {
  const { sprite, pivots } = setUp();
  for (let hop = 0; hop < 4; hop++) {
    tween(sprite, { y: sprite.y - 8 }, { yoyo: true });
    pivots(steps);
  }
  expect(pivots(9).at(-1)).toBeCloseTo(10);
});

test('the shift rewinds', () => {
  const { engine, sprite, pivots } = setUp();
  tween(sprite, { x: 60 }, { duration: 1 });
  pivots(3);
  const state = captureState(engine);
  const first = pivots(4);
  restoreState(engine, state);
  expect(pivots(4)).toEqual(first);
});
