// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { Engine, Sprite } from 'waggle-engine';

test("a game's test can draw on a stand-in context that has only methods", () => {
  const methods = ['save', 'restore', 'setTransform', 'clearRect', 'fillRect', 'beginPath'];
  const ctx = { ...Object.fromEntries(methods.map((name) => [name, vi.fn()])), drawImage: vi.fn() };
  const canvas = Object.assign(document.createElement('canvas'), { getContext: () => ctx });
  const engine = new Engine(canvas);
  onTestFinished(() => engine.destroy());
  const image = { width: 8, height: 4 } as ImageBitmap;
  engine.stage.add(new Sprite(image, { x: 20, y: 30 }));
  engine.render();
  expect(ctx.drawImage.mock.calls).toEqual([[image, 0, 0, 8, 4, 20, 30, 8, 4]]);
});
