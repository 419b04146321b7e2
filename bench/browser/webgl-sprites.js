import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('50,000 moving sprites', {
  scene: 'sprites',
  options: { count: 50_000, smoothing: true },
  target: 0.35,
  targets: { LittleJS: 1, Excalibur: 1 },
  gpuTarget: 0.5,
  hasFloor: true,
  tolerance: RESAMPLED,
});
