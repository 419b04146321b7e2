// Times several entrants in turn, so that whatever slows the machine slows them alike.
import { difference, takePicture } from './pictures.js';

const PICTURE_FRAME = 6;
const WARM_UP_MS = 900;
const ROUND_MS = 180;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function frameTime({ frameMs }) {
  return median(frameMs);
}

/** Round by round, since the machine's speed drifts less within one than across them. */
export function timeRatio(result, base) {
  return median(result.frameMs.map((ms, round) => ms / base.frameMs[round]));
}

/** The processor time of the page's main thread, which other programs disturb less. */
async function busySeconds(devtools) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ThreadTime').value;
}

/**
 * Returns for each entrant the mean frame time of each round, in milliseconds, or else its `error`.
 * `ownMs` is its script's share. WebGL makes no draw calls, except for `frameMs` on a real GPU.
 * With a `tolerance`, each must draw what the first does.
 */
export async function race(browser, { id, entrants, tolerance }, rounds) {
  const runners = entrants.map((entrant) => ({
    entrant,
    result: { name: entrant.name, frameMs: [], busyMs: [], ownMs: [] },
  }));
  const attempt = async (runner, work) => {
    try {
      if (!runner.result.error) await work(runner);
    } catch (error) {
      runner.result.error = error.message.split('\n')[0];
    }
  };

  let reference;
  for (const runner of runners) {
    await attempt(runner, async ({ entrant, result }) => {
      const { page, call } = (runner.tab = await browser.open(entrant));
      // Tens of thousands of sprites take seconds to draw in software, so only one frame does.
      await call(
        entrant.options?.gpu && entrant.options.count ? 'runFramesDrawingOne' : 'runFrames',
        PICTURE_FRAME,
      );
      const picture = await takePicture(page, `${id} ${entrant.name}`);
      if (runner === runners[0]) reference = picture;
      if (tolerance) {
        if (!reference) throw new Error('There is no picture to compare it with.');
        const share = (result.difference = difference(reference, picture, tolerance.levels));
        if (share > tolerance.share) {
          throw new Error(`${(share * 100).toFixed(1)}% of its picture differs.`);
        }
      }
      if (entrant.options?.gpu) result.drawCalls = await call('muteDrawCalls');
      await call('runFor', WARM_UP_MS);
    });
  }

  for (let round = 0; round < rounds; round++) {
    for (const runner of round % 2 ? runners.toReversed() : runners) {
      await attempt(runner, async ({ entrant, tab, result }) => {
        const before = await busySeconds(tab.devtools);
        const whole = await tab.call(browser.gpu ? 'runOnGpuFor' : 'runFor', ROUND_MS);
        result.frameMs.push(whole.ms);
        result.busyMs.push((((await busySeconds(tab.devtools)) - before) * 1000) / whole.frames);
        const hasDrawn = browser.gpu && entrant.options?.gpu;
        result.ownMs.push((hasDrawn ? await tab.call('runFor', ROUND_MS) : whole).ownMs);
      });
    }
  }
  return runners.map(({ result }) => result);
}
