import { describe, expect, it, vi } from 'vitest';
import {
  Button,
  Decorative,
  Engine,
  Entity,
  MemoryRoom,
  Random,
  ScenesPlugin,
  Tester,
  UIRect,
  addPause,
  after,
  captureState,
  restoreState,
  cutscene,
  joinMatch,
  defineResource,
  defineScene,
  defineSystem,
  findEntityByName,
  hitStop,
  keepState,
  playRecording,
  replayMatch,
  tween,
  verifyRecording,
  whenFinal,
} from '../../../src/index.js';
import { handlersAt } from '../../../src/core/places.js';
import { Smoothing } from '../../../src/play/online/smoothing.js';
import {
  Scores,
  confirmedHistory,
  newActions,
  plainHistory,
  setUp,
  sitDown,
  table,
} from './game.js';

/** The game, with `rule` run for each press of fire. */
const onFire = (rule, more?) => ({
  setUp(scope, match) {
    setUp(scope, match);
    const extra = more?.(scope);
    scope.addSystem(
      defineSystem([], () => {
        if (match.players.some((player) => player.wasPressed('fire'))) rule(scope, extra);
      }),
    );
  },
});

function tap({ engine }, code = 'Space') {
  engine.input.setKey(code, true);
  engine.input.setKey(code, false);
}

/** Makes the others guess wrong again and again. */
function wiggle(room, { engine }, steps) {
  for (let step = 0; step < steps; step++) {
    engine.input.setKey('KeyA', step % 4 < 2);
    room.step();
  }
}

function expectAgreement(...players) {
  const [first, ...others] = players.map(confirmedHistory);
  const length = Math.min(...players.map(({ match }) => match.confirmedStep));
  for (const other of others) expect(other.slice(0, length)).toEqual(first.slice(0, length));
  for (const { match } of players) expect([match.desyncStep, match.ended]).toEqual([null, null]);
}

describe('input', () => {
  it('acts within 2 steps at a round trip of 300 ms, and is not taken back', async () => {
    const { room, one, two } = await table({ roundTrip: 0.3 });
    room.step(120);
    const { rollbacks } = one.match;
    one.engine.input.setKey('KeyD', true);
    room.step(2);
    expect([one.hero().x, two.hero(0).x]).toEqual([1, 0]);
    room.step(40);
    expect([one.hero().x, two.hero(0).x]).toEqual([41, 41]);
    expect([one.match.rollbacks - rollbacks, one.match.roundTrip]).toEqual([
      0,
      expect.closeTo(0.3, 1),
    ]);
  });

  it('keeps the clocks level, so that rollbacks are not one-sided', async () => {
    const { room, one, two } = await table({ roundTrip: 0.15, jitter: 0.03 });
    room.stall(one.engine, 0.07);
    for (let step = 0; step < 600; step++) {
      one.engine.input.setKey('KeyA', step % 30 < 15);
      two.engine.input.setKey('KeyA', (step + 7) % 30 < 15);
      room.step();
    }
    expect(Math.abs(one.match.step - two.match.step)).toBeLessThan(3);
    expect(one.match.rollbacks).toBeGreaterThan(30);
    expect(Math.abs(one.match.rollbacks - two.match.rollbacks)).toBeLessThan(5);
  });

  it('waits for about the round trip in lockstep', async () => {
    const { room, one } = await table({ roundTrip: 0.2 }, { window: 0 });
    room.step(120);
    one.engine.input.setKey('KeyD', true);
    room.step(11);
    expect(one.hero().x).toBe(0);
    room.step(6);
    expect(one.hero().x).toBeGreaterThan(0);
  });

  it('carries an aim point and a stick, and under 1 kB a second of keys', async () => {
    const room = new MemoryRoom({ players: 1, roundTrip: 0.1 });
    let sent = 0;
    const counted = {
      connect(client, engine) {
        const line = room.connect(client, engine);
        return { ...line, send: (text) => ((sent += text.length), line.send(text)) };
      },
    };
    const { engine, match } = await sitDown(counted, { aim: () => ({ x: 3.4, y: -7 }) });
    for (let step = 0; step < 600; step++) {
      engine.input.setKey('KeyA', step % 12 < 6);
      room.step();
    }
    expect(sent / 10).toBeLessThan(1000);
    engine.input.setAxis('JoystickX', 0.4);
    room.step(2);
    expect(match.players[0].vector('x', 'x')).toEqual({ x: 0.4, y: 0.4 });
    expect([match.players[0].aim, match.players[0].axis('x')]).toEqual([{ x: 3, y: -7 }, 0.4]);
  });

  it('goes neutral in a hidden tab, which freezes nobody and catches up', async () => {
    const { room, one, two } = await table({ roundTrip: 0.1 });
    one.engine.input.setKey('KeyD', true);
    room.step(60);
    room.stall(one.engine, 2);
    room.step(60);
    const { x } = two.hero(0);
    room.step(55);
    expect([two.hero(0).x, two.match.confirmedStep > 165]).toEqual([x, true]);
    room.step(40);
    expect(two.hero(0).x).toBeGreaterThan(x);
    expect(Math.abs(one.match.step - two.match.step)).toBeLessThan(2);
    expectAgreement(one, two);
  });
});

describe('seats', () => {
  it('has its own step 0, whatever the lobby did', async () => {
    const room = new MemoryRoom();
    const busy = Engine.headless();
    busy.resource(Scores).shots = 9;
    busy.timeScale = 2;
    busy.step(77);
    const onWaiting = vi.fn();
    const players = await Promise.all([
      sitDown(room, { name: 'Ann', onWaiting }, busy),
      sitDown(room),
    ]);
    room.step(50);
    expect(onWaiting).toHaveBeenCalledWith(['Ann'], 2);
    expect(busy.resource(Scores).shots).toBe(0);
    expectAgreement(...players);
  });

  it('takes its seat back after a reload, and catches up with progress', async () => {
    const { room, one, two } = await table({ players: 2, roundTrip: 0.1 });
    const page = new MemoryRoom({ players: 1, seats: 2 });
    const tab = {
      token: undefined,
      keepToken: (token) => (tab.token = token),
      connect: page.connect.bind(page),
    };
    const [other, first] = [await sitDown(page), await sitDown(tab)];
    wiggle(page, first, 700);
    page.drop(first.engine, Infinity);
    const shares = [];
    const again = await sitDown(tab, { onProgress: (share) => shares.push(share) });
    page.step(30);
    expect([again.match.me, again.match.players.length, shares[0], shares.at(-1)]).toEqual([
      1, 2, 0, 1,
    ]);
    expect(again.match.confirmedStep).toBeGreaterThan(720);
    expectAgreement(other, again);

    room.step(10);
    one.match.leave();
    room.step(30);
    expect([two.match.players.map(({ seat }) => seat), one.match.ended.reason]).toEqual([
      [1],
      'left',
    ]);
  });

  it('says when the room is lost, and keeps the recording', async () => {
    const { room, one } = await table({}, { rejoinTime: 1 });
    const onEnd = vi.fn();
    one.match.onEnd(onEnd);
    room.step(30);
    room.drop(one.engine, Infinity);
    expect(one.match.isConnected).toBe(false);
    room.step(70);
    expect(onEnd.mock.calls.map(([{ reason }]) => reason)).toEqual(['lost']);
    expect(await plainHistory(one.match)).toEqual(confirmedHistory(one));
  });

  it.each([
    ['a'.repeat(39) + '🐝', 'a'.repeat(39)],
    ['a'.repeat(37) + '👍🏽', 'a'.repeat(37)],
    ['a'.repeat(38) + '🐝b', 'a'.repeat(38) + '🐝'],
  ])('cuts the long name %s between its letters', async (name, kept) => {
    const { room, one } = await table({ players: 1 }, { name });
    room.step(5);
    expect(one.match.players[0].name).toBe(kept);
  });

  it('takes a text as the seed of a room in memory', async () => {
    const { one } = await table({ players: 1, seed: 'hive' });
    expect(one.match.recording().seed).toBe(new Random('hive').seed);
  });

  it('turns another build away by name', async () => {
    const { room } = await table({ seats: 3 }, { build: '1.0' });
    await expect(sitDown(room, { build: '1.1' })).rejects.toThrow(
      /build "1.0", and this game "1.1"/,
    );
  });

  it('leaves the engine as it was when another scene starts, ready for another match', async () => {
    const { room, one, two } = await table({ roundTrip: 0.1 });
    tap(one);
    wiggle(room, two, 30);
    one.engine.start({});
    room.step(30);
    expect([
      one.engine.scenes.length,
      one.engine.hud.has(Decorative),
      two.match.players.length,
    ]).toEqual([1, false, 1]);
    const next = new MemoryRoom({ roundTrip: 0.1 });
    const players = await Promise.all([sitDown(next, {}, one.engine), sitDown(next)]);
    wiggle(next, players[1], 60);
    expectAgreement(...players);
  });
});

it('leaves the match when its engine is destroyed', async () => {
  const { room, one, two } = await table();
  room.step(10);
  one.engine.destroy();
  room.step(10);
  expect([one.match.ended.reason, two.match.players.length]).toEqual(['left', 1]);
});

it('cannot be turned back by one player, whose captures do it no harm', async () => {
  const { room, one, two } = await table({ roundTrip: 0.1 });
  wiggle(room, two, 20);
  const state = captureState(one.engine);
  wiggle(room, two, 40);
  expect(() => restoreState(one.engine, state)).toThrow('an online match has gone on');
  expectAgreement(one, two);
});

describe('what is local', () => {
  it('steps once, on live input, and is never rolled back or compared', async () => {
    const { room, one, two } = await table({ roundTrip: 0.2 });
    room.step(30);
    const counter = () =>
      Object.assign(new Entity(), {
        update(_dt, input) {
          this.x += Number(input.isPressed('KeyZ'));
        },
      });
    const { engine, match } = one;
    const shared = one.hero().parent;
    const hud = engine.scenes.find(({ stage }) => stage === shared).hud;
    const counters = [engine.hud, engine.stage, match.local.stage, hud].map((root) =>
      root.add(counter()),
    );
    counters.push(one.hero().add(counter().set(Decorative)));
    const plain = { x: 0 };
    tween(plain, { x: 60 }, { duration: 1, owner: engine.hud });
    engine.input.setKey('KeyZ', true);
    engine.camera.follow(one.hero(1));
    wiggle(room, two, 60);
    expect(counters.map(({ x }) => x)).toEqual([60, 60, 60, 60, 60]);
    expect([match.rollbacks > 10, plain.x]).toEqual([true, 60]);
    expect(engine.camera.x).toBeCloseTo(one.hero(1).x + 4 - engine.width / 2);
    expectAgreement(one, two);
  });

  it('does not stop the match with a pause menu, which keeps the keys to itself', async () => {
    const { room, one, two } = await table({ roundTrip: 0.1 });
    addPause(one.match.local)();
    one.engine.pause();
    room.step(5);
    one.engine.input.setKey('KeyD', true);
    two.engine.input.setKey('KeyD', true);
    room.step(60);
    expect([one.hero(0).x, one.hero(1).x > 40]).toEqual([0, true]);
    one.engine.use(ScenesPlugin).pop();
    room.step(30);
    expect(one.hero(0).x).toBeGreaterThan(20);
    expectAgreement(one, two);
  });

  it('is made once by a step that is run again, and the outside hears of that step once', async () => {
    const heard = vi.fn();
    const rules = onFire(({ engine }) => {
      engine.stage.add(
        new Entity({
          name: 'spark',
          update() {
            this.x++;
          },
        }).set(Decorative),
      );
      whenFinal(engine, heard);
      hitStop(engine, 0.05);
    });
    const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
    const chat = vi.fn();
    one.match.onMessage((player, name, data) => chat(player.seat, name, data));
    room.step(60);
    tap(one);
    one.match.send('chat', 'hi');
    wiggle(room, two, 5);
    expect([heard.mock.calls, chat.mock.calls]).toEqual([[], []]);
    wiggle(room, two, 45);
    const sparks = one.engine.scenes[0].stage.children;
    expect(sparks.map(({ x }) => x)).toEqual([49]);
    expect([heard.mock.calls.length, chat.mock.calls]).toEqual([2, [[0, 'chat', 'hi']]]);
    expectAgreement(one, two);
  });
});

describe('a local entity that shared code destroys', () => {
  it.each(['stage', 'hud'])(
    'is back on the %s after a wrong guess, and ends once',
    async (root) => {
      const ends = vi.fn();
      const sign = ({ engine }) => findEntityByName(engine.world, 'sign');
      // The other's release comes just in time, which this machine learns too late.
      const rules = {
        setUp(scope, match) {
          setUp(scope, match);
          const made = scope[root].add(new Entity({ name: 'sign' }));
          if (root === 'stage') made.set(Decorative);
          made.onDestroy(ends);
          const look = () =>
            findEntityByName(scope.engine.world, 'hero 1')?.x > 30 && made.destroy();
          scope.addSystem(defineSystem([], look));
        },
      };
      const { room, one, two } = await table({ roundTrip: 0.3 }, rules);
      room.step(120);
      two.engine.input.setKey('KeyD', true);
      room.step(28);
      two.engine.input.setKey('KeyD', false);
      room.step(10);
      expect(sign(one)).toBeUndefined();
      room.step(40);
      expect([!!sign(one), ends.mock.calls.length]).toEqual([true, 0]);
      two.engine.input.setKey('KeyD', true);
      room.step(80);
      expect([sign(one), sign(two), ends.mock.calls.length]).toEqual([undefined, undefined, 2]);
      expectAgreement(one, two);
    },
  );
});

it('lets a decorative widget on the shared stage be pressed, through rollbacks', async () => {
  const rules = {
    setUp(scope, match) {
      setUp(scope, match);
      const stall = scope.engine.stage.add(new Entity({ x: 50, y: 50 }));
      const button = stall.add(new Button('Buy', { name: 'buy' }).set(Decorative));
      button.on('click', () => match.send('buy', 1));
    },
  };
  const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
  wiggle(room, two, 40);
  new Tester(one.engine).click('buy');
  wiggle(room, two, 60);
  expect(two.engine.resource(Scores).said).toEqual(['0 buy 1']);
  expectAgreement(one, two);
});

it("installs a game's own plugin anew for the match, and rolls it back", async () => {
  const Counter = {
    install(engine) {
      const counter = { steps: 0 };
      engine.addSystem(defineSystem([], () => counter.steps++));
      return counter;
    },
  };
  const { room, one, two } = await table(
    { roundTrip: 0.2 },
    onFire(
      () => {},
      ({ engine }) => engine.use(Counter),
    ),
  );
  wiggle(room, two, 60);
  expect([one.engine.use(Counter).steps, one.match.rollbacks > 10]).toEqual([one.match.step, true]);
});

describe('a one-way door', () => {
  it('is the first use of a resource, which may be made of the moment', async () => {
    const madeAt = [];
    const Loot = defineResource('Loot', ({ random, time }) => {
      madeAt.push(time.step);
      return { gold: random.float() };
    });
    const rules = onFire(({ engine }) => engine.resource(Loot).gold++);
    const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
    room.step(30);
    tap(one);
    wiggle(room, two, 60);
    expectAgreement(one, two);
    expect(madeAt).toEqual([madeAt[0], madeAt[0]]);
  });

  it('logs nothing when a guess destroys several cutscenes at once', async () => {
    const logged = vi.spyOn(console, 'error');
    const addCast = ({ stage }) => {
      const cast = stage.add(new Entity());
      for (let i = 0; i < 3; i++) {
        cutscene(cast.add(new Entity()), function* () {
          yield 60;
        });
      }
      return cast;
    };
    const rules = onFire((_scope, cast) => cast.destroy(), addCast);
    const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
    room.step(30);
    tap(one);
    room.step(60);
    expect(logged).not.toHaveBeenCalled();
    logged.mockRestore();
    expectAgreement(one, two);
  });

  it('acts once, when its step is confirmed: a cutscene, and a signal', async () => {
    const acts = [];
    const rules = onFire(
      (scope, controller) => {
        after(scope, 0.5, () => controller.abort());
        cutscene(scope, function* () {
          acts.push('begun');
          yield 0.1;
          acts.push('ended');
        });
      },
      (scope) => {
        const controller = keepState(scope, new AbortController());
        controller.signal.addEventListener('abort', () => acts.push('aborted'));
        return controller;
      },
    );
    const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
    room.step(60);
    tap(one);
    wiggle(room, two, 5);
    expect(acts).toEqual([]);
    wiggle(room, two, 90);
    expect(acts.toSorted()).toEqual(['aborted', 'aborted', 'begun', 'begun', 'ended', 'ended']);
    expectAgreement(one, two);
  });

  it('ends a load at one step for everybody, and in the recording', async () => {
    const [finishes, entered] = [[], []];
    const level = defineScene({
      load: () => new Promise((resolve) => finishes.push(resolve)),
      enter: ({ engine }) => entered.push(engine.time.step),
    });
    const rules = onFire(({ engine }) => engine.use(ScenesPlugin).switch(level));
    const { room, one, two } = await table({ roundTrip: 0.1 }, rules);
    room.step(30);
    tap(one);
    for (const index of [0, 1]) {
      room.step(40);
      expect(entered).toEqual([]);
      finishes[index]();
      await new Promise((resolve) => setTimeout(resolve));
    }
    room.step(60);
    expect(entered).toEqual([entered[0], entered[0]]);
    expect([one.match.ended, two.match.desyncStep, one.engine.scenes.at(-1)]).toEqual([
      null,
      null,
      one.match.local,
    ]);
    level.load = () => {};
    await plainHistory(one.match, rules);
    expect(entered[2]).toBe(entered[0]);
  });
});

describe('shared scenes', () => {
  it.each([0, 0.3])('change in shared steps alone, with a fade of %s', async (fade) => {
    const entered = [];
    const level = { enter: ({ engine }) => entered.push(engine.time.step) };
    const rules = { setUp: ({ engine }) => engine.use(ScenesPlugin).switch(level, { fade }) };
    const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
    room.step(60);
    expect([one.match.ended, two.match.ended, one.match.desyncStep]).toEqual([null, null, null]);
    await plainHistory(one.match, rules);
    expect(entered).toEqual([entered[2], entered[2], entered[2]]);
  });

  it("can be started by the engine, with no error logged, and leave the player's camera alone", async () => {
    const logged = vi.spyOn(console, 'error');
    const entered = [];
    const level = { enter: ({ engine }) => entered.push(engine.time.step) };
    const rules = onFire(({ engine }) => engine.start(level));
    const { room, one, two } = await table({ roundTrip: 0.2 }, rules);
    const view = { x: 30, zoom: 2, rotation: 1 };
    Object.assign(one.engine.camera, view);
    room.step(30);
    tap(one);
    room.step(60);
    expect(logged).not.toHaveBeenCalled();
    logged.mockRestore();
    expect(one.engine.camera).toMatchObject(view);
    expect([one.match.ended, two.match.ended, one.match.desyncStep]).toEqual([null, null, null]);

    const engine = Engine.headless();
    await playRecording(engine, one.match.recording(), () => {
      replayMatch(engine, { actions: newActions(engine), ...rules });
      Object.assign(engine.camera, view);
    });
    expect(engine.camera).toMatchObject(view);
    expect(entered).toEqual([entered[2], entered[2], entered[2]]);
    one.engine.start({});
    expect(one.engine.camera.zoom).toBe(1);
  });

  it('take their load and their fade along when the player leaves', async () => {
    let signal;
    const level = { load: (_data, options) => new Promise(() => ({ signal } = options)) };
    const rules = { setUp: ({ engine }) => engine.use(ScenesPlugin).switch(level, { fade: 1 }) };
    const { room, one, two } = await table({ roundTrip: 0.1 }, rules);
    const curtains = handlersAt(one.engine, 'drawFade');
    room.step(30);
    expect([signal.aborted, curtains.size > 0]).toEqual([false, true]);
    for (const { engine } of [one, two]) engine.start({});
    expect([signal.aborted, curtains.size, one.engine.signal.aborted]).toEqual([true, 0, false]);
  });

  it('leave the scenes of the lobby working, for a pause menu and after the match', async () => {
    const engine = Engine.headless();
    const scenes = engine.use(ScenesPlugin);
    const room = new MemoryRoom({ players: 1 });
    const rules = { setUp: (scope) => scope.engine.use(ScenesPlugin) };
    const { match } = await sitDown(room, rules, engine);
    const [menu, lobby] = [{}, {}];
    scenes.push(menu);
    room.step(2);
    expect([scenes.current.scene === menu, match.ended]).toEqual([true, null]);
    match.leave();
    scenes.switch(lobby);
    engine.step();
    expect(scenes.current.scene).toBe(lobby);
  });
});

it('says why it ends when a guess aborts a controller that no shared field holds', async () => {
  const rules = onFire(
    (_scope, controller) => controller.abort(),
    ({ engine }) => {
      const controller = new AbortController();
      engine.on('afterstep', () => {}, { signal: controller.signal });
      return controller;
    },
  );
  const { room, one } = await table({ roundTrip: 0.2 }, rules);
  room.step(60);
  tap(one);
  expect(() => room.step(30)).toThrow(/a signal has aborted, .*no shared field holds/);
  expect(one.match.ended.reason).toBe('error');
});

it('tells a player who comes, or comes back, to a room that is over', async () => {
  const { room, one, two } = await table({ rejoinTime: 1 });
  const onEnd = vi.fn();
  one.match.onEnd(onEnd);
  two.match.leave();
  room.drop(one.engine, 2);
  room.step(200);
  expect(onEnd.mock.calls).toEqual([[expect.objectContaining({ reason: 'closed' })]]);
  await expect(sitDown(room)).rejects.toMatchObject({ reason: 'closed' });
});

it('ends for the one player whose load fails, with its cause, and the others go on', async () => {
  const entered = [];
  const loads = [() => {}, () => Promise.reject(new Error('No map'))];
  const level = defineScene({ load: () => loads.shift()(), enter: () => entered.push('in') });
  const rules = onFire(({ engine }) => engine.use(ScenesPlugin).push(level));
  const { room, one, two } = await table({ roundTrip: 0.1, rejoinTime: 1 }, rules);
  const [onEnd, onError] = [vi.fn(), vi.fn()];
  two.match.onEnd(onEnd);
  two.engine.on('error', onError);
  room.step(30);
  tap(one);
  room.step(40);
  await new Promise((resolve) => setTimeout(resolve));
  room.step(120);
  expect(onEnd.mock.calls).toEqual([
    [expect.objectContaining({ reason: 'error', message: expect.stringContaining('No map') })],
  ]);
  expect(onError.mock.calls.map(([{ cause }]) => cause.message)).toEqual(['No map']);
  expect([entered, one.match.ended, one.match.players.length]).toEqual([['in'], null, 1]);
});

it('takes new code after a reload for no desync, while developing', async () => {
  const room = new MemoryRoom({ roundTrip: 0.1 });
  const tabs = [0, 1].map(() => ({
    keepToken(token) {
      this.token = token;
    },
    connect: room.connect.bind(room),
  }));
  const before = await Promise.all(tabs.map((tab) => sitDown(tab)));
  tap(before[0]);
  room.step(100);
  for (const { engine } of before) room.drop(engine, Infinity);
  const edited = onFire(({ stage }) => stage.children[0].y++);
  const [one, two] = await Promise.all(tabs.map((tab) => sitDown(tab, edited)));
  room.step(100);
  expect([one.match.me, two.match.me, one.hero().y]).toEqual([0, 1, 1]);
  expectAgreement(one, two);
});

describe('a desync', () => {
  it('is reported within a second, with its step', async () => {
    const room = new MemoryRoom({ roundTrip: 0.3 });
    const faulty = onFire(({ stage }) => stage.children[0].y++);
    const [one, two] = await Promise.all([sitDown(room), sitDown(room, faulty)]);
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    room.step(70);
    const step = one.match.step;
    tap(one);
    room.step(60);
    expect(one.match.desyncStep).toBe(Math.ceil((step + 2) / 20) * 20);
    expect(two.match.desyncStep).toBe(one.match.desyncStep);
  });
});

describe('a recording', () => {
  const play = (recording, rules, addLocal?) =>
    playRecording(Engine.headless(), recording, (engine) => {
      const match = replayMatch(engine, { actions: newActions(engine), ...rules });
      addLocal?.(engine, match);
    });

  it.each([
    ['an entity', ({ stage }) => stage.children[0].y++],
    ['a resource', ({ engine }) => engine.resource(Scores).shots++],
  ])('has checksums that find a change to %s', async (_what, rule) => {
    const { room, one } = await table();
    room.step(50);
    tap(one);
    room.step(60);
    await expect(play(one.match.recording(), onFire(rule))).rejects.toMatchObject({
      name: 'DivergenceError',
      step: 60,
      lastAgreedStep: 40,
    });
  });

  it('agrees whatever local code keeps with the engine, before the match or after', async () => {
    const { room, one } = await table();
    room.step(60);
    const recording = one.match.recording();
    expect(recording.checksums[0]).not.toBeNull();
    await playRecording(Engine.headless(), recording, (engine) => {
      keepState(engine, { language: 'es' });
      replayMatch(engine, { actions: newActions(engine), setUp });
      keepState(engine, { isMuted: true });
    });
  });

  it('agrees whatever local code adds to its replay, which outlasts a change of scene', async () => {
    const logged = vi.spyOn(console, 'error');
    const rules = onFire(({ engine }) => engine.use(ScenesPlugin).switch({}));
    const { room, one } = await table({ roundTrip: 0.1 }, rules);
    room.step(50);
    tap(one);
    room.step(80);
    const recording = one.match.recording();
    expect(recording.checksums.filter((sum) => sum !== null).length).toBeGreaterThan(4);
    const Own = defineResource('Own', () => ({ steps: 0 }));
    let marker;
    await play(recording, rules, (engine, { local }) => {
      for (const root of [engine.stage, engine.hud, local.hud]) root.add(new Entity({ x: 1 }));
      after(local, 0.1, () => (marker = local.stage.add(new Entity())));
      local.on('afterstep', () => (engine.camera.x = ++engine.resource(Own).steps));
    });
    expect([marker.engine.camera.x, marker.inHud]).toEqual([recording.steps, false]);
    expect(logged).not.toHaveBeenCalled();
  });

  it('is verified, with its messages put to the server, and a forged stick is refused', async () => {
    const { room, one, two } = await table({ seed: 5 });
    tap(one);
    two.match.send('buy', 3);
    room.step(30);
    const verify = (recording) =>
      verifyRecording(
        JSON.stringify(recording),
        (engine) => replayMatch(engine, { actions: newActions(engine), setUp }),
        {
          seed: 5,
          maxSteps: 100,
          checkMessage: ({ name }) => name === 'buy',
        },
      );
    const recording = one.match.recording();
    expect((await verify(recording)).resource(Scores)).toEqual({ shots: 1, said: ['1 buy 3'] });
    recording.timeline.splice(-1, 0, ['plugin', 'match', [0, 'input', [0, 0, 0, 0, 9999, 0]]]);
    await expect(verify(recording)).rejects.toThrow(/within bounds/);
  });
});

describe('a correction', () => {
  it('is drawn from where the entity was, and leaves its state alone', () => {
    const hero = Engine.headless().stage.add(new Entity({ x: 0.1 }));
    const smoothing = new Smoothing();
    smoothing.remember([hero]);
    hero.x = 20.1;
    smoothing.compare();
    const drawn = Array.from({ length: 30 }, () => {
      smoothing.step();
      smoothing.show(0);
      const { x } = hero;
      smoothing.hide();
      expect(hero.x).toBe(20.1);
      return x;
    });
    expect([drawn[0], drawn[1], drawn[29]]).toEqual([
      expect.closeTo(4.1),
      expect.closeTo(7.3),
      20.1,
    ]);
  });
});

it('a room can keep time with an engine, and then steps none itself', async () => {
  const room = new MemoryRoom({ players: 2, roundTrip: 0.1 });
  const engines = [Engine.headless(), Engine.headless()] as const;
  const matches = await Promise.all(
    engines.map((engine) => joinMatch(engine, room, { actions: newActions(engine), setUp() {} })),
  );
  room.keepTimeWith(engines[0]);
  for (let step = 0; step < 120; step++) for (const engine of engines) engine.step();
  expect(engines.map(({ time }) => time.step)).toEqual([120, 120]);
  for (const match of matches) expect(match.confirmedStep).toBeGreaterThan(110);
});

it('a query from before the match, such as those of a lobby with menus, stays live', async () => {
  const engine = Engine.headless({ width: 400, height: 300 });
  engine.hud.add(new Button('Join')).set(UIRect);
  const room = new MemoryRoom({ players: 1 });
  const { local } = await joinMatch(engine, room, { actions: newActions(engine), setUp() {} });
  const leave = local.hud.add(new Button('Leave')).set(UIRect);
  room.step(2);
  expect(leave.center).toEqual({ x: 200, y: 150 });
});
