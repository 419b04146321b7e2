import { expect, test } from 'vitest';
import { CircleShape, Sprite, createFrame } from 'waggle-engine';

const image = { width: 64, height: 32 } as ImageBitmap;

test("a sprite takes each frame's size, except on a side that it was given", () => {
  const sprite = new Sprite(image, { height: 100 });
  expect([sprite.width, sprite.height]).toEqual([64, 100]);
  sprite.frame = createFrame(image, { x: 0, y: 0, width: 8, height: 8 });
  expect([sprite.width, sprite.height]).toEqual([8, 100]);
});

test('a picture that was not awaited is refused', () => {
  expect(() => new Sprite(Promise.resolve(image) as never)).toThrow(/await its loading.*Promise/);
});

test('a frame that would be drawn without its trim is refused, and one from createFrame is not', () => {
  const trimmed = { ...createFrame(image), width: 70, trimLeft: 6 };
  expect(new Sprite(trimmed).frame).toBe(trimmed);
  expect(() => new Sprite({ ...trimmed, packing: undefined } as never)).toThrow('createFrame');
});

test("a circle's radius grows about its center", () => {
  const circle = new CircleShape({ x: 10, y: 10, radius: 5 });
  circle.radius = 15;
  expect(circle.worldBounds()).toEqual({ x: 0, y: 0, width: 30, height: 30 });
});

test('sprites of one picture share its frame, until the picture is resized', () => {
  const canvas = { width: 8, height: 4 } as HTMLCanvasElement;
  const [first, second] = [new Sprite(canvas), new Sprite(canvas)];
  expect(second.frame).toBe(first.frame);
  canvas.height = 6;
  expect(new Sprite(canvas).frame.source).toEqual({ x: 0, y: 0, width: 8, height: 6 });
  expect(first.frame.height).toBe(4);
});
