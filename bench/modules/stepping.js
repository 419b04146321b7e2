// What a step and the draw order cost, in trees of 10,000 entities.
import { Engine, Entity } from 'waggle-engine';

const COUNT = 10_000;
/** Prime, so that those which are replaced lie all over the list. */
const STRIDE = 7919;

class Walker extends Entity {
  update(dt) {
    this.x += dt;
  }
}

/** One frame's work among `COUNT` of a class, of which `replaced` are destroyed and made anew. */
function crowd({ Kind = Walker, replaced = 0, sortByBottom = false }) {
  const engine = Engine.headless({ seed: 1 });
  const { stage, random } = engine;
  stage.sortByBottom = sortByBottom;
  const spawn = () => stage.add(new Kind({ y: random.float(0, 600) }));
  const all = Array.from({ length: COUNT }, spawn);
  let next = 0;
  return () => {
    for (let i = 0; i < replaced; i++) {
      next = (next + STRIDE) % COUNT;
      all[next].destroy();
      all[next] = spawn();
    }
    engine.step();
    return stage.drawOrder;
  };
}

/** Chains of a hundred, each the child of the last. */
function chains() {
  const engine = Engine.headless();
  let parent;
  for (let i = 0; i < COUNT; i++) parent = (i % 100 ? parent : engine.stage).add(new Walker());
  return () => engine.step();
}

function row(name, run, base, target) {
  const least = [Infinity, Infinity];
  for (let round = 0; round < 200; round++) {
    [run, base].forEach((work, i) => {
      const start = performance.now();
      work();
      least[i] = Math.min(least[i], performance.now() - start);
    });
  }
  const detail = `${least[0].toFixed(3)} ms against ${least[1].toFixed(3)} ms`;
  return { name: `Stepping: ${name}`, ratio: least[0] / least[1], target, detail };
}

export default function stepping() {
  const sorted = (replaced) => crowd({ sortByBottom: true, replaced });
  return [
    row('10,000 sorted by bottom with one spawn a step, over none', sorted(1), sorted(0), 3),
    row(
      '10,000 with nothing to do, over as many that move',
      crowd({ Kind: Entity }),
      crowd({}),
      0.1,
    ),
    row('10,000 in chains of 100, over as many siblings', chains(), crowd({}), 1.5),
  ];
}
