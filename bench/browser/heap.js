// What a frame allocates when nothing is made or destroyed. CI holds the same scene to the same
// limit, in test/browser/allocation.slow.test.ts.
import { profileHeap, warmUp } from '../harness/heap.js';

const STEADY = { engine: 'waggle-steady', scene: 'steady' };
export const STEADY_SCENES = { 'Canvas 2D': STEADY, WebGL: { ...STEADY, options: { gpu: true } } };
export const MOST_BYTES_A_FRAME = 100;

export default {
  title: 'Allocation in steady frames',
  async run({ browser }) {
    const result = { sites: {}, rows: [] };
    for (const [renderer, scene] of Object.entries(STEADY_SCENES)) {
      const { bytes, sites } = await profileHeap(await warmUp(await browser(), scene), 10_000);
      const name = `Bytes allocated a frame on ${renderer}, over 10,000 frames of sprites, particles, tweens and collision`;
      result.rows.push({
        name,
        ratio: bytes,
        target: MOST_BYTES_A_FRAME,
        detail: 'bytes, not a ratio',
      });
      Object.assign(result.sites, sites);
      await (await browser()).closePages();
    }
    return result;
  },
};
