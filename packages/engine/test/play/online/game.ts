// A small game that uses much of the engine, and a table of players at it.

import {
  Actions,
  Engine,
  Entity,
  MemoryRoom,
  after,
  defineResource,
  defineSystem,
  joinMatch,
  playRecording,
  replayMatch,
  tween,
} from '../../../src/index.js';

export const KEYS = ['KeyA', 'KeyD', 'Space'];
export const Scores = defineResource('Scores', () => ({ shots: 0, said: [] as string[] }));
/** Each step's state as text, as it was when that step last ran. */
const histories = new WeakMap<Engine, string[]>();
export const historyOf = (engine: Engine) => histories.get(engine)!;

export function newActions(engine: Engine) {
  const bindings = {
    left: ['KeyA', 'JoystickLeft'],
    right: ['KeyD', 'JoystickRight'],
    fire: ['Space'],
  };
  return new Actions(engine, bindings, { axes: { x: ['left', 'right'] } });
}

export class Hero extends Entity {
  player;

  constructor(player) {
    super({ name: `hero ${player.seat}`, width: 8, height: 8 });
    this.player = player;
  }

  update(dt) {
    const engine = this.engine!;
    this.x += this.player.axis('x') * 60 * dt;
    if (!this.player.wasPressed('fire')) return;
    engine.resource(Scores).shots++;
    const shot = this.parent!.add(new Entity({ x: this.x }));
    tween(shot, { y: engine.random.float(10, 90) }, { duration: 0.2 });
    after(shot, 0.3, () => shot.destroy());
  }
}

export function setUp(scope, match) {
  const { engine, stage } = scope;
  const history = [''];
  histories.set(engine, history);
  match.onJoin((player) => stage.add(new Hero(player)));
  match.onLeave((player) => stage.children.find((hero) => hero.player === player).destroy());
  match.onMessage((player, name, data) =>
    engine.resource(Scores).said.push(`${player.seat} ${name} ${data}`),
  );
  const write = defineSystem([], () => {
    const places = stage.children.map(({ name, x, y }) => [name, x, y]);
    const { time, random } = engine;
    history[time.step] = JSON.stringify([
      places,
      engine.resource(Scores),
      random.state,
      time.elapsed,
    ]);
  });
  scope.addSystem(write, { phase: 'Last' });
}

export function sitDown(room, options = {}, engine = Engine.headless()) {
  return joinMatch(engine, room, { actions: newActions(engine), setUp, ...options }).then(
    (match) => {
      match.onDesync(() => {});
      const hero = (seat = match.me) =>
        engine.scenes
          .flatMap(({ stage }) => stage.children)
          .find(({ name }) => name === `hero ${seat}`)!;
      return { engine, match, hero };
    },
  );
}

export async function table(roomOptions = {}, options = {}) {
  const room = new MemoryRoom({ players: 2, ...roomOptions });
  const count = roomOptions.players ?? 2;
  const players = await Promise.all(Array.from({ length: count }, () => sitDown(room, options)));
  return { room, players, one: players[0], two: players[1] };
}

/** The history of one plain run of a match's input, with no room and no rollback. */
export async function plainHistory(match, rules = { setUp }) {
  const engine = Engine.headless();
  await playRecording(engine, match.recording(), () =>
    replayMatch(engine, { actions: newActions(engine), ...rules }),
  );
  return historyOf(engine);
}

export const confirmedHistory = ({ engine, match }) =>
  historyOf(engine).slice(0, match.confirmedStep + 1);
