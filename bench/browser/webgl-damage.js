import { LETTERS, webglContest } from '../harness/kinds.js';

export default webglContest('500 outlined numbers that rise and fade', {
  scene: 'damage',
  options: { count: 500 },
  target: 0.5,
  mostDrawCalls: 1,
  tolerance: LETTERS,
});
