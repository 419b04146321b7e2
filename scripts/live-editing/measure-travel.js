// Measures how long the timeline takes to go back in place, in a run of one scene.
//
//   node --expose-gc scripts/live-editing/measure-travel.js
//
// It runs in Node, so a picture's drawing is not counted.
import { join } from 'node:path';
import { defaultServerConditions, runnerImport } from 'vite';
import { ROOT } from '../paths.js';

const ROUNDS = 100;
const CASES = [
  { entities: 100, minutes: 30 },
  { entities: 1000, minutes: 5 },
];

const { module } = await runnerImport(join(ROOT, 'scripts/live-editing/travel-game.js'), {
  ssr: { resolve: { conditions: ['waggle-source', ...defaultServerConditions] } },
});

function time(action) {
  const times = Array.from({ length: ROUNDS }, (_, round) => {
    const start = performance.now();
    if (!action(round)) throw new Error('It could not be done in place.');
    return performance.now() - start;
  }).sort((a, b) => a - b);
  return `median ${times[ROUNDS / 2].toFixed(1)} ms, 95% ${times[ROUNDS * 0.95].toFixed(1)} ms`;
}

for (const { entities, minutes } of CASES) {
  const steps = minutes * 3600;
  const heapSize = () => {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = heapSize();
  const past = module.play(entities, steps);
  const megabytes = [heapSize() - before, past.captures.bytes].map((size) =>
    Math.round(size / 1e6),
  );
  console.log(`${entities} entities, ${minutes} minutes: ${megabytes.join(' MB, estimated ')} MB`);
  console.log(`  a step back: ${time((round) => past.goTo(steps - 1 - round))}`);
  console.log(`  a jump: ${time(() => past.goTo(1 + Math.floor(Math.random() * (steps - 1))))}`);
}
