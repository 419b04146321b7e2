import { LETTERS, webglContest } from '../harness/kinds.js';

export default webglContest('200 labels, ten changing', {
  scene: 'text',
  targets: { PixiJS: 1, Phaser: 1, LittleJS: 1, Excalibur: 1 },
  tolerance: LETTERS,
});
