// Ten times the sprites may take little more than ten times as long.
import { compare, scaling, waggle } from '../harness/kinds.js';

export default scaling('many', '50,000 sprites', {
  entrants: [
    waggle('5,000', 'sprites', { count: 5000 }),
    waggle('50,000', 'sprites', { count: 50_000 }),
  ],
  judge: (few, many) => [compare('50,000 sprites, over 5,000', many, few, 11)],
});
