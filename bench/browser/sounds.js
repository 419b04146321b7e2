import { compare, scaling } from '../harness/kinds.js';

const torches = (name, options) => ({ name, engine: 'waggle-sound', scene: 'torches', options });

export default scaling('sounds', 'Loops that have a place', {
  entrants: [
    torches('100 by hand', { count: 100, byHand: true }),
    torches('100', { count: 100 }),
    torches('1,000', { count: 1000 }),
  ],
  judge: (byHand, few, many) => [
    compare('100 placed loops, over a PannerNode for each by hand', few, byHand, 1),
    compare('1,000 placed loops, over 100, with as many in earshot', many, few, 3),
  ],
});
