import { compare, scaling } from '../harness/kinds.js';

const torches = (name, options) => ({ name, engine: 'waggle-glow', scene: 'torches', options });

export default scaling('torches', 'Lit faces and soft shadows', {
  entrants: [
    torches('10, hard, dark faces', { count: 10, faceDepth: 0 }),
    torches('10', { count: 10, softness: 6 }),
    torches('100', { count: 100, softness: 6 }),
  ],
  judge: (plain, few, many) => [
    compare('10 torches with lit faces and soft shadows, over neither', few, plain, 2),
    compare('100 such torches, over 10', many, few, 11),
  ],
});
