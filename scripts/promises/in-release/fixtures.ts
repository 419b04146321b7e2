// This folder is copied beside a release's own packages, so these are that release's games.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { Engine, type EngineOptions } from 'waggle-engine';
import { setUpGame as setUpDemo } from '../demo-treasure-hunter/src/game.js';
import { VIEW as DEMO_VIEW } from '../demo-treasure-hunter/src/rules.js';
import * as blocks from '../examples/blocks/game.js';
import * as platformer from '../examples/platformer/set-up.js';
import * as shooter from '../examples/shooter/game.js';
import * as starter from '../starter/src/game.js';

const FOLDER = process.env.WAGGLE_FIXTURES!;

export const GAMES = {
  demo: { root: 'demo-treasure-hunter', view: DEMO_VIEW, setUp: (on: Engine) => setUpDemo(on) },
  platformer: {
    root: 'examples/public/platformer',
    view: platformer.VIEW,
    setUp: platformer.setUp,
  },
  shooter: { root: 'examples', view: shooter.VIEW, setUp: shooter.setUpGame },
  blocks: { root: 'examples', view: blocks.VIEW, setUp: blocks.startGame },
  starter: { root: 'starter', view: starter.VIEW, setUp: starter.setUpGame },
};

export type GameName = keyof typeof GAMES;

/** What a slot can hold, at its edges. */
export const SAVED_DATA = {
  text: 'Zoë "\\" 蜂 🐝\n\u0000\ud800',
  numbers: [0, -0, 0.1 + 0.2, -1e-300, Number.MAX_SAFE_INTEGER],
  nested: { empty: {}, none: null, rows: [[true], [false, []]] },
};

export function createEngine(game: GameName, options?: EngineOptions): Engine {
  vi.stubEnv('WAGGLE_ROOT', join(import.meta.dirname, '..', GAMES[game].root));
  const engine = Engine.headless(options);
  onTestFinished(() => engine.destroy());
  return engine;
}

export function readFixture(name: string): string {
  return gunzipSync(readFileSync(join(FOLDER, `${name}.json.gz`))).toString();
}

export function writeFixture(name: string, data: unknown): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${name}.json.gz`), gzipSync(JSON.stringify(data), { level: 9 }));
}
