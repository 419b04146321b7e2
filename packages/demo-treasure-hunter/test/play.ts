// Runs the game with no browser, and plays it as a person would.

import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { Dialog, Engine, Label, MemoryStore, Tester, findEntityByName } from 'waggle-engine';
import type { Entity, SaveStore, Text } from 'waggle-engine';
import type { Level } from '../src/dungeon/level.js';
import { setUpGame, type Game } from '../src/game.js';
import { BLOBS, EXPLORER, VIEW } from '../src/rules.js';

/** Pixels that the explorer walks in one step. */
export const STRIDE = EXPLORER.speed / 60;

type Device = 'Arrow' | 'Pad';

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

/** In the middle of a dungeon with no blobs, where there is room to walk in any direction. */
export async function startAlone() {
  const player = await startPlaying();
  for (const blob of player.blobs.splice(0)) blob.destroy();
  player.explorer.teleport(VIEW.width / 2, VIEW.height / 2);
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

  /** Walks across, and then up or down, until `thing` is level with `goal` or a wall is in the way. */
  bring(thing: Entity, goal: Entity, device: Device = 'Arrow') {
    const { explorer, level } = this;
    for (const [axis, back, forth] of [
      ['centerX', 'Left', 'Right'],
      ['centerY', 'Up', 'Down'],
    ] as const) {
      const key = device + (goal[axis] < thing[axis] ? back : forth);
      const steps = Math.round(Math.abs(goal[axis] - thing[axis]) / STRIDE);
      this.engine.input.setKey(key, steps > 0);
      for (let step = 0; step < steps && !level.outcome; step++) {
        // However hard the rules make the game, it gets there.
        if (explorer.health < BLOBS.damage) explorer.health = BLOBS.damage;
        this.engine.step();
      }
      this.engine.input.setKey(key, false);
    }
  }

  /** Fetches the treasure, and carries it to the door. */
  win(device?: Device) {
    const { explorer, treasure, door } = this.level;
    this.bring(explorer, treasure, device);
    this.bring(treasure, door, device);
    this.engine.step();
  }

  /** Walks up to the first blob, and stands in its lane. */
  lose() {
    this.bring(this.explorer, this.blobs[0]!);
    this.stepUntil(() => this.level.outcome, { maxSteps: 100_000 });
  }
}
