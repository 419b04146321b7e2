import { RESAMPLED, webglContest } from '../harness/kinds.js';

export default webglContest('50,000 moving sprites', {
  scene: 'sprites',
  options: { count: 50_000, smoothing: true },
  targets: { PixiJS: 0.7, Phaser: 1, LittleJS: 1, Excalibur: 1 },
  tolerance: RESAMPLED,
});
