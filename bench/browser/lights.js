import { RESAMPLED, compare, scaling, views } from '../harness/kinds.js';

export default scaling('lights', '20 lights with shadows', {
  entrants: [
    views('By hand', 'lights', { byHand: true }),
    views('Lighting', 'lights', {}),
    views('1,000 more, unseen', 'lights', { outOfView: 1000 }),
  ],
  tolerance: RESAMPLED,
  judge: (byHand, lit, more) => [
    compare('20 lights with shadows, over canvas code by hand', lit, byHand, 1.5),
    compare('The same with 1,000 lights out of view, over without', more, lit, 1.1),
  ],
});
