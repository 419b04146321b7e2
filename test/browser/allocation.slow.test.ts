// The engine's least plain code is there so that a steady frame makes no garbage.
import { expect, onTestFinished, test } from 'vitest';
import { MOST_BYTES_A_FRAME, STEADY_SCENES } from '../../bench/browser/heap.js';
import { launch } from '../../bench/harness/browser.js';
import { profileHeap, warmUp } from '../../bench/harness/heap.js';

const FRAMES = 2500;
const TRIES = 8;

test.for(Object.entries(STEADY_SCENES))(
  `a steady frame allocates under ${MOST_BYTES_A_FRAME} bytes on %s`,
  { timeout: 600_000 },
  async ([, entrant], { annotate }) => {
    const browser = await launch();
    onTestFinished(() => browser.close());
    const scene = await warmUp(browser, entrant);

    // Code boxes its numbers until it is optimized, which a busy machine puts off. That passes,
    // but what the engine itself allocates is there in every try.
    let profile = await profileHeap(scene, FRAMES);
    for (let tries = 1; tries < TRIES && profile.bytes >= MOST_BYTES_A_FRAME; tries++) {
      profile = await profileHeap(scene, FRAMES);
    }
    await annotate(`${Math.round(profile.bytes)} bytes a frame`);
    const sites = Object.entries<number>(profile.sites).map(
      ([site, bytes]) => `${Math.round(bytes)} in ${site}`,
    );
    expect(profile.bytes, sites.join('\n')).toBeLessThan(MOST_BYTES_A_FRAME);
  },
);
