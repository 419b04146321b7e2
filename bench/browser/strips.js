import { compare, scaling } from '../harness/kinds.js';

const trails = (name, options) => ({ name, engine: 'waggle-glow', scene: 'trails', options });

export default scaling('strips', 'Trails that taper and fade', {
  entrants: [
    trails('20 by hand', { count: 20, byHand: true }),
    trails('20', { count: 20 }),
    trails('200', { count: 200 }),
  ],
  judge: (byHand, few, many) => [
    compare('20 trails, over a stroke for each piece by hand', few, byHand, 1.5),
    compare('200 trails, over 20', many, few, 11),
  ],
});
