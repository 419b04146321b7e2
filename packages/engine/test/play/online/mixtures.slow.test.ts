// Many parts of the engine as shared code, each under rollback and against one plain run.

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import {
  AnimatedSprite,
  Animator,
  CollisionWorld,
  Decorative,
  Engine,
  Entity,
  GetWorld,
  MemoryRoom,
  ParticleEmitter,
  Random,
  Res,
  ScenesPlugin,
  Text,
  Trail,
  after,
  createTilemap,
  cutscene,
  defineComponent,
  defineResource,
  defineSystem,
  every,
  findPath,
  flash,
  flowField,
  hitStop,
  joinMatch,
  playRecording,
  replayMatch,
  sliceSpriteSheet,
  tween,
} from '../../../src/index.js';
import { KEYS, newActions } from './game.js';

let complaints;
beforeEach(() => {
  complaints = [];
  for (const kind of ['warn', 'error']) {
    vi.spyOn(console, kind).mockImplementation((text) => complaints.push(String(text)));
  }
});
afterEach(() => vi.restoreAllMocks());

const frames = sliceSpriteSheet({ width: 32, height: 8 }, { frameWidth: 8, frameHeight: 8 });
const Speed = defineComponent('Speed', { x: 0 });
const Hot = defineComponent('Hot', { left: 9 });
const Notes = defineResource('Notes', () => ({ all: [] }));
const Counter = defineResource('Counter', () => ({ count: 0 }));
const Luck = defineResource('Luck', ({ random, time }) => ({
  roll: random.float(),
  at: time.step,
}));
const Wind = {
  install: (engine) => void engine.addSystem(defineSystem([], () => engine.random.float())),
};

/** Each builds a shared game, and gives what a press of fire does, and what more to compare. */
const GAMES = {
  'components and queries'({ engine, stage, scope }) {
    const move = (world) => {
      for (const [entity, speed] of world.query(Speed)) entity.x += speed.x * engine.random.float();
      for (const [entity, hot] of world.query(Hot, Speed)) {
        if (hot.left--) continue;
        entity.unset(Hot);
        if (entity.x > 20) entity.destroy();
      }
    };
    scope.addSystem(defineSystem([GetWorld()], move));
    return {
      fire({ seat }) {
        stage.add(new Entity()).set(Speed, { x: seat + 1 });
        engine.random.pick(stage.children).set(Hot);
      },
      read: () => engine.world.query(Hot, Speed).rows.map(([entity]) => entity.x),
    };
  },
  'systems that come and go': ({ engine, scope, note }) => ({
    fire({ seat }) {
      const stop = scope.addSystem(
        defineSystem([Res(Counter)], (counter) => ++counter.count % 7 || stop()),
      );
      engine.addStartupSystem(defineSystem([], () => note(seat)));
    },
  }),
  'resources and plugins that are asked for late': ({ engine, note }) => ({
    fire: ({ seat }) => (seat ? engine.use(Wind) : note(engine.resource(Luck).roll++)),
  }),
  'a map that is dug, with its paths'({ engine, stage, scope }) {
    const map = stage.add(createTilemap(frames, { width: 8, height: 8 }, { layers: ['Walls'] }));
    const walls = map.tileLayer('Walls');
    const [world, grid] = [new CollisionWorld(), walls.pathGrid()];
    const [start, goal] = [
      { x: 0, y: 0 },
      { x: 7, y: 7 },
    ];
    walls.makeSolid(world);
    const field = flowField(grid, goal);
    const foe = world.add(stage.add(new Entity({ x: 2, y: 2, width: 4, height: 4 })));
    Object.assign(foe, { world, field, grid });
    const chase = () => {
      const { x, y } = field.steer(foe, 0.4);
      world.move(foe, x, y);
    };
    scope.addSystem(defineSystem([], chase));
    return {
      fire() {
        const cell = { x: engine.random.integer(1, 6), y: engine.random.integer(0, 7) };
        walls.setTile(cell, walls.getGid(cell) ? null : 1);
        field.refresh();
      },
      read: () => [
        field.cost(start),
        findPath(grid, start, goal),
        world.queryRect(map.bounds).length,
      ],
    };
  },
  'animations and their events'({ stage, note }) {
    const sprite = stage.add(
      new AnimatedSprite({ idle: { frames }, hit: { frames, frameTime: 0.04, mode: 'once' } }),
    );
    sprite.onFrame(note);
    sprite.onEnd(() => sprite.play('idle'));
    const body = stage.add(new Entity());
    const arm = body.add(new Entity({ name: 'arm' }));
    const rotation = [
      [0, 0],
      [0.3, 1],
    ];
    const animator = new Animator(body, {
      idle: { duration: 1, parts: {} },
      hit: { duration: 0.3, mode: 'once', parts: { arm: { rotation } }, events: [[0.1, 'swish']] },
    });
    animator.onEvent(note);
    animator.onEnd(() => animator.play('idle', { fade: 0.1 }));
    return {
      fire: ({ seat }) => (seat ? sprite : animator).play('hit', { restart: true, fade: 0.1 }),
      read: () => [arm.rotation, sprite.frameIndex],
    };
  },
  'hitStop, timeScale and pause'({ engine, stage, match, note }) {
    every(stage, 0.1, () => note('tick'));
    match.onMessage(() => (engine.paused ? engine.resume() : engine.pause()));
    return {
      fire: ({ seat }) =>
        seat ? hitStop(engine, 0.05) : (engine.timeScale = engine.random.float(0.3, 2)),
      read: () => [engine.paused, engine.time.dt],
    };
  },
  'particles and trails'({ stage }) {
    const sparks = stage.add(new ParticleEmitter().set(Decorative));
    return {
      fire() {
        sparks.burst(3);
        const shot = stage.add(new Entity());
        shot.add(new Trail({ life: 0.1 }).set(Decorative));
        shot.add(new ParticleEmitter({ rate: 30 }).set(Decorative));
        flash(shot);
        tween(shot, { x: 50 }, { duration: 0.2 });
        after(shot, 0.2, () => shot.destroy());
      },
    };
  },
  'scenes that are pushed and popped'({ engine, stage, note }) {
    const scenes = engine.use(ScenesPlugin);
    every(stage, 0.1, () => note('tick'));
    const shop = {
      enter(scope) {
        scope.hud.add(new Text('Shop'));
        after(scope.stage, 0.3, () => scenes.pop({ fade: 0.1 }));
      },
      exit: () => note('exit'),
    };
    return { fire: ({ seat }) => scenes.push(shop, { fade: seat / 10 }) };
  },
  'aim points and many messages in a step'({ match, note }) {
    match.onMessage(({ seat }, _name, list) => note([seat, list.pop()]));
    return { fire: ({ aim }) => note(aim.x), read: () => match.players.map(({ aim }) => aim) };
  },
  'cutscenes that are destroyed together': ({ stage }) => ({
    fire() {
      if (stage.children[0]) return stage.children[0].destroy();
      const cast = stage.add(new Entity());
      for (let i = 0; i < 3; i++) {
        cutscene(cast.add(new Entity()), function* () {
          yield 5;
        });
      }
    },
  }),
};

const histories = new WeakMap();

const setUpOf = (game) => (scope, match) => {
  const { engine, stage } = scope;
  const { time, random } = engine;
  const history = [''];
  histories.set(engine, history);
  const notes = engine.resource(Notes).all;
  const note = (value) => void notes.push([time.step, value]);
  const { fire, read } = game({ engine, stage, scope, match, note });
  match.onJoin(({ seat, name }) => note(['join', seat, name]));
  match.onLeave(({ seat, name }) => note(['leave', seat, name]));
  const shoot = () => match.players.filter((player) => player.wasPressed('fire')).forEach(fire);
  scope.addSystem(defineSystem([], shoot));
  engine.on('afterstep', () => {
    const places = stage.children.filter((it) => !it.has(Decorative)).map(({ x, y }) => [x, y]);
    const state = [places, notes.length, notes.slice(-3), random.state, time.elapsed, read?.()];
    history[time.step] = JSON.stringify(state);
  });
};

/** Halfway, the second player leaves for a lobby, and then takes the seat under another name. */
async function play(setUp, engines, seed) {
  const room = new MemoryRoom({ roundTrip: 0.2, jitter: 0.04, seed });
  const luck = new Random(seed);
  const join = (engine, name) => {
    const aim = () => ({ x: engine.time.step >> 3, y: -2.4 });
    return joinMatch(engine, room, { name, actions: newActions(engine), setUp, aim });
  };
  const matches = await Promise.all(engines.map((engine) => join(engine, 'first')));
  for (let step = 0; step < 300; step++) {
    const [seat, roll] = [luck.integer(0, 1), luck.float()];
    if (roll < 0.4) engines[seat].input.setKey(luck.pick(KEYS), luck.float() < 0.5);
    else if (roll < 0.43) for (let i = 0; i < 21; i++) matches[seat].send('chat', [i]);
    if (step === 150) engines[1].start({});
    if (step === 180) matches[1] = await join(engines[1], 'second');
    room.step();
  }
  room.step(30);

  const plain = Engine.headless();
  const [furthest] = matches.toSorted((a, b) => b.confirmedStep - a.confirmedStep);
  await playRecording(plain, furthest.recording(), () =>
    replayMatch(plain, { actions: newActions(plain), setUp }),
  );
  expect(complaints).toEqual([]);
  expect(matches[0].rollbacks).toBeGreaterThan(5);
  matches.forEach(({ desyncStep, ended, confirmedStep }, seat) => {
    const confirmed = (engine) => histories.get(engine).slice(0, confirmedStep + 1);
    expect([desyncStep, ended, confirmedStep > 300]).toEqual([null, null, true]);
    expect(confirmed(engines[seat])).toEqual(confirmed(plain));
  });
}

it.each(Object.keys(GAMES))(
  '%s agree with a plain run, in two matches in a row',
  async (name) => {
    const engines = [Engine.headless(), Engine.headless()];
    for (const seed of [1, 2]) await play(setUpOf(GAMES[name]), engines, seed);
    for (const engine of engines) {
      engine.start({});
      engine.step();
      expect([engine.paused, engine.timeScale, engine.scenes.length]).toEqual([false, 1, 1]);
    }
  },
  30_000,
);
