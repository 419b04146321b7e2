import { EXACT, compare, scaling, views } from '../harness/kinds.js';

export default scaling('split', 'A split screen', {
  entrants: [views('One view', 'split', {}), views('Two halves', 'split', { halves: true })],
  tolerance: EXACT,
  judge: (whole, halves) => [
    compare('Two half views of a map, over one whole', halves, whole, 1.3),
  ],
});
