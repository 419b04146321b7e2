import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('20,000 moving, animated sprites', {
  scene: 'animated',
  options: { count: 20_000 },
  target: 0.5,
  tolerance: RESAMPLED,
});
