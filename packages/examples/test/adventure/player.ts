import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { Engine, MemoryStore } from 'waggle-engine';
import { VIEW } from '../../adventure/set-up.js';
import { takeControls } from './controls.js';

export function findFiles() {
  vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL('../../public/adventure', import.meta.url)));
}

export function createEngine() {
  findFiles();
  const engine = Engine.headless({ ...VIEW, seed: 1 });
  onTestFinished(() => engine.destroy());
  return engine;
}

/** A store that holds a journey under way. */
export function savedAt(campfire: string, found: string[] = [], spent: string[] = []) {
  const data = { campfire, found: ['owl', 'torch', 'frog', 'snail', ...found], spent };
  return new MemoryStore({ 'three-embers': JSON.stringify({ version: 1, data }) });
}

export function openGame(store = new MemoryStore()) {
  return takeControls(createEngine(), store);
}
