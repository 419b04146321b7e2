// The demo with no browser: an explorer who walks to and fro, clear of the blobs, for ten minutes.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { Engine, findEntityByName, record } from 'waggle-engine';

const DEMO = join(import.meta.dirname, '../../packages/demo-treasure-hunter');
const GAME_SECONDS = 600;
const STEPS_EACH_WAY = 30;

/** Node cannot import TypeScript, so the game is bundled around the engine that runs here. */
async function importGame() {
  const paths = { 'waggle-engine': import.meta.resolve('waggle-engine') };
  const { output } = await build({
    root: DEMO,
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: true,
      write: false,
      rolldownOptions: {
        input: { game: 'src/game.ts', rules: 'src/rules.ts' },
        external: Object.keys(paths),
        output: { paths, entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' },
      },
    },
  });
  const folder = await mkdtemp(join(tmpdir(), 'waggle-bench-'));
  try {
    for (const { fileName, code } of output)
      if (code) await writeFile(join(folder, fileName), code);
    const load = (name) => import(pathToFileURL(join(folder, name)));
    return { ...(await load('game.mjs')), ...(await load('rules.mjs')) };
  } finally {
    await rm(folder, { recursive: true });
  }
}

export default async function treasureHunter() {
  process.env.WAGGLE_ROOT = DEMO;
  const game = await importGame();
  return [
    await measure('Treasure Hunter, headless, over real time', game, () => {}),
    await measure('The same while it is recorded', game, record),
  ];
}

async function measure(name, { setUpGame, VIEW }, prepare) {
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  prepare(engine);
  await setUpGame(engine);
  const hold = (code, steps) => {
    engine.input.setKey(code, true);
    engine.step(steps);
    engine.input.setKey(code, false);
  };
  // Past any title screen.
  for (const code of ['Enter', 'ShiftLeft']) hold(code, 120);
  const explorer = findEntityByName(engine.world, 'explorer');
  if (!explorer) throw new Error('The game has not begun.');

  const start = performance.now();
  for (let leg = 0; leg < (GAME_SECONDS * 60) / STEPS_EACH_WAY; leg++) {
    const { y } = explorer;
    hold(leg % 2 ? 'ArrowUp' : 'ArrowDown', STEPS_EACH_WAY);
    if (explorer.y === y) throw new Error('The explorer has stopped, so the game is not in play.');
  }
  const seconds = (performance.now() - start) / 1000;
  const speed = Math.round(GAME_SECONDS / seconds).toLocaleString('en');
  engine.destroy();
  return { name, ratio: seconds / GAME_SECONDS, target: 0.001, detail: `${speed} × real time` };
}
