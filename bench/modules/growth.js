// Every collection in the engine, at two sizes: ten times the items may take little more than ten
// times as long. And every cache, under a game that never repeats itself: memory must level off.
import { CHURNS } from '../growth/churns.js';
import { JOBS } from '../growth/jobs.js';

const ROUNDS = 7;
const MEGABYTE = 2 ** 20;

/** Milliseconds for one job of `count` items, without its set-up. */
function time(setUp, count) {
  const run = setUp(count);
  globalThis.gc({ type: 'minor' });
  const start = performance.now();
  run();
  return performance.now() - start;
}

function growthOf({ name, setUp, count = 1000, target = 15 }) {
  // The least of several runs leaves out the compiler, and what else the machine is doing.
  let small = Infinity;
  let large = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    large = Math.min(large, time(setUp, count * 10));
    small = Math.min(small, time(setUp, count));
  }
  const sizes = [count * 10, count].map((size) => size.toLocaleString('en')).join(' over ');
  const detail = `${large.toFixed(2)} ms against ${small.toFixed(2)} ms`;
  return { name: `Growth: ${name}, ${sizes}`, ratio: large / small, target, detail };
}

function heapSize() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

function retentionOf({ name, setUp, turns = 100_000, target = 2 }) {
  const turn = setUp();
  const before = heapSize();
  for (let i = 0; i < turns; i++) turn(i);
  const kept = Math.max(0, heapSize() - before);
  // Or the game itself could have been collected.
  turn(turns);
  const detail = `megabytes after ${turns.toLocaleString('en')} turns, not a ratio`;
  return { name: `Memory kept: ${name}`, ratio: kept, target, detail };
}

export default function growth() {
  return [...JOBS.map(growthOf), ...CHURNS.map(retentionOf)];
}
