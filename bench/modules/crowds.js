// Circles that all chase one point, parted by `separate` in every step.
import { CollisionWorld, circle, separate } from 'waggle-engine';

const SIZE = 12;
const SPEED = 1;
const ROUNDS = 40;

function createCrowd(count) {
  const world = new CollisionWorld();
  const shape = circle();
  const members = Array.from({ length: count }, (_, i) => {
    const out = SIZE * 0.7 * Math.sqrt(i + 1);
    const box = {
      x: out * Math.cos(i * 2.4),
      y: out * Math.sin(i * 2.4),
      width: SIZE,
      height: SIZE,
    };
    return world.add(box, { shape, trigger: true });
  });
  function step() {
    for (const member of members) {
      const pace = SPEED / (Math.hypot(member.x, member.y) || 1);
      world.move(member, -member.x * pace, -member.y * pace);
    }
    separate(world, members);
  }
  /** How far apart nearest neighbors are on average, in diameters. */
  function spacing() {
    const nearest = (a) =>
      members.reduce(
        (least, b) => (a === b ? least : Math.min(least, Math.hypot(a.x - b.x, a.y - b.y))),
        Infinity,
      );
    const sample = members.filter((_, i) => i % (count / 100) === 0);
    return sample.reduce((sum, member) => sum + nearest(member), 0) / sample.length / SIZE;
  }
  return { step, spacing };
}

/** Milliseconds for one step, over `steps` of them. */
function time({ step }, steps) {
  const start = performance.now();
  for (let i = 0; i < steps; i++) step();
  return (performance.now() - start) / steps;
}

export default async function crowds() {
  const [small, large] = [createCrowd(500), createCrowd(5_000)];
  // Long enough for the rim of the larger crowd to have pressed in as far as it can.
  time(small, 300);
  time(large, 300);
  let [smallTime, largeTime] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    smallTime = Math.min(smallTime, time(small, 10));
    largeTime = Math.min(largeTime, time(large, 1));
  }
  const spacings = [large, small].map((crowd) => crowd.spacing().toFixed(2)).join(' and ');
  return [
    {
      name: 'Crowds: 5,000 that chase one point, over 500',
      ratio: largeTime / smallTime,
      target: 12,
      detail: `${largeTime.toFixed(2)} ms against ${smallTime.toFixed(2)} ms a step; neighbors ${spacings} diameters apart`,
    },
  ];
}
