import { compare, scaling, views } from '../harness/kinds.js';

export default scaling('minimap', 'A minimap', {
  entrants: [views('Without', 'minimap', {}), views('With', 'minimap', { side: 160 })],
  judge: (without, shown) => [
    compare('A 2,000 × 2,000 map with a minimap of it all, over without', shown, without, 1.2),
  ],
});
