import { expect, onTestFinished, test, vi } from 'vitest';
import {
  Button,
  Engine,
  Entity,
  MemoryStore,
  SaveSlot,
  ScenesPlugin,
  defineScene,
} from 'waggle-engine';
import { captureState, cutscene, every, explore, keepState, notState } from 'waggle-engine';
import { playRecording, restoreState, tween } from 'waggle-engine';

const OPTIONS = { keys: ['Space', 'KeyR'], runs: 2, steps: 300, rewind: true };
const heroIn = ({ stage }: Engine) => stage.add(new Entity({ name: 'hero' }));

test('a game whose state lives in fields passes, and its steps are run twice', async () => {
  let updates = 0;
  const setUp = (engine: Engine) => {
    const run = keepState(engine, { jumps: 0 });
    const hero = heroIn(engine);
    hero.update = (_dt, input) => {
      updates++;
      if (input.wasPressed('Space')) tween(hero, { y: ++run.jumps }, { duration: 0.1 });
      if (input.isPressed('KeyR')) hero.x += engine.random.float();
    };
    every(engine, 0.05, () => {
      const spark = hero.add(new Entity({ x: engine.random.float() }));
      every(spark, 0.1, () => spark.destroy());
    });
    engine.hud.add(new Button('Jump')).on('click', () => run.jumps++);
  };
  expect(await explore(setUp, { ...OPTIONS, runs: 1 })).toBeNull();
  expect(updates).toBeGreaterThan(300 + 2 * 290);
});

class Secretive extends Entity {
  #charge = 0;
  override update() {
    this.#charge += 1;
    this.y = this.#charge;
  }
}

function* patrol() {
  for (let x = 0; ; x++) yield x;
}

class Patroller extends Entity {
  route = patrol();
  override update() {
    this.x = this.route.next().value!;
  }
}

let started = 0;

test.each<[string, (engine: Engine) => unknown, RegExp]>([
  [
    'a captured let',
    (engine) => {
      let speed = 0;
      const hero = heroIn(engine);
      hero.update = (_dt, input) => {
        const push = input.isPressed('Space') ? 1 : 0;
        speed += push;
        hero.x += speed;
      };
    },
    /hero\.x was \d+ and is now \d+\. The likely cause is the captured variable `speed`/,
  ],
  [
    'a count that shows only much later',
    (engine) => {
      const counts = { steps: 0 };
      const hero = heroIn(engine);
      engine.start({ update: () => (++counts.steps === 280 ? (hero.y = 1) : 0) });
    },
    /hero\.y was 0 and is now 1\..*a captured object that is not kept/,
  ],
  [
    'a #private field',
    ({ stage }) => stage.add(new Secretive()),
    /Secretive\.y \(at \/stage\/entity\) was 1 and is now 2.*the private field `#charge`/,
  ],
  ['a generator', ({ stage }) => stage.add(new Patroller()), /the generator in the field `route`/],
  [
    'a throw that only rewinding brings',
    (engine) => {
      const met = new Set<number>();
      engine.start({
        update() {
          if (met.has(engine.time.step)) throw new Error('Twice.');
          met.add(engine.time.step);
        },
      });
    },
    /by step 1, after going back 1, it throws: Error: Twice\./,
  ],
])('it names %s', async (_, setUp, message) => {
  expect(await explore(setUp, { ...OPTIONS, rewind: false })).toBeNull();
  const { error, recording } = (await explore(setUp, OPTIONS))!;
  expect((error as Error).message).toMatch(message);
  await playRecording(Engine.headless(), recording, setUp);
});

test('state outside setUp is told from a fault of rewinding', async () => {
  const finding = await explore((engine) => (heroIn(engine).x = started++), OPTIONS);
  expect(String(finding!.error)).toContain('Two straight runs differ too');
});

test("it copes with scenes, loads, cutscenes, saves and the game's own restores", async () => {
  const setUp = (engine: Engine) => {
    const scenes = engine.use(ScenesPlugin);
    const defaults = { wins: 0 };
    const slot = new SaveSlot('wins', { engine, version: 1, defaults, store: new MemoryStore() });
    const level = defineScene({
      load: async () => 1,
      enter(scope) {
        const hero = scope.stage.add(new Entity({ x: slot.load().wins }));
        cutscene(scope, function* () {
          yield 0.2;
          hero.y++;
        });
        every(scope, 0.5, () => slot.update((save) => void save.wins++));
        every(scope, 1.2, () => scenes.switch(level, { fade: 0.1 }));
      },
    });
    scenes.switch(level);
  };
  expect(await explore(setUp, OPTIONS)).toBeNull();

  const turnsBack = (engine: Engine) => {
    const hero = heroIn(engine);
    const start = captureState(engine);
    hero.update = (_dt, input) =>
      input.wasPressed('KeyR') ? restoreState(engine, start) : hero.x++;
  };
  expect(await explore(turnsBack, OPTIONS)).toBeNull();
});

test('it warns when doors leave little to check', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const setUp = (engine: Engine) =>
    cutscene(engine, function* () {
      for (;;) yield 0.01;
    });
  expect(await explore(setUp, OPTIONS)).toBeNull();
  expect(warn.mock.calls).toEqual([[expect.stringContaining('could not rewind most of a run')]]);
});

test("NaN is found in a subclass's fields and in what is kept, at its very step", async () => {
  class Hero extends Entity {
    stats = { health: [3] };
    meter = notState({ level: NaN });
    override update() {
      if (this.engine!.time.step === 7) this.stats.health[0] = NaN;
    }
  }
  const inField = await explore(({ stage }) => stage.add(new Hero()), { keys: [] });
  expect([String(inField!.error), inField!.recording.steps]).toEqual([
    'Error: Hero.stats.health.0 is NaN.',
    7,
  ]);
  const kept = await explore((engine) => keepState(engine, { gold: NaN }), { keys: [] });
  expect(String(kept!.error)).toContain('stage.kept.0.gold is NaN');
  const far = await explore((engine) => (heroIn(engine).x = Infinity), { keys: [] });
  expect(String(far!.error)).toContain('hero.x is Infinity');
});
