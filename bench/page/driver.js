// What the harness calls in a page. A scene is a function that sets itself up and returns another,
// which runs one step and draws one picture.
import { drawCalls } from './draw-calls.js';

const engines = import.meta.glob('./engines/*.js');
let frame;

/** Runs `frame` in each animation frame until `isDone`, and returns the mean milliseconds. */
function animate(isDone) {
  return new Promise((resolve, reject) => {
    let frames = 0;
    let start;
    // The clock is read as a frame begins, so all of the last one's rasterizing is behind it.
    const tick = () => {
      const now = performance.now();
      start ??= now;
      if (isDone(frames, now - start)) return resolve({ frames, ms: (now - start) / frames });
      try {
        frame();
      } catch (error) {
        return reject(error);
      }
      frames++;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
}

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
  runFor: (milliseconds) => animate((frames, ms) => frames >= 2 && ms >= milliseconds),
  /** For a scene that runs by itself, and returns a function that waits for some frames. */
  call: (argument) => frame(argument),
};
