import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';
import type { Engine, ParticleEmitterOptions } from '../../src/index.js';

test('a stream is unbroken but for a teleport, and takes the scale of its parent', async () => {
  const page = await openBlank({ html: '' });
  const found = await page.evaluate(() => {
    const { Engine, Entity, ParticleEmitter } = window.waggle;
    const setUp = (options: ParticleEmitterOptions) => {
      const engine = new Engine(document.createElement('canvas'), { width: 300, height: 100 });
      const ship = engine.stage.add(new Entity({ x: 20, y: 20 }));
      const style = { speed: 0, angle: 0, life: 9, endAlpha: 1, ...options };
      return { engine, ship, emitter: ship.add(new ParticleEmitter(style)) };
    };
    /** Where each lit stretch of a row begins and ends. */
    const stretches = (engine: Engine, y = 20) => {
      engine.render();
      const { data } = engine.canvas!.getContext('2d')!.getImageData(0, y, 300, 1);
      const xs = Array.from({ length: 300 }, (_, x) => x);
      return xs.filter((x) => !data[x * 4] !== !data[x * 4 - 4]);
    };

    const moving = setUp({ rate: 1200 });
    moving.ship.update = (dt) => (moving.ship.x += 1200 * dt);
    moving.engine.step(5);
    moving.ship.teleport(200, 20);
    moving.engine.step(3);

    const jet = setUp({ rate: 1200, speed: 1200 });
    jet.engine.step(5);

    const small = setUp({ size: 16, gravity: { x: 200 } });
    small.ship.scaleX = small.ship.scaleY = 0.5;
    small.emitter.burst(1);
    const atBirth = stretches(small.engine);
    small.engine.step(60);
    const [trail, stream, fallen] = [moving, jet, small].map(({ engine }) => stretches(engine));
    return { trail, stream, atBirth, fallen };
  });
  expect(found).toEqual({
    trail: [38, 122, 218, 262],
    stream: [18, 121],
    atBirth: [16, 24],
    fallen: [67, 75],
  });
});
