import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('50,000 rotated, scaled, tinted sprites from 8 textures', {
  scene: 'mixed',
  options: { count: 50_000 },
  targets: { PixiJS: 0.7 },
  mostDrawCalls: 4,
  tolerance: RESAMPLED,
});
