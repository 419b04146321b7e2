import { expect, test, vi } from 'vitest';
import {
  Button,
  Column,
  Entity,
  MemoryStore,
  SaveSlot,
  ScenesPlugin,
  TextInput,
  Viewport,
} from 'waggle-engine';
import {
  defineComponent,
  defineScene,
  GesturePlugin,
  explore,
  playRecording,
  type Engine,
} from 'waggle-engine';
import { otherEngine } from '../../time/replay/helpers.js';

const keys = ['ArrowLeft', 'ArrowRight', 'Space'];

function walker(engine: Engine) {
  const hero = engine.stage.add(new Entity({ name: 'hero' }));
  hero.update = (_dt, input) => {
    hero.x += Number(input.isPressed('ArrowRight')) - Number(input.isPressed('ArrowLeft'));
  };
  return hero;
}

function staysNear({ stage }: Engine) {
  if (stage.children[0]!.x >= 100) throw new Error(`Too far: ${stage.children[0]!.x}`);
}

test('a sound game gives null, after every run and step, and leaves no engine behind', async () => {
  const engines: Engine[] = [];
  const check = vi.fn();
  const setUp = (engine: Engine) => engines.push(engine) && walker(engine);
  expect(
    await explore(setUp, { keys, check, runs: 3, steps: 50, engine: { width: 77 } }),
  ).toBeNull();
  expect(check).toHaveBeenCalledTimes(150);
  expect(engines.map(({ signal, width }) => signal.aborted && width)).toEqual([77, 77, 77]);
  expect(new Set(engines.map(({ random }) => random.seed)).size).toBe(3);
});

test('a failed check is shrunk to the shortest run, the same for the same seed', async () => {
  const found = (await explore(walker, { keys, check: staysNear }))!;
  expect(found.error).toEqual(new Error('Too far: 100'));
  expect(found.recording.steps).toBe(100);
  expect(await explore(walker, { keys, check: staysNear })).toEqual(found);
  const engine = otherEngine();
  await playRecording(engine, found.recording, walker);
  expect(() => staysNear(engine)).toThrow('Too far: 100');
});

test("a NaN is named, in a box or in a component's data", async () => {
  const Motion = defineComponent('Motion', { speed: 0 });
  const withBug = (spoil: (hero: Entity) => unknown) => (engine: Engine) => {
    const hero = walker(engine).set(Motion);
    engine.start({ update: (_dt, input) => input.wasPressed('Space') && spoil(hero) });
  };
  expect(
    await explore(
      withBug((hero) => (hero.y = NaN)),
      { keys },
    ),
  ).toMatchObject({
    error: { message: 'hero.y is NaN.' },
    recording: { steps: 1 },
  });
  const found = await explore(
    withBug((hero) => hero.set(Motion, { speed: NaN })),
    { keys },
  );
  expect(found?.error).toEqual(new Error('hero.Motion.speed is NaN.'));
});

test("a NaN is named in any camera's position or rotation", async () => {
  const find = async (setUp: (engine: Engine) => unknown) =>
    (await explore(setUp, { keys, runs: 1, steps: 1 }))?.error;
  expect(await find(({ camera }) => (camera.rotation = NaN))).toEqual(
    new Error('camera.rotation is NaN.'),
  );
  expect(await find(({ hud }) => (hud.add(new Viewport({ name: 'map' })).camera.y = NaN))).toEqual(
    new Error('map.camera.y is NaN.'),
  );
});

test('it finds its way through widgets, a load and a text field', async () => {
  const setUp = (engine: Engine) => {
    const form = defineScene({
      load: () => Promise.resolve(),
      enter({ hud }) {
        const column = hud.add(new Column());
        const name = column.add(new TextInput('Name'));
        column.add(new Button('Done')).on('click', () => encodeURI(name.value.slice(0, 1)));
      },
    });
    const button = engine.hud.add(new Button('New', { x: 500, y: 500 }));
    button.on('click', () => engine.use(ScenesPlugin).switch(form));
  };
  const { error, recording } = (await explore(setUp, {
    keys: [],
    engine: { width: 900, height: 900 },
  }))!;
  expect(error).toBeInstanceOf(URIError);
  expect(recording.steps).toBeLessThan(30);
  await expect(playRecording(otherEngine(), recording, setUp)).rejects.toThrow(URIError);
});

test('each run starts from the given save, and leaves it', async () => {
  const text = '{"version":1,"data":4}';
  const store = new MemoryStore({ visits: text });
  const found: number[] = [];
  const setUp = (engine: Engine) => {
    const slot = new SaveSlot('visits', { engine, version: 1, defaults: 0, store });
    slot.update((visits) => visits + 1);
    found.push(slot.load());
  };
  await explore(setUp, { keys, runs: 2, steps: 1 });
  expect([found, store.getItem('visits')]).toEqual([[5, 5], text]);
});

test('a set-up that fails is a finding of no steps', async () => {
  const found = await explore(() => Promise.reject('No map'), { keys });
  expect(found).toMatchObject({ error: 'No map', recording: { steps: 0 } });
});

test.each([
  [undefined, 'keys must be an array'],
  [{ keys: 'Space' }, 'keys must be an array'],
  [{ keys, runs: 0 }, 'runs must be a whole number from 1, but got 0'],
  [{ keys, check: true }, 'check must be a function'],
])('the options %o are refused', async (options, message) => {
  await expect(explore(walker, options as never)).rejects.toThrow(message);
});

test('a bug behind a long press is found', async () => {
  const setUp = (engine: Engine) => {
    const gestures = engine.use(GesturePlugin);
    engine.start({ update: () => gestures.longPress && expect.fail('Held.') });
  };
  const finding = await explore(setUp, { keys: [], runs: 5, steps: 600 });
  expect(String(finding?.error)).toContain('Held.');
});
