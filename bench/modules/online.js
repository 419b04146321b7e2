// A rollback against plain steps, what a player sends, and how long a late joiner takes to catch up.
import {
  Actions,
  AnimatedSprite,
  CollisionWorld,
  Engine,
  MemoryRoom,
  createFrame,
  joinMatch,
} from 'waggle-engine';

const ROUNDS = 60;
const TEN_MINUTES = 36_000;
const frames = [0, 1, 2, 3].map(() => createFrame({ width: 8, height: 8 }));

/** Moving, animated, colliding entities, as in the benchmark of rewinding. */
function addBees({ engine, stage }, count) {
  const { random } = engine;
  const world = new CollisionWorld();
  const side = Math.sqrt(count) * 30;
  for (const at of [-10, side]) {
    world.add({ x: at, y: -10, width: 10, height: side + 20 });
    world.add({ x: -10, y: at, width: side + 20, height: 10 });
  }
  for (let i = 0; i < count; i++) {
    const place = { x: random.float(0, side - 8), y: random.float(0, side - 8) };
    const speed = { speedX: random.float(-60, 60), speedY: random.float(-60, 60) };
    world.add(stage.add(Object.assign(new Bee({ fly: { frames } }, place), speed, { world })));
  }
}

class Bee extends AnimatedSprite {
  update(dt) {
    for (const { normal } of this.world.move(this, this.speedX * dt, this.speedY * dt)) {
      if (normal.x) this.speedX *= -1;
      else this.speedY *= -1;
    }
  }
}

async function join(room, count, options) {
  const engine = Engine.headless();
  const actions = new Actions(engine, { left: ['KeyA'], right: ['KeyD'], fire: ['Space'] });
  const setUp = (scope) => addBees(scope, count);
  const match = await joinMatch(engine, room, { actions, setUp, ...options });
  // The player who only presses keys has an empty game, to leave the processor to the other.
  match.onDesync(() => {});
  return { engine, match };
}

function time(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function rollback() {
  const room = new MemoryRoom({ roundTrip: 0.2, isDevelopment: false });
  const [{ engine, match }, other] = await Promise.all([
    join(room, 1_000, { window: 8 / 60 }),
    join(room, 0),
  ]);
  const plain = Engine.headless({ seed: 1 });
  plain.start({ enter: (scope) => addBees(scope, 1_000) });
  const [frameTimes, stepTimes, depths] = [[], [], []];
  const step = engine.step.bind(engine);
  engine.step = () => {
    const { rollbacks, confirmedStep, step: present } = match;
    frameTimes.push(time(step));
    depths.push(match.rollbacks > rollbacks ? present - confirmedStep : 0);
  };
  for (let round = 0; round < ROUNDS * 3; round++) {
    other.engine.input.setKey('KeyA', round % 2 === 0);
    room.step();
    plain.step();
    // About as long as the frame, so that a busy machine interrupts both alike.
    stepTimes.push(time(() => plain.step(12)) / 12);
  }
  const depth = median(depths.slice(-ROUNDS));
  if (depth !== 8) throw new Error(`The rollbacks were of ${depth} steps, and not 8.`);
  return [frameTimes.slice(-ROUNDS), median(stepTimes.slice(-ROUNDS))];
}

/** Two players change a key ten times a second for ten minutes, and then a spectator comes. */
async function longMatch(count) {
  const room = new MemoryRoom({ isDevelopment: false });
  let sent = 0;
  const counted = {
    connect(client, engine) {
      const line = room.connect(client, engine);
      return { ...line, send: (text) => ((sent += text.length), line.send(text)) };
    },
  };
  const players = await Promise.all([
    join(counted, 0, { window: 0 }),
    join(room, 0, { window: 0 }),
  ]);
  for (let step = 0; step < TEN_MINUTES; step++) {
    for (const { engine } of players) engine.input.setKey('KeyD', step % 12 < 6);
    room.step();
  }
  const bytesASecond = sent / 600;

  const plain = Engine.headless({ seed: 1 });
  plain.start({ enter: (scope) => addBees(scope, count) });
  const plainTime = time(() => plain.step(TEN_MINUTES));
  const start = performance.now();
  const { match } = await join(room, count, { spectate: true });
  let turns = 0;
  for (; match.step < players[0].match.step - 6; turns++) room.step();
  return { bytesASecond, plainTime, turns, catchUp: performance.now() - start };
}

export default async function online() {
  const [frameTimes, step] = await rollback();
  const { bytesASecond, plainTime, turns, catchUp } = await longMatch(50);
  const [usual, average] = [median(frameTimes), mean(frameTimes)];
  return [
    {
      name: 'A frame that rolls back 8 steps of 1,000 entities, over a plain step',
      ratio: usual / step,
      target: 15,
      detail: `${usual.toFixed(2)} ms against ${step.toFixed(2)} ms; a mean of ${average.toFixed(2)} ms with the checksums`,
    },
    {
      name: 'Bytes a second from a player who changes a key ten times a second',
      ratio: bytesASecond,
      target: 1000,
      detail: "without the transport's own headers",
    },
    {
      name: 'Catching up with ten minutes of 50 entities, over a plain run',
      ratio: catchUp / plainTime,
      target: 1.5,
      detail: `${(catchUp / 1000).toFixed(2)} s against ${(plainTime / 1000).toFixed(2)} s, in ${turns} frames`,
    },
  ];
}
