// Each `setUp()` builds a game, and returns one turn of something that it might do for hours.
import * as waggle from 'waggle-engine';

const { Engine, Entity } = waggle;
const idle = () => {};
const colorOf = (i) => `#${i.toString(16).padStart(6, '0')}`;

function inGame(name, build, options) {
  return { name, setUp: () => build(Engine.headless({ seed: 1 })), ...options };
}

export const CHURNS = [
  inGame('children replaced with no step between', ({ stage }) => () => {
    stage.add(new Entity()).destroy();
  }),
  inGame('handlers added and removed', (engine) => () => engine.on('blur', idle, engine)()),
  inGame('timers cancelled on a frozen owner', (engine) => {
    engine.stage.frozen = true;
    return () => (waggle.after(engine, 1, idle).cancel(), engine.step());
  }),
  inGame(
    'scenes switched',
    (engine) => {
      const scenes = engine.use(waggle.ScenesPlugin);
      return () => (scenes.switch({ enter: (scope) => scope.on('blur', idle) }), engine.step());
    },
    { turns: 20_000 },
  ),
  inGame('sounds and tracks played', (engine) => {
    const audio = engine.use(waggle.AudioPlugin);
    return () => (audio.play({ duration: 1 }, { loop: true }), audio.playMusic({ duration: 1 }));
  }),
  inGame(
    'a hover color that keeps changing',
    (engine) => {
      engine.use(waggle.UIPlugin);
      const icon = engine.hud.add(new Entity()).set(waggle.Interactable);
      return (i) => (icon.set(waggle.ColorTransition, { normalColor: colorOf(i) }), engine.step());
    },
    { turns: 20_000 },
  ),
  inGame('ever new colors under the development checks', (engine) => {
    const { stage } = new waggle.Tester(engine).engine;
    const shape = stage.add(new waggle.RectangleShape());
    return (i) => ((shape.fill = colorOf(i)), engine.step());
  }),
  inGame(
    'an aura over a changing crowd of 1,000 triggers',
    ({ random }) => {
      const world = new waggle.CollisionWorld();
      const place = () => ({
        x: random.float(0, 500),
        y: random.float(0, 500),
        width: 4,
        height: 4,
      });
      const crowd = Array.from({ length: 1000 }, place);
      const aura = { x: 90, y: 90, width: 312, height: 312 };
      for (const body of [...crowd, aura]) world.add(body, { trigger: true });
      return (i) => {
        world.remove(crowd[i % 1000]);
        world.add((crowd[i % 1000] = place()), { trigger: true });
        const { length } = world.move(aura, i % 20 < 10 ? 3 : -3, 0);
        if (length < 300) throw new Error(`The aura should meet about 400, not ${length}.`);
      };
    },
    { turns: 16_200, target: 20 },
  ),
];
