import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  Engine,
  ScenesPlugin,
  Tester,
  findPath,
  loadLdtk,
  playRecording,
  record,
} from 'waggle-engine';
import type { Text } from 'waggle-engine';
import { VIEW, setUp } from '../ldtk/game.js';

vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL('../public/ldtk', import.meta.url)));

function createEngine() {
  const engine = Engine.headless(VIEW);
  onTestFinished(() => engine.destroy());
  return engine;
}

test('the bee flies next door, through the gate and back, and that replays', async () => {
  const engine = createEngine();
  const recorder = record(engine, { checksumInterval: 1 });
  await setUp(engine);
  const tester = new Tester(engine);
  const label = () => tester.find<Text>('label').text;
  async function fly(key: string, isThere: () => boolean) {
    engine.input.setKey(key, true);
    for (let steps = 0; steps < 600; steps++) {
      engine.step();
      await engine.use(ScenesPlugin).loading;
      if (engine.use(ScenesPlugin).current && isThere()) return engine.input.setKey(key, false);
    }
    expect.fail(`${key} did not get there`);
  }
  const bee = () => tester.find('bee');

  await fly('ArrowRight', () => label().startsWith('Pond'));
  expect([Math.round(bee().centerX / 8), bee().y]).toEqual([0, 48]);
  await fly('ArrowRight', () => bee().x >= 128);
  expect(label()).toBe('Pond: 1 of 9');
  await fly('ArrowDown', () => bee().y >= 56);
  await fly('ArrowRight', () => bee().x >= 267);
  await fly('ArrowUp', () => bee().y <= 32);
  await fly('ArrowRight', () => label().startsWith('Hideaway'));
  await fly('ArrowRight', () => bee().x >= 40);
  await fly('ArrowLeft', () => label().startsWith('Pond'));

  const again = createEngine();
  await playRecording(again, recorder.recording, setUp);
  expect(new Tester(again).find('bee').x).toBe(bee().x);
});

test('in each level, all the nectar can be reached from a way in', async () => {
  const project = await loadLdtk('garden.ldtk');
  const waysIn = {
    Lawn: { x: 5, y: 6 },
    Pond: { x: 0, y: 6 },
    Maze: { x: 7, y: 0 },
    Hideaway: { x: 3, y: 6 },
  };
  for (const [name, from] of Object.entries(waysIn)) {
    const map = await project.level(name);
    const grid = map
      .tileLayer('Terrain')
      .pathGrid((tile) => (tile?.class === 'hedge' ? Infinity : 1));
    const reached = map
      .findObjects({ class: 'Nectar' })
      .filter((drop) => findPath(grid, from, grid.cellAt(drop)));
    expect(reached, name).toHaveLength(Number(map.properties.nectar));
  }
});
