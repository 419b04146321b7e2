import { describe, expect, test, vi } from 'vitest';
import { Engine, Entity, GetWorld, Res, Time, defineResource, defineSystem } from 'waggle-engine';

const headless = () => Engine.headless({ width: 400, height: 300, seed: 1 });
const system = (run: () => unknown) => defineSystem([], run);

test('a step runs its parts in order', () => {
  const engine = headless();
  const log: string[] = [];
  const note = (name: string) => () => void log.push(name);
  for (const phase of ['Last', 'PostUpdate', 'Update', 'PreUpdate'] as const) {
    engine.addSystem(system(note(phase)), { phase });
  }
  engine.addSystem(system(note('early')), { priority: -1 });
  engine.addStartupSystem(system(note('startup')));
  engine.hud.add(new Entity({ update: note('hud') }));
  engine.stage.add(new Entity({ update: note('entity') }));
  engine.start({ update: note('scene') });
  engine.step(2);
  const step = ['PreUpdate', 'early', 'Update', 'scene', 'entity', 'hud', 'PostUpdate', 'Last'];
  expect(log).toEqual(['startup', ...step, ...step]);
});

test('a pause holds the game, but not input, the HUD or systems that asked', () => {
  const engine = headless();
  const [scene, entity, plain, hud, eager] = Array.from({ length: 5 }, () => vi.fn());
  engine.stage.add(new Entity({ update: entity }));
  engine.hud.add(new Entity({ update: hud }));
  engine.addSystem(system(plain));
  engine.addSystem(system(eager), { whilePaused: true });
  engine.start({ update: scene });
  engine.pause();
  engine.input.setKey('KeyP', true);
  engine.step();
  const counts = () => [scene, entity, plain, hud, eager].map(({ mock }) => mock.calls.length);
  expect(counts()).toEqual([0, 0, 0, 1, 1]);
  expect([engine.input.isPressed('KeyP'), engine.time.elapsed]).toEqual([true, 0]);
  engine.resume();
  engine.step();
  expect(counts()).toEqual([1, 1, 1, 2, 2]);
});

test("the time scale multiplies the game's dt and not the HUD's", () => {
  const engine = headless();
  const seen: number[] = [];
  const update = (dt: number) => void seen.push(dt);
  engine.stage.add(new Entity({ update }));
  engine.hud.add(new Entity({ update }));
  engine.addSystem(defineSystem([Res(Time)], (time) => update(time.dt)));
  engine.start({ update });
  engine.timeScale = 0.5;
  engine.step();
  expect(seen).toEqual([1 / 120, 1 / 120, 1 / 120, 1 / 60]);
});

test('systems added and removed inside a step are never skipped, doubled or run late', () => {
  const engine = headless();
  const log: string[] = [];
  const removeFirst = engine.addSystem(
    system(() => {
      log.push('first');
      removeFirst();
      removeThird();
      engine.addSystem(system(() => log.push('new')));
    }),
  );
  engine.addSystem(system(() => log.push('second')));
  const removeThird = engine.addSystem(system(() => log.push('third')));
  engine.step(2);
  expect(log).toEqual(['first', 'second', 'second', 'new']);
});

test('each engine has its own resources, and installs a plugin once', () => {
  const Score = defineResource('Score', () => ({ points: 0 }));
  const plugin = { install: vi.fn(() => 'offered') };
  const [one, other] = [headless(), headless()];
  one.addSystem(
    defineSystem([Res(Score), GetWorld()], (score, world) => (score.points += world.engine.width)),
  );
  one.step(2);
  expect([one.resource(Score).points, other.resource(Score).points]).toEqual([800, 0]);
  expect([one.use(plugin), one.use(plugin)]).toEqual(['offered', 'offered']);
  expect(plugin.install).toHaveBeenCalledOnce();
});

test('a message arrives inside the next step, as it was when sent', () => {
  const engine = headless();
  const heard = vi.fn();
  const data = { coins: 3 };
  engine.on('message', ({ name, data }) => heard(name, data, engine.time.step));
  engine.send('gift', data);
  data.coins = 99;
  expect(heard).not.toHaveBeenCalled();
  engine.step(2);
  expect(heard.mock.calls).toEqual([['gift', { coins: 3 }, 1]]);
});

describe('a scene', () => {
  test('takes what it made with it, and leaves what belongs to the engine', () => {
    const engine = headless();
    const ran = vi.fn();
    const exit = vi.fn();
    const [own, lasting] = [new Entity({ update: ran }), engine.stage.add(new Entity())];
    engine.start({
      exit,
      enter(scope) {
        scope.stage.add(own);
        scope.addSystem(system(ran));
        scope.on('message', ran);
      },
    });
    const { signal } = engine.scenes[0];
    engine.start({});
    engine.send('late');
    engine.step();
    expect([own.destroyed, lasting.destroyed, signal.aborted]).toEqual([true, false, true]);
    expect([ran.mock.calls.length, exit.mock.calls.length]).toEqual([0, 1]);
  });

  test('does not update after a system has replaced it in the same step', () => {
    const engine = headless();
    const update = vi.fn();
    engine.start({ update });
    engine.addSystem(system(() => engine.start({})));
    engine.step();
    expect(update).not.toHaveBeenCalled();
  });

  test('runs nothing while frozen', () => {
    const engine = headless();
    const ran = vi.fn();
    engine.start({
      update: ran,
      enter(scope) {
        scope.hud.add(new Entity({ update: ran }));
        scope.addSystem(system(ran));
        scope.frozen = true;
      },
    });
    engine.step();
    expect(ran).not.toHaveBeenCalled();
    engine.scenes[0].frozen = false;
    engine.step();
    expect(ran).toHaveBeenCalledTimes(3);
  });
});

describe('an error in step()', () => {
  const broken = {
    update() {
      throw new Error('broken');
    },
  };

  test('is thrown when nothing listens, and leaves no edge behind', () => {
    const engine = headless();
    engine.start(broken);
    engine.input.setKey('KeyA', true);
    expect(() => engine.step()).toThrow('broken');
    expect([engine.input.wasPressed('KeyA'), engine.input.isPressed('KeyA')]).toEqual([
      false,
      true,
    ]);
  });

  test('goes once to the handler, and ends the run of steps', () => {
    const engine = headless();
    const onError = vi.fn();
    engine.on('error', onError);
    engine.start(broken);
    engine.step(10);
    expect([onError.mock.calls.length, engine.time.step]).toEqual([1, 1]);
  });
});

test('nothing runs after destroy(), even in the same step', () => {
  const engine = headless();
  const ran = vi.fn();
  engine.addSystem(system(() => engine.destroy()));
  engine.addSystem(system(ran), { phase: 'Last' });
  engine.stage.add(new Entity({ update: ran }));
  engine.start({ update: ran });
  engine.step(3);
  engine.destroy();
  expect([ran.mock.calls.length, engine.time.step]).toEqual([0, 1]);
  expect(() => engine.start()).toThrow('destroyed');
});

test.each([
  [() => new Engine(null as never), 'a <canvas> element, but got null'],
  [() => new Engine('#game' as never), 'but got "#game"'],
  [() => Engine.headless({ width: NaN }), 'width must be a finite number above 0, but got NaN'],
  [() => Engine.headless({ height: -1 }), 'but got -1'],
  [() => Engine.headless({ seed: NaN }), 'seed must be'],
  [() => Engine.headless({ fit: 'cover' as never }), `'contain' or 'expand', but got "cover"`],
  [() => (headless().timeScale = -1), 'timeScale must be'],
  [() => headless().step(0.5), 'a whole number'],
  [() => headless().on('eror' as never, () => {}), 'one of error'],
  [() => headless().addSystem((() => {}) as never), 'defineSystem'],
  [() => headless().addSystem(system(Date), { phase: 'Draw' as never }), 'one of PreUpdate'],
  [() => headless().start((() => {}) as never), 'The scene must be'],
])('bad input says what was given: %#', (act, message) => {
  expect(act).toThrow(message);
});

test('importing the engine and running a game adds no global', async () => {
  const before = Reflect.ownKeys(globalThis);
  vi.resetModules();
  const fresh = await import('waggle-engine');
  fresh.Engine.headless().step();
  expect(Reflect.ownKeys(globalThis)).toEqual(before);
});
