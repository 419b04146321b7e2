import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('50,000 moving sprites with trimmed frames that change', {
  scene: 'trimmed',
  options: { count: 50_000 },
  target: 0.5,
  gpuTarget: 0.5,
  hasFloor: true,
  tolerance: RESAMPLED,
});
