// What the harness calls in a page. A scene is a function that sets itself up and returns another,
// which runs one step and draws one picture.
import { drawCalls } from './draw-calls.js';

const engines = import.meta.glob('./engines/*.js');
let frame;

/** With no frame cap a GPU falls behind unseen. Reading a pixel waits until it has caught up. */
function waitForGpu() {
  for (const canvas of document.querySelectorAll('canvas')) {
    const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
    if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    else {
      // Through a copy, since a canvas that is read from is taken off the GPU.
      const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      copy.getImageData(0, 0, 1, 1);
    }
  }
}

/**
 * Runs `frame` in each animation frame until `isDone`. Returns the mean milliseconds of a whole
 * frame, and of the script in it. `wait` is called at both ends.
 */
function animate(isDone, wait) {
  return new Promise((resolve, reject) => {
    let frames = 0;
    let scriptMs = 0;
    let start;
    // The clock is read as a frame begins, so all of the last one's rasterizing is behind it.
    const tick = () => {
      if (!frames) wait?.();
      const now = performance.now();
      start ??= now;
      if (isDone(frames, now - start)) {
        wait?.();
        const ms = (performance.now() - start) / frames;
        return resolve({ frames, ms, ownMs: scriptMs / frames });
      }
      try {
        frame();
      } catch (error) {
        return reject(error);
      }
      scriptMs += performance.now() - now;
      frames++;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
}

const hasLasted = (milliseconds) => (frames, ms) => frames >= 2 && ms >= milliseconds;

window.bench = {
  async setUp({ engine, scene, options }) {
    const scenes = await engines[`./engines/${engine}.js`]();
    frame = await scenes[scene](options);
  },
  runFrames: (count) => animate((frames) => frames >= count),
  /** For WebGL: only the last of the frames really draws. */
  async runFramesDrawingOne(count) {
    drawCalls.areMuted = true;
    await this.runFrames(count - 1);
    drawCalls.areMuted = false;
    await this.runFrames(1);
  },
  /** Turns them into nothing from now on, and returns how many one frame makes. */
  async muteDrawCalls() {
    drawCalls.areMuted = true;
    drawCalls.count = 0;
    await this.runFrames(1);
    return drawCalls.count;
  },
  runFor: (milliseconds) => animate(hasLasted(milliseconds)),
  /** The same with its draw calls, and with all that they leave a GPU to do. */
  async runOnGpuFor(milliseconds) {
    const { areMuted } = drawCalls;
    drawCalls.areMuted = false;
    const times = await animate(hasLasted(milliseconds), waitForGpu);
    drawCalls.areMuted = areMuted;
    return times;
  },
  /** For a scene that runs by itself, and returns a function that waits for some frames. */
  call: (argument) => frame(argument),
};
