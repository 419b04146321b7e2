// Jointed figures beside the same poses set by hand, and a camera on a crowd beside a box found by hand.
import { Animator, Engine, Entity, followAll } from 'waggle-engine';

const ROUNDS = 30;
const JOINTS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'];
const SWING = [
  [0, -0.5],
  [0.4, 0.5],
  [0.8, -0.5],
];
const parts = Object.fromEntries(JOINTS.map((name) => [name, { rotation: SWING }]));
const CLIPS = { walk: { duration: 0.8, parts, events: [[0.4, 'step']] } };

function figures(count, isByHand) {
  const engine = Engine.headless();
  for (let i = 0; i < count; i++) {
    const root = engine.stage.add(new Entity());
    const joints = JOINTS.map((name) => root.add(new Entity({ name })));
    if (!isByHand) new Animator(root, CLIPS);
    else {
      root.update = () => {
        const time = engine.time.elapsed % 0.8;
        for (const joint of joints) joint.rotation = 0.5 - Math.abs(time - 0.4) * 2.5;
      };
    }
  }
  return engine;
}

function crowd(count, isByHand) {
  const engine = Engine.headless();
  const { camera, stage } = engine;
  const targets = Array.from({ length: count }, (_, i) =>
    stage.add(new Entity({ x: i * 300, y: i * 70, width: 16, height: 16 })),
  );
  if (!isByHand) followAll(camera, targets);
  else {
    const [all, one] = [{ x: 0, y: 0, width: 0, height: 0 }, {}];
    camera.follow(all);
    stage.update = () => {
      let [right, bottom] = [-Infinity, -Infinity];
      all.x = all.y = Infinity;
      for (const target of targets) {
        target.worldBounds(one);
        all.x = Math.min(all.x, one.x);
        all.y = Math.min(all.y, one.y);
        right = Math.max(right, one.x + one.width);
        bottom = Math.max(bottom, one.y + one.height);
      }
      all.width = right - all.x;
      all.height = bottom - all.y;
      camera.zoom = Math.min(1, engine.width / all.width, engine.height / all.height);
    };
  }
  return engine;
}

function race(name, setUp, count, steps, target) {
  const engines = [setUp(count, false), setUp(count, true)];
  const times = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    engines.forEach((engine, i) => {
      const start = performance.now();
      engine.step(steps);
      times[i] = Math.min(times[i], ((performance.now() - start) / steps) * 1000);
    });
  }
  const detail = `${times[0].toFixed(1)} µs a step against ${times[1].toFixed(1)} µs`;
  return { name, ratio: times[0] / times[1], target, detail };
}

export default async function figuresAndCameras() {
  return [
    ...[100, 1000].map((count) =>
      race(
        `Keyframes: ${count.toLocaleString('en')} figures of 10 joints, over a formula`,
        figures,
        count,
        48,
        3,
      ),
    ),
    ...[4, 40].map((count) =>
      race(`A camera on ${count} targets, over a box found by hand`, crowd, count, 2000, 1.5),
    ),
  ];
}
