import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('50,000 rotated, scaled, tinted sprites from 8 textures', {
  scene: 'mixed',
  options: { count: 50_000 },
  target: 0.35,
  gpuTarget: 0.5,
  hasFloor: true,
  mostDrawCalls: 4,
  tolerance: RESAMPLED,
});
