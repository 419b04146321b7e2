import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  Button,
  Decorative,
  Engine,
  GamepadPlugin,
  GesturePlugin,
  MemoryRoom,
  MemoryStore,
  SaveSlot,
  Strings,
  Text,
  asDecoration,
  defineSystem,
  explore,
  joinMatch,
  playRecording,
  replayMatch,
} from '../../../src/index.js';
import { KEYS, Scores, newActions, setUp, sitDown, table } from './game.js';

let warnings;
beforeEach(() => {
  warnings = [];
  vi.spyOn(console, 'warn').mockImplementation((text) => warnings.push(text));
});
afterEach(() => vi.restoreAllMocks());

const withRule = (rule) => (scope, match) => {
  setUp(scope, match);
  scope.addSystem(defineSystem([], () => rule(scope, match)));
};

describe('a shared step', () => {
  it.each([
    ['engine.input', ({ engine }) => engine.input.isPressed('KeyA')],
    ['actions', ({ actions }) => actions.axis('x')],
    ['the camera', ({ engine }) => engine.camera.x],
    ['the camera', ({ engine }) => engine.camera.rotation],
    ['the camera', ({ engine }) => engine.camera.bounds],
    ['match.me', ({ match }) => match.isConnected],
    ["the view's size", ({ engine }) => engine.width],
    ["a text's width", ({ engine }) => engine.measureText('a', '9px serif')],
    ['the language', ({ strings }) => strings.language],
    ['a save', ({ slot }) => slot.load()],
    ['match.me', ({ match }) => match.me],
    ['match.local', ({ match }) => match.local.frozen],
    ['gestures', ({ engine }) => engine.use(GesturePlugin).tap],
    ['gestures', ({ engine }) => engine.use(GesturePlugin).pan],
    ['pads', ({ engine }) => engine.use(GamepadPlugin).isConnected()],
  ])('that depends on %s is reported once, with its line', async (what, read) => {
    const engine = Engine.headless();
    const actions = newActions(engine);
    const strings = new Strings(engine, 'en', { en: {} });
    const slot = new SaveSlot('a', { engine, version: 1, defaults: {}, store: new MemoryStore() });
    const room = new MemoryRoom({ players: 1 });
    const rule = (_scope, match) => read({ engine, actions, strings, slot, match });
    const match = await joinMatch(engine, room, { actions, setUp: withRule(rule) });
    room.step(5);
    read({ engine, actions, strings, slot, match });
    expect(warnings).toEqual([expect.stringMatching(`${what}.*, at .*developing.test.ts:\\d+`)]);
  });

  it.each([
    ['a text of its own', ({ stage }) => stage.add(new Text('Ann').set(Decorative)).width],
    ['a label that the lobby made', (_scope, label) => label.width],
    ['the middle of one', (_scope, label) => label.centerX],
    ['a button', ({ hud }) => hud.add(new Button('Go')).width],
  ])('that reads the width of %s is reported with its line', async (_what, read) => {
    const engine = Engine.headless();
    const label = engine.hud.add(new Text('Bo'));
    const room = new MemoryRoom({ players: 1 });
    await sitDown(room, { setUp: withRule((scope) => read(scope, label)) }, engine);
    room.step(5);
    expect(warnings).toEqual([expect.stringMatching(/text's width, at .*developing.test.ts:\d+/)]);
  });

  it('that reads gestures which the lobby has installed is reported', async () => {
    const engine = Engine.headless();
    const gestures = engine.use(GesturePlugin);
    const room = new MemoryRoom({ players: 1 });
    await sitDown(room, { setUp: withRule(() => gestures.swipe) }, engine);
    room.step(5);
    expect(warnings).toEqual([expect.stringMatching(/gestures, at .*developing.test.ts:\d+/)]);
  });

  it('may write a label and decorate by its width', async () => {
    const room = new MemoryRoom({ players: 1 });
    const rule = ({ engine, hud }) => {
      const [label = hud.add(new Text()), button = hud.add(new Button('Go'))] = hud.children;
      label.text = button.text = String(engine.time.step);
      asDecoration(() => (label.x = -label.width / 2));
    };
    await sitDown(room, { setUp: withRule(rule) });
    room.step(45);
    expect(warnings).toEqual([]);
  });

  it.each([
    ['text', () => new Text('Ann')],
    ['widget', () => new Button('Go')],
  ])('that puts a %s on the stage is reported with its line', async (what, make) => {
    const room = new MemoryRoom({ players: 1 });
    await sitDown(room, { setUp: ({ stage }) => stage.add(make()) });
    room.step(45);
    expect(warnings).toEqual([
      expect.stringMatching(`The ${what} .*, added at .*developing.test.ts:\\d+, is shared`),
    ]);
  });

  it('is held to the same in the set-up', async () => {
    const rules = { setUp: ({ engine, stage }) => (stage.x = engine.width / 2) };
    await sitDown(new MemoryRoom({ players: 1 }), rules);
    expect(warnings).toEqual([expect.stringMatching(/view's size, at .*developing.test.ts:\d+/)]);
  });

  it('may hold a text only as a decoration', async () => {
    const room = new MemoryRoom({ players: 1 });
    const { hero } = await sitDown(room);
    room.step(5);
    const text = hero().add(new Text('Ann').set(Decorative));
    room.step(40);
    expect(warnings).toEqual([]);
    text.unset(Decorative);
    hero().add(new Text('Bo'));
    room.step(40);
    expect(warnings).toEqual([expect.stringContaining("a text's width differs")]);
  });
});

it('reports local code that uses engine.random, which does not move the shared one', async () => {
  const { room, one } = await table();
  one.engine.random.pick([1, 2]);
  room.step(60);
  expect(warnings).toEqual([
    expect.stringMatching(/Local code uses engine.random, at .*developing/),
  ]);
  expect(one.match.desyncStep).toBe(null);
});

it("names a desync's first field", async () => {
  const room = new MemoryRoom({ roundTrip: 0.1 });
  const faulty = withRule(
    ({ engine }) => engine.time.step === 30 && engine.resource(Scores).shots++,
  );
  await Promise.all([sitDown(room), sitDown(room, { setUp: faulty })]);
  room.step(80);
  expect(warnings).toContain(
    "The players' games differ by step 40. First, Scores.shots is 1 here, and 0 for another player.",
  );
});

describe('explore', () => {
  const start = (rules) => (engine, room) => {
    const options = { actions: newActions(engine), setUp: rules };
    return replayMatch(engine, options) ?? joinMatch(engine, room, options);
  };
  const options = { keys: KEYS, runs: 2, steps: 400, match: { players: 3 } };

  it('plays a sound game without a finding or a warning', async () => {
    expect([await explore(start(setUp), options), warnings]).toEqual([null, []]);
  });

  it('finds state that is kept in a closure', async () => {
    const leaky = (scope, match) => {
      let count = 0;
      withRule(({ stage }) => stage.children[0] && (stage.children[0].y = count++))(scope, match);
    };
    expect((await explore(start(leaky), options)).error.message).toMatch(
      /differ by step \d+. First, .*hero 0.y is/,
    );
  });

  it('gives an error with a short recording that ends in it', async () => {
    const game = start(
      withRule(({ engine }) => {
        if (engine.resource(Scores).shots > 3) throw new Error('Out of shots');
      }),
    );
    const { error, recording } = await explore(game, options);
    expect(error.message).toBe('Out of shots');
    const inputs = recording.timeline.filter((entry) => entry[2]?.[1] === 'input');
    // Four presses of fire, and the releases between them.
    expect(inputs.length).toBeLessThanOrEqual(8);
    expect(recording.steps).toBeLessThan(40);
    await expect(playRecording(Engine.headless(), recording, game)).rejects.toThrow('Out of shots');
  });
});
