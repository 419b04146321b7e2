// The game that measure-travel.js goes back in: boxes that move, one of which is replaced in each step.
import { Engine, Entity } from '../../packages/engine/src/index.ts';
import { Past } from '../../packages/engine/src/tools/devtools/past.ts';

class Box extends Entity {
  speed = 0;

  update(dt) {
    this.x += this.speed * dt;
  }
}

export function play(count, steps) {
  const engine = Engine.headless({ seed: 1 });
  const past = new Past(engine, true, engine.signal);
  const add = () => (engine.stage.add(new Box()).speed = engine.random.float());
  for (let i = 0; i < count; i++) add();
  engine.start({
    update() {
      engine.stage.children[0].destroy();
      add();
    },
  });
  engine.step(steps);
  return past;
}
