// Runs the game with no browser, and plays it as a person would.

import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { Dialog, Engine, Label, MemoryStore, Tester, findEntityByName } from 'waggle-engine';
import type { Entity, SaveStore, Text } from 'waggle-engine';
import type { Level } from '../src/dungeon/level.js';
import { setUpGame, type Game } from '../src/game.js';
import { VIEW } from '../src/rules.js';

export function createEngine(seed = 1) {
  // In Node, the engine looks for the game's files under this folder.
  vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL('..', import.meta.url)));
  const engine = Engine.headless({ ...VIEW, seed });
  onTestFinished(() => engine.destroy());
  return engine;
}

interface Options {
  seed?: number;
  store?: SaveStore;
}

/** At the title screen. */
export async function openGame({ seed, store = new MemoryStore() }: Options = {}) {
  const player = new Player(await setUpGame(createEngine(seed), store));
  player.engine.step();
  return player;
}

/** In the dungeon, before its first step. */
export async function startPlaying(options?: Options) {
  const player = await openGame(options);
  player.press('Enter');
  player.waitForLevel();
  return player;
}

/** The engine's `Tester`, with what it takes to play this game. */
export class Player extends Tester {
  readonly game: Game;

  constructor(game: Game) {
    super(game.engine);
    this.game = game;
  }

  has(name: string) {
    return !!findEntityByName(this.engine.world, name);
  }

  get level() {
    return this.find<Level>('level');
  }

  get explorer() {
    return this.level.explorer;
  }

  get blobs() {
    return this.level.blobs;
  }

  /** The large letters at the end of a run, while they are shown. */
  get banner() {
    return this.has('banner') ? this.find<Text>('banner').text : undefined;
  }

  /** The menu on top, if any. */
  get menu() {
    return this.game.scenes.current!.hud.children.findLast((child) => child instanceof Dialog);
  }

  /** What that menu says, line by line. */
  get menuText() {
    const read = (entity: Entity): string[] => {
      if (!entity.visible) return [];
      return entity instanceof Label ? [entity.text] : entity.children.flatMap(read);
    };
    return read(this.menu!);
  }

  get focused() {
    return this.game.ui.focused?.name;
  }

  tap(...names: string[]) {
    for (const name of names) this.gestures.tap(name);
  }

  waitForLevel() {
    this.stepUntil(() => this.has('level') && this.level.seconds === 0);
  }

  waitForMenu() {
    this.stepUntil(() => this.menu);
    this.engine.step();
  }

  /** Runs steps with `count` blobs on top of the explorer. */
  suffer(steps: number, count = 1) {
    const { explorer, blobs } = this;
    for (let i = 0; i < steps; i++) {
      for (const blob of blobs.slice(0, count)) blob.teleport(explorer.x, explorer.y);
      this.engine.step();
    }
  }

  /** Straight across to the treasure, straight back, and up to the door. */
  win(device: 'Arrow' | 'Pad' = 'Arrow') {
    this.hold(`${device}Right`, 72);
    this.hold(`${device}Left`, 90);
    this.hold(`${device}Up`, 50);
  }

  /** Walks into the first blob's lane and stands there. */
  lose() {
    this.hold('ArrowRight', 17);
    this.stepUntil(() => this.level.outcome);
  }
}
