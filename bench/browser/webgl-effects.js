import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('200 sprites, each with a color matrix', {
  scene: 'colorMatrices',
  options: { count: 200 },
  target: 0.5,
  gpuTarget: 0.5,
  hasFloor: true,
  mostDrawCalls: 4,
  tolerance: RESAMPLED,
});
