// Runs on the released engine, and writes the fixtures that open.test.ts reads on today's.
import { expect, test } from 'vitest';
import { MemoryStore, Random, SaveSlot, Tester } from 'waggle-engine';
import { divertSaves, findEntityByName, record } from 'waggle-engine';
import type { Engine } from 'waggle-engine';
import { Player } from '../demo-treasure-hunter/test/play.js';
import { GAMES, SAVED_DATA, createEngine, writeFixture, type GameName } from './fixtures.js';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** Starts a game, and returns it with the function that writes its recording. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A test's helper.
async function startRecording<Name extends GameName>(name: Name, store = new MemoryStore()) {
  const engine = createEngine(name, { ...GAMES[name].view, seed: 7 });
  divertSaves(engine, () => store);
  const recorder = record(engine, { checksumInterval: 1 });
  const game = await GAMES[name].setUp(engine);
  engine.step(20);
  const finish = (): void => writeFixture(name, recorder.recording);
  return { engine, game, tester: new Tester(engine), finish };
}

/** Holds two keys at a time, chosen by chance. */
function wander(engine: Engine, codes: string[], moves: number): void {
  const random = new Random(1);
  for (let move = 0; move < moves; move++) {
    const held = new Set([random.pick(codes), random.pick(codes)]);
    new Tester(engine).hold([...held], random.integer(5, 40));
  }
}

test('the demo: settings, a win, a name and a loss, and the saves', async () => {
  const store = new MemoryStore();
  const { engine, game, finish } = await startRecording('demo', store);
  const player = new Player(game);
  player.press('Enter');
  player.waitForLevel();
  player.tap('Pause', 'Settings', 'Effects', 'Back', 'Resume');
  player.win();
  player.waitForMenu();
  player.type('Zoë');
  player.press('Enter');
  engine.step(30);
  player.click('Play again');
  player.waitForLevel();
  player.lose();
  player.waitForMenu();
  finish();

  const profile = player.game.profile.data;
  expect(profile.bestTimes).toMatchObject([{ name: 'Zoë' }]);
  new SaveSlot('edges', { version: 3, defaults: {}, store }).save(SAVED_DATA);
  const texts = Object.fromEntries(
    ['treasure-hunter', 'edges'].map((key) => [key, store.getItem(key)]),
  );
  writeFixture('saves', { texts, profile });
});

test('the platformer: running, jumping, falling and the stick', async () => {
  const { engine, tester, finish } = await startRecording('platformer');
  let farthest = 0;
  engine.on('afterstep', () => (farthest = Math.max(farthest, tester.find('hero').x)));
  wander(engine, ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Space', 'Space', 'ArrowDown'], 100);
  engine.input.setAxis('JoystickX', -0.6);
  engine.step(60);
  expect(farthest).toBeGreaterThan(600);
  finish();
});

test('the shooter: waves, and a lost focus', async () => {
  const { engine, tester, finish } = await startRecording('shooter');
  tester.click('Play');
  wander(engine, ARROWS, 70);
  expect(tester.find('arena').score).toBeGreaterThan(0);
  engine.dispatch({ type: 'blur' });
  engine.step(30);
  finish();
});

test('blocks: dragging by mouse and by touch', async () => {
  const { engine, tester, finish } = await startRecording('blocks');
  const random = new Random(1);
  const board = tester.find('board').worldBounds();
  for (let move = 0; move < 30; move++) {
    const piece = findEntityByName(engine.world, `piece ${(move % 3) + 1}`);
    const to = {
      x: board.x + random.integer(0, board.width),
      y: board.y + random.integer(0, board.height),
    };
    if (piece) tester.drag(piece, to, { kind: move % 2 ? 'touch' : 'mouse' });
    engine.step(30);
  }
  expect(Number(tester.find('score').text)).toBeGreaterThan(10);
  finish();
});

test('the starter', async () => {
  const { engine, finish } = await startRecording('starter');
  wander(engine, ARROWS, 10);
  finish();
});
