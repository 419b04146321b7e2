import { expect, test, vi } from 'vitest';
import { record, replay } from 'waggle-engine';
import { newEngine, otherEngine } from './helpers.js';

test('an hour of 1.5 kB messages, 20 a second, is recorded whole and accepted', () => {
  const engine = newEngine();
  const recorder = record(engine, { onCutShort: expect.fail });
  for (let i = 0; i < 72_000; i++) {
    engine.send('state', 'x'.repeat(1500));
    engine.step(3);
  }
  expect(replay(otherEngine(), recorder.recording).steps).toBe(216_000);
});

test('at the limit of entries the recorder says so, and its recording is accepted', () => {
  const engine = newEngine();
  const onCutShort = vi.fn();
  const recorder = record(engine, { onCutShort });
  for (let step = 0; step < 400; step++) {
    for (let i = 0; i < 10_000; i++) engine.input.setKey('KeyA', i % 2 === 0);
    engine.step();
  }
  expect(onCutShort.mock.calls).toEqual([[expect.stringContaining('4000000 entries')]]);
  expect(replay(otherEngine(), recorder.recording).steps).toBe(395);
});
