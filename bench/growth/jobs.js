// Each `setUp(count)` builds a game with that many of something, and returns the job to time.
import * as waggle from 'waggle-engine';

const { Engine, Entity, after, defineComponent, defineSystem } = waggle;
const Mark = defineComponent('Mark');
const idle = () => {};
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const box = (i) => ({ x: (i % 100) * 20, y: Math.floor(i / 100) * 20, width: 8, height: 8 });

/** A job that is given a running scene. */
function inScene(name, build, options) {
  const setUp = (count) => {
    const engine = Engine.headless({ width: 800, height: 600, seed: 1 });
    engine.start({});
    return build({ engine, scope: engine.scenes[0], count });
  };
  return { name, setUp, ...options };
}

/** A job that makes one thing for each item, runs a step, and leaves the scene. */
function untilSceneEnds(name, make) {
  return inScene(`${name}, then leaving the scene`, ({ engine, scope, count }) => () => {
    for (let i = 0; i < count; i++) make(scope, i);
    engine.step();
    scope.end();
  });
}

export const JOBS = [
  untilSceneEnds('entities', (scope, i) => scope.stage.add(new Entity(box(i)))),
  untilSceneEnds('`scope.on` handlers', (scope) => scope.on('message', idle)),
  untilSceneEnds('systems', (scope) => scope.addSystem(defineSystem([], idle))),
  untilSceneEnds('startup systems', (scope) => {
    scope.engine.addStartupSystem(defineSystem([], idle), scope);
  }),
  untilSceneEnds('`onDestroy` handlers of one entity', (scope) => scope.stage.onDestroy(idle)),
  untilSceneEnds('timers of one owner', (scope, i) => after(scope, i % 2, idle)),
  untilSceneEnds('tweens of one owner', (scope) => {
    waggle.tween({ x: 0 }, { x: 1 }, { owner: scope });
  }),
  untilSceneEnds('cutscenes', (scope) => {
    waggle.cutscene(scope, function* () {
      yield 1;
    });
  }),
  untilSceneEnds('messages', (scope, i) => scope.engine.send('score', i)),
  untilSceneEnds('looping sounds', (scope) => {
    scope.engine.use(waggle.AudioPlugin).play({ duration: 1 }, { loop: true });
  }),
  untilSceneEnds('entities in a query', (scope) => {
    scope.stage.add(new Entity()).set(Mark);
    return scope.engine.world.query(Mark).size;
  }),
  untilSceneEnds('interactables with a handler', (scope, i) => {
    const entity = scope.hud.add(new Entity(box(i))).set(waggle.Interactable);
    scope.engine.use(waggle.UIPlugin).events.on(entity, 'click', idle);
  }),
  inScene('`children.length` in each `onDestroy`', ({ scope: { stage }, count }) => {
    times(count, () => stage.add(new Entity()).onDestroy(() => stage.children.length));
    return () => stage.destroyChildren();
  }),
  inScene(
    'children sorted by depth',
    ({ scope: { stage }, engine, count }) => {
      times(count, () => stage.add(new Entity({ depth: engine.random.float() })));
      return () => stage.drawOrder;
    },
    { target: 20 },
  ),
  inScene('children moved to another parent', ({ scope, count }) => {
    const children = times(count, () => scope.stage.add(new Entity()));
    return () => children.forEach((child) => scope.hud.add(child));
  }),
  inScene('rows laid out in a column', ({ engine, scope, count }) => {
    engine.use(waggle.UIPlugin);
    const children = times(count, () => new Entity({ width: 50, height: 10 }));
    return () => (scope.hud.add(new waggle.Column({ children })), engine.step());
  }),
  inScene('a Scenery filled and emptied', ({ scope, count }) => () => {
    const scenery = scope.stage.add(new waggle.Scenery());
    times(count, (i) => scenery.add(new Entity(box(i))));
    scenery.destroyChildren();
  }),
  inScene(
    'particles',
    ({ engine, scope, count }) =>
      () => {
        const emitter = new waggle.ParticleEmitter({ capacity: count, life: [0, 0.5] });
        scope.stage.add(emitter).burst(count);
        engine.step(30);
      },
    { count: 10_000 },
  ),
  inScene('bodies added, moved and removed', ({ scope, count }) => () => {
    const world = new waggle.CollisionWorld();
    const bodies = times(count, box);
    for (const body of bodies) world.add(body, { signal: scope.signal });
    for (const body of bodies) world.move(body, 1, 1);
    scope.end();
  }),
  // There are a hundred times the pairs.
  inScene(
    'bodies spawned on one point',
    ({ count }) =>
      () => {
        const world = new waggle.CollisionWorld();
        const bodies = times(count, () => box(0));
        for (const body of bodies) world.add(body);
        for (const body of bodies) world.move(body, 1, 0);
      },
    { count: 100, target: 100 },
  ),
  inScene(
    'letters of Japanese wrapped',
    ({ scope, count }) => {
      const text = 'これは長い文章です。'.repeat(count / 10);
      return () => scope.hud.add(new waggle.Text(text, { wrapWidth: 300 }));
    },
    { count: 3000 },
  ),
  {
    name: 'steps recorded while a font size pulses',
    count: 600,
    setUp(count) {
      const engine = Engine.headless({ seed: 1 });
      waggle.record(engine);
      const title = engine.hud.add(new waggle.Text('Ready?'));
      title.update = () => (title.font = `${20 + 4 * Math.sin(engine.time.elapsed)}px serif`);
      return () => engine.step(count);
    },
  },
];
