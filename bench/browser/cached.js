// What is left is one copy of a picture the size of the view, however much is in it.
import { compare, scaling, views } from '../harness/kinds.js';

export default scaling('cached', 'A cached composite', {
  entrants: [
    views('1,000 plain', 'still', { count: 1000 }),
    views('1,000 cached', 'still', { count: 1000, cached: true }),
    views('10,000 cached', 'still', { count: 10_000, cached: true }),
  ],
  judge: (plain, cached, more) => [
    compare('1,000 still sprites, cached over plain', cached, plain, 0.6),
    compare('10,000 cached sprites, over 1,000', more, cached, 1.3),
  ],
});
