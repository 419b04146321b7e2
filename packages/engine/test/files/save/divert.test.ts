import { expect, test } from 'vitest';
import { Engine, MemoryStore, SaveSlot, divertSaves } from '../../../src/index.js';

test("diverting covers the engine's own slots, even once it is destroyed, and no others", () => {
  const store = new MemoryStore();
  const slotOf = (engine: Engine) =>
    new SaveSlot('game', { engine, version: 1, defaults: 'none', store });
  const replaying = Engine.headless();
  const [diverted, live] = [slotOf(replaying), slotOf(Engine.headless())];
  live.save('player');

  const memory = new MemoryStore({ game: '{"version":1,"data":"recorded"}' });
  divertSaves(replaying, () => memory);
  expect([diverted.load(), live.load()]).toEqual(['recorded', 'player']);
  diverted.clear();
  replaying.destroy();
  diverted.save('later');
  expect([diverted.load(), live.load()]).toEqual(['later', 'player']);
});

test('a slot with no engine is refused', () => {
  expect(() => new SaveSlot('game', { version: 1, defaults: 0 } as never)).toThrow(
    /`engine`.*the Engine of its game/,
  );
});
