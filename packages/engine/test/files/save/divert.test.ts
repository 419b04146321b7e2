// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { Engine, MemoryStore, SaveSlot, divertSaves } from '../../../src/index.js';

test("diverting covers the engine's slots and those with no engine, until it is destroyed", () => {
  const [replaying, live] = [Engine.headless(), Engine.headless()];
  const options = { version: 1, defaults: 'none' };
  const custom = new MemoryStore();
  const slots = {
    plain: new SaveSlot('plain', options),
    custom: new SaveSlot('custom', { ...options, store: custom }),
    replaying: new SaveSlot('replaying', { ...options, engine: replaying }),
    live: new SaveSlot('live', { ...options, engine: live }),
  };
  const all = Object.values(slots);
  const loadAll = () => all.map((slot) => slot.load());
  for (const slot of all) slot.save('player');

  const memory = new MemoryStore({ plain: '{"version":1,"data":"recorded"}' });
  divertSaves(replaying, () => memory);
  expect(loadAll()).toEqual(['recorded', 'none', 'none', 'player']);
  slots.plain.clear();
  for (const slot of all) slot.save('later');
  expect(loadAll()).toEqual(['later', 'later', 'later', 'later']);

  replaying.destroy();
  expect([slots.plain.load(), slots.custom.load(), slots.live.load()]).toEqual([
    'player',
    'player',
    'later',
  ]);
  expect(localStorage.getItem('replaying')).toContain('player');
});

test('inside a step, a slot with no engine belongs to that game alone', () => {
  const slot = new SaveSlot('shared', { version: 1, defaults: 'none' });
  const games = ['first', 'second'].map((name) => {
    const engine = Engine.headless();
    const memory = new MemoryStore();
    divertSaves(engine, () => memory);
    engine.start({ update: () => slot.save(name) });
    return { name, engine, memory };
  });
  for (const { engine } of games) engine.step();
  for (const { engine } of games) engine.destroy();
  for (const { name, memory } of games) expect(memory.getItem('shared')).toContain(name);
  expect(localStorage.getItem('shared')).toBeNull();
});

test('in the step of an engine that diverts nothing, a slot with no engine has its own store', () => {
  const [replaying, live] = [Engine.headless(), Engine.headless()];
  divertSaves(replaying, () => new MemoryStore());
  const slot = new SaveSlot('beside', { version: 1, defaults: 0 });
  live.start({ update: () => slot.update((count) => count + 1) });
  live.on('afterstep', () => slot.update((count) => count + 10));
  live.step(2);
  for (const engine of [replaying, live]) engine.destroy();
  expect(slot.load()).toBe(22);
});

test('a slot with no engine belongs to the engine whose page handler runs, and only meanwhile', () => {
  const [replaying, live] = [Engine.headless(), Engine.headless()];
  const memory = new MemoryStore();
  divertSaves(replaying, () => memory);
  const slot = new SaveSlot('hidden', { version: 1, defaults: 'none' });
  live.on('hide', () => slot.save('live'));
  live.on('blur', () => {
    throw new Error('Oops');
  });
  live.on('error', () => {});
  live.dispatch({ type: 'hide' });
  live.dispatch({ type: 'blur' });
  slot.save('page');
  for (const engine of [replaying, live]) engine.destroy();
  expect(slot.load()).toBe('live');
  expect(memory.getItem('hidden')).toContain('page');
});
