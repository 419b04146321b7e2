// Plants a bug in each of five runs of our games, and measures how `explore` finds and shrinks it.
// The plants are made on the running game, so they outlast changes to its source.

import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { Engine, Tester, explore, findEntityByName } from '../packages/engine/src/index.js';
import { playRecording, type Entity, type Point } from '../packages/engine/src/index.js';
import type { Explorer } from '../packages/demo-treasure-hunter/src/dungeon/explorer.js';
import { setUpGame as treasureHunter } from '../packages/demo-treasure-hunter/src/game.js';
import { EXPLORER, VIEW as DUNGEON } from '../packages/demo-treasure-hunter/src/rules.js';
import { VIEW as TABLE, startGame as blocks } from '../packages/examples/blocks/game.js';
import { Piece } from '../packages/examples/blocks/piece.js';
import type { Hero } from '../packages/examples/platformer/hero.js';
import { VIEW as MEADOW, setUp as platformer } from '../packages/examples/platformer/set-up.js';
import { VIEW as ARENA, setUpGame as shooter } from '../packages/examples/shooter/game.js';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const SEEDS = Number(process.env.WAGGLE_EXPLORE_SEEDS ?? 1);

const find = <T extends Entity>({ world }: Engine, name: string) =>
  findEntityByName(world, name) as T | undefined;

interface Plant {
  name: string;
  folder: string;
  view: { width: number; height: number };
  keys: string[];
  setUp(engine: Engine): Promise<void>;
  message: string;
  /** The most direct way to the bug that we know. It must throw. */
  goStraight(player: Tester): void;
}

const PLANTS: Plant[] = [
  {
    name: 'a gap in the top wall',
    folder: 'demo-treasure-hunter',
    view: DUNGEON,
    keys: [...ARROWS, 'Enter', 'Escape'],
    async setUp(engine) {
      await treasureHunter(engine);
      engine.on('afterstep', () => {
        const explorer = find<Explorer>(engine, 'explorer');
        if (!explorer) return;
        if (explorer.y < 0) throw new Error('The explorer has left the room');
        explorer.walk = (direction: Point, dt: number) => {
          const y = explorer.y + direction.y * EXPLORER.speed * dt;
          Object.getPrototypeOf(explorer).walk.call(explorer, direction, dt);
          if (explorer.x > 300 && explorer.x < 316 && y < explorer.y) explorer.y = y;
        };
      });
    },
    message: 'left the room',
    goStraight(player) {
      player.hold('Enter', 1);
      player.stepUntil(() => find(player.engine, 'explorer'));
      player.hold(['ArrowRight', 'ArrowUp'], 67);
      player.hold('ArrowUp', 20);
    },
  },
  {
    name: 'a crash on pausing during a fade',
    folder: 'demo-treasure-hunter',
    view: DUNGEON,
    keys: [...ARROWS, 'Enter', 'Escape'],
    async setUp(engine) {
      const { scenes } = await treasureHunter(engine);
      const push = scenes.push.bind(scenes);
      scenes.push = (...change) => {
        if (scenes.changing) throw new Error('Paused in a fade');
        push(...change);
      };
    },
    message: 'Paused in a fade',
    goStraight(player) {
      player.hold('Enter', 1);
      player.stepUntil(() => find(player.engine, 'explorer'));
      player.press('Escape');
    },
  },
  {
    name: 'a direction of no length is divided by it',
    folder: 'examples',
    view: ARENA,
    keys: [...ARROWS, 'Enter', 'Escape'],
    async setUp(engine) {
      await shooter(engine);
      engine.on('afterstep', () => {
        const ship = find(engine, 'ship');
        const isTorn = ['ArrowLeft', 'ArrowRight'].every((code) => engine.input.isPressed(code));
        if (ship && isTorn) ship.rotation = NaN;
      });
    },
    message: 'ship.rotation is NaN',
    goStraight(player) {
      player.engine.step();
      player.hold('Enter', 1);
      player.stepUntil(() => find(player.engine, 'ship'));
      player.hold(['ArrowLeft', 'ArrowRight'], 1);
      if (Number.isNaN(player.find('ship').rotation)) throw new Error('ship.rotation is NaN');
    },
  },
  {
    name: 'a crash when the tray is empty',
    folder: 'examples',
    view: TABLE,
    keys: [],
    async setUp(engine) {
      blocks(engine);
      const first = engine.scenes[0]!.stage.children.filter((child) => child instanceof Piece);
      engine.on('afterstep', () => {
        if (first.every((piece) => piece.destroyed)) throw new Error('Nothing to deal');
      });
    },
    message: 'Nothing to deal',
    goStraight({ engine }) {
      // The pieces grow from nothing.
      engine.step(2);
      const places = [
        { x: 100, y: 150 },
        { x: 260, y: 150 },
        { x: 180, y: 310 },
      ];
      for (const [index, place] of places.entries()) {
        const { center } = find(engine, `piece ${index + 1}`)!;
        for (const [action, at] of [
          ['down', center],
          ['move', place],
          ['up', place],
        ] as const) {
          engine.input.queue({ type: 'pointer', action, id: 1, kind: 'mouse', button: 0, ...at });
          engine.step();
        }
      }
    },
  },
  {
    name: 'a crash at the first coin',
    folder: 'examples/public/platformer',
    view: MEADOW,
    keys: ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'Space'],
    async setUp(engine) {
      await platformer(engine);
      const hero = find<Hero>(engine, 'hero')!;
      engine.on('afterstep', () => {
        if (hero.coins) throw new Error('No room for a coin');
      });
    },
    message: 'No room for a coin',
    goStraight: (player) => player.hold('ArrowRight', 600),
  },
];

test.each(PLANTS)(
  '$name',
  async ({ name, folder, view, keys, setUp, message, goStraight }) => {
    vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL(`../packages/${folder}`, import.meta.url)));
    const direct = Engine.headless({ ...view, seed: 1 });
    await setUp(direct);
    expect(() => goStraight(new Tester(direct))).toThrow(message);
    direct.destroy();

    const lengths = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const found = await explore(setUp, { keys, seed, engine: view });
      expect(String(found?.error)).toContain(message);
      lengths.push(found!.recording.steps);

      const engine = Engine.headless();
      const errors = await playRecording(engine, found!.recording, setUp).then(
        () => [`ship.rotation is ${find(engine, 'ship')?.rotation}`],
        (error) => [String(error)],
      );
      expect([errors[0], engine.time.step]).toEqual([
        expect.stringContaining(message),
        lengths.at(-1),
      ]);
      engine.destroy();
    }
    console.log(`${name}: straight there in ${direct.time.step} steps, shrunk to ${lengths}`);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(direct.time.step * 2);
  },
  600_000,
);
