import { expect, test } from 'vitest';
import {
  AnimatedSprite,
  Animator,
  Background,
  Engine,
  Entity,
  ParticleEmitter,
  after,
  along,
  captureState,
  every,
  flash,
  followAll,
  hitStop,
  keepState,
  restoreState,
  sequence,
  shortestTurn,
  sliceSpriteSheet,
  tween,
} from '../../src/index.js';

const frames = sliceSpriteSheet({ width: 24, height: 8 } as ImageBitmap, {
  frameWidth: 8,
  frameHeight: 8,
});
const STEPS = 90;

class Hero extends Entity {
  color = '#000';
  log: unknown[] = [];
  plain = { value: 0 };
}

/** Each sets something going, and returns what shows more of it than the hero's own fields do. */
const GAMES: Record<string, (hero: Hero, engine: Engine) => unknown> = {
  tweens(hero) {
    const curve = along([
      { x: 50, y: -20 },
      { x: 90, y: 10 },
    ]);
    tween(hero, { ...curve, color: 'red', rotation: shortestTurn(5) }, { duration: 0.5 }).next(
      { x: 0, y: 0, color: 'blue' },
      { delay: 0.1, duration: 0.7, ease: 'backOut', onEnd: () => hero.log.push('end') },
    );
    after(hero, 0.8, () => tween(hero, { x: 7 }));
    every(hero, 0.25, () => tween(hero.plain, { value: 5 }, { owner: hero, yoyo: true }), {
      count: 3,
    });
  },
  timers(hero, engine) {
    const timer = every(hero, 0.07, () => hero.log.push(engine.time.step));
    after(hero, 0.3, () => (timer.paused = true));
    after(hero, 0.6, () => (timer.paused = false));
    after(hero, 1, () => timer.cancel());
  },
  sequences(hero, { random }) {
    sequence(hero, [
      {
        times: 3,
        do: (round) => [
          random.float(0, 0.2),
          () => hero.log.push(round),
          () => tween(hero, { x: round + 1 }, { duration: 0.1 }),
        ],
      },
      { while: () => hero.y < 5, do: [() => hero.y++] },
      () => sequence(hero, [{ until: () => random.float(0, 1) < 0.2 }, 0.1]),
      () => hero.destroy(),
    ]);
  },
  'animated sprites'(hero) {
    const sprite = hero.add(
      new AnimatedSprite({
        a: { frames, mode: 'pingPong', passes: 3 },
        b: { frames, frameTime: 0.05 },
      }),
    );
    sprite.onEnd(() => sprite.play('b'));
    sprite.onFrame((index) => hero.log.push(index));
    return () => [sprite.playing, frames.indexOf(sprite.frame), sprite.done];
  },
  keyframes(hero) {
    hero.name = 'hero';
    const animator = new Animator(hero, {
      a: {
        duration: 0.2,
        mode: 'pingPong',
        parts: {
          hero: {
            x: [
              [0, 0],
              [0.2, 9],
            ],
          },
        },
        events: [[0.05, 'step']],
      },
      b: {
        duration: 0.5,
        parts: {
          hero: {
            rotation: [
              [0, 0],
              [0.5, 2, 'sineOut'],
            ],
          },
        },
      },
    });
    animator.onEvent((name) => hero.log.push(name));
    every(hero, 0.3, () => animator.play(animator.playing === 'a' ? 'b' : 'a', { fade: 0.4 }), {
      count: 3,
    });
  },
  particles(hero) {
    const emitter = hero.add(
      new ParticleEmitter({
        rate: 100,
        life: [0.05, 0.2],
        looks: ['red', 'blue'],
        gravity: { y: 99 },
      }),
    );
    tween(hero, { x: 100 }, { duration: 2 });
    sequence(hero, [
      0.3,
      () => emitter.burst(200),
      () => (emitter.rate = 0),
      0.5,
      () => emitter.burst(5),
      () => (emitter.rate = 70),
    ]);
    return () =>
      emitter['#nozzle'].pool.columns.all.map((column) => [...column.subarray(0, emitter.count)]);
  },
  'backgrounds, flashes and hit stops'(hero, engine) {
    const background = hero.add(new Background(frames[0]!, { speedX: 7 }));
    every(hero, 0.2, () => flash(hero, { duration: 0.3 }), { count: 3 });
    every(hero, 0.35, () => hitStop(engine, 0.1));
    return () => [background.scrollX, hero.tint?.color('#000')];
  },
  'a camera on several targets'(hero, { camera, stage }) {
    const targets: Entity[] = [hero];
    followAll(camera, targets, { smoothing: 0.2 });
    sequence(hero, [
      0.2,
      () => targets.push(stage.add(new Entity({ x: 3000 }))),
      0.5,
      () => targets[1]!.destroy(),
    ]);
    return () => [camera.x, camera.y, camera.zoom];
  },
};

test.each(Object.keys(GAMES))('%s go on from any restored step as in a straight run', (name) => {
  const play = () => {
    const engine = Engine.headless({ seed: 1 });
    const hero = keepState(engine, engine.stage.add(new Hero()));
    const more = GAMES[name]!(hero, engine) as (() => unknown) | undefined;
    const look = () =>
      JSON.stringify([
        hero.x,
        hero.y,
        hero.rotation,
        hero.color,
        hero.log,
        hero.plain,
        hero.destroyed,
        more?.(),
      ]);
    return {
      engine,
      look,
      run: (steps: number) => Array.from({ length: steps }, () => (engine.step(), look())),
    };
  };
  const straight = play().run(STEPS);
  expect(new Set(straight).size).toBeGreaterThan(9);

  const { engine, look, run } = play();
  const states = straight.map(() => (engine.step(), captureState(engine)));
  // Both back and forward, by long and short ways.
  for (let i = 0; i < STEPS; i++) {
    const step = (i * 37) % STEPS;
    restoreState(engine, states[step]!);
    const expected = straight.slice(step, step + 25);
    expect([look(), ...run(expected.length - 1)]).toEqual(expected);
  }
});
