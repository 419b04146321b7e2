import { webglContest } from '../harness/kinds.js';

export default webglContest('2,000 numbers, a tenth changing in each frame', {
  scene: 'numbers',
  options: { count: 2000 },
  target: 0.35,
  gpuTarget: 0.5,
  hasFloor: true,
  // A bitmap font puts each digit on a whole pixel, and these lie four deep.
  tolerance: { levels: 64, share: 0.03 },
});
