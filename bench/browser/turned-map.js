import { compare, scaling, views } from '../harness/kinds.js';

export default scaling('turned-map', 'A map under a camera that turns', {
  entrants: [
    views('One picture', 'turned', { isMap: false }),
    views('Three layers', 'turned', { isMap: true }),
  ],
  // The map is laid out upright before it is turned, which fills the screen once more.
  judge: (picture, map) => [
    compare('A map of three layers under a turning camera, over one picture', map, picture, 2),
  ],
});
