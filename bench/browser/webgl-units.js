import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('10,000 units sorted by y, each a parent, two sprites and a bar', {
  scene: 'units',
  options: { count: 10_000 },
  target: 0.25,
  gpuTarget: 0.5,
  hasFloor: true,
  tolerance: RESAMPLED,
});
