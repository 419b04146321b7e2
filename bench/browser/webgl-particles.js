import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('200,000 particles', {
  scene: 'particles',
  options: { count: 200_000 },
  targets: { PixiJS: 1 },
  tolerance: RESAMPLED,
});
