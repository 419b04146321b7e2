import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('a scrolling, zooming map of three layers', {
  scene: 'map',
  options: { size: 200 },
  targets: { Phaser: 1, LittleJS: 1, Excalibur: 1 },
  tolerance: RESAMPLED,
});
