// Takes the place of the engine's entry point in the "webgl" project, which runs the picture tests
// and the examples again: every engine that they make then draws with WebGL.
import * as waggle from '../packages/engine/src/index.js';

export * from '../packages/engine/src/index.js';

export class Engine extends waggle.Engine {
  constructor(canvas: HTMLCanvasElement, options: waggle.EngineOptions = {}) {
    super(canvas, { ...options, renderer: waggle.webgl({ force: true }) });
    if (!waggle.usesWebgl(this)) throw new Error('This browser gave no WebGL.');
    letTestsRead(canvas);
  }
}

/** Tests read a canvas's pixels through its 2D context. This one has none, so they get a copy's. */
function letTestsRead(canvas: HTMLCanvasElement): void {
  const gl = canvas.getContext('webgl2')!;
  const reader = {
    getContextAttributes: () => gl.getContextAttributes(),
    getImageData(x: number, y: number, width: number, height: number): ImageData {
      const copy = new OffscreenCanvas(canvas.width, canvas.height);
      const ctx = copy.getContext('2d', { willReadFrequently: true })!;
      ctx.drawImage(canvas, 0, 0);
      return ctx.getImageData(x, y, width, height);
    },
  };
  Object.assign(canvas, { getContext: (kind: string) => (kind === '2d' ? reader : gl) });
}
