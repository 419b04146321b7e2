import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('200 sprites scaled 16 times', {
  scene: 'large',
  options: { count: 200 },
  // Nearly all of its cost is pixels, which only a GPU can measure.
  gpuTarget: 0.5,
  hasFloor: true,
  tolerance: RESAMPLED,
});
