// What a frame allocates when nothing is made or destroyed. CI holds the same scene to the same
// limit, in test/browser/allocation.slow.test.ts.
import { profileHeap, warmUp } from '../harness/heap.js';

export const STEADY_SCENE = { engine: 'waggle-steady', scene: 'steady' };
export const MOST_BYTES_A_FRAME = 100;

export default {
  title: 'Allocation in steady frames',
  async run({ browser }) {
    const { bytes, sites } = await profileHeap(await warmUp(await browser(), STEADY_SCENE), 10_000);
    const name =
      'Bytes allocated a frame, over 10,000 frames of sprites, particles, tweens and collision';
    const row = { name, ratio: bytes, target: MOST_BYTES_A_FRAME, detail: 'bytes, not a ratio' };
    return { sites, rows: [row] };
  },
};
