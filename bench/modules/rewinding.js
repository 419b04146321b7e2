// A capture and a restore, against plain steps of moving, animated, colliding entities.
import { getHeapSpaceStatistics } from 'node:v8';
import {
  AnimatedSprite,
  CollisionWorld,
  Engine,
  Entity,
  Scenery,
  captureState,
  createFrame,
  createTilemap,
  restoreState,
} from 'waggle-engine';

const ROUNDS = 20;
const frames = [0, 1, 2, 3].map(() => createFrame({ width: 8, height: 8 }));

function createGame(count) {
  const engine = Engine.headless({ seed: 1 });
  const { random } = engine;
  const world = new CollisionWorld();
  const side = Math.sqrt(count) * 30;
  for (const at of [-10, side]) {
    world.add({ x: at, y: -10, width: 10, height: side + 20 });
    world.add({ x: -10, y: at, width: side + 20, height: 10 });
  }
  class Bee extends AnimatedSprite {
    speedX = random.float(-60, 60);
    speedY = random.float(-60, 60);
    update(dt) {
      for (const { normal } of world.move(this, this.speedX * dt, this.speedY * dt)) {
        if (normal.x) this.speedX *= -1;
        else this.speedY *= -1;
      }
    }
  }
  for (let i = 0; i < count; i++) {
    const place = { x: random.float(0, side - 8), y: random.float(0, side - 8) };
    world.add(engine.stage.add(new Bee({ fly: { frames } }, place)));
  }
  engine.step(100);
  return engine;
}

function time(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Milliseconds for a plain step, and for a capture and a restore with 8 steps between them. */
function createTrial(engine) {
  let state;
  return () => {
    const capture = time(() => (state = captureState(engine, state)));
    engine.step();
    const step = time(() => engine.step(7)) / 7;
    const restore = time(() => restoreState(engine, state));
    engine.step(3);
    return { step, both: capture + restore, capture };
  };
}

/** A game has the processor's cache to itself, so each runs a little before its turn counts. */
const lastOfThree = (trial) => [trial(), trial(), trial()][2];

const median = (rounds, key) => rounds.map((it) => it[key]).sort((a, b) => a - b)[ROUNDS >> 1];

/** Bytes that one capture allocates, in a game that keeps five seconds of them. */
function garbageOfCapture(engine) {
  const young = () =>
    getHeapSpaceStatistics().find((it) => it.space_name === 'new_space').space_used_size;
  const ring = [];
  const sizes = [];
  for (let step = 0; step < 700; step++) {
    engine.step();
    const before = young();
    ring[step % 300] = captureState(engine, ring[step % 300]);
    if (step >= 600) sizes.push(young() - before);
  }
  const clean = sizes.filter((size) => size >= 0);
  return clean.reduce((sum, size) => sum + size) / clean.length;
}

export default function rewinding() {
  const scenic = createGame(1_000);
  const scenery = scenic.stage.add(new Scenery());
  for (let i = 0; i < 50_000; i++) scenery.add(new Entity({ x: i }));
  scenic.stage.add(createTilemap(frames, { width: 1_000, height: 1_000 }));
  const trials = [createGame(1_000), createGame(10_000), scenic].map(createTrial);
  const rounds = Array.from({ length: ROUNDS * 2 }, () => trials.map(lastOfThree));
  const [small, large, still] = trials.map((_, i) => rounds.slice(ROUNDS).map((round) => round[i]));
  const row = (name, over, under, target) => ({
    name,
    ratio: over / under,
    target,
    detail: `${over.toFixed(2)} ms against ${under.toFixed(2)} ms`,
  });
  const both = median(small, 'both');
  const bytes = garbageOfCapture(createGame(1_000));
  return [
    row('A capture and a restore of 1,000 entities, over a step', both, median(small, 'step'), 4),
    row('The same of 10,000 entities, over 1,000', median(large, 'both'), both, 12),
    row(
      'The same beside a Scenery of 50,000 and a million tiles, over none',
      median(still, 'both'),
      both,
      1.2,
    ),
    {
      name: 'Bytes that a capture allocates for each entity',
      ratio: bytes / 1_000,
      target: 100,
      detail: `${(bytes / 1000).toFixed(0)} kB in a capture of ${median(small, 'capture').toFixed(2)} ms`,
    },
  ];
}
