import { afterEach, expect, test } from 'vitest';
import { installDevtools } from '../../../src/tools/devtools/index.js';
import { SESSION_FORMAT } from '../../../src/tools/devtools/saved-session.js';

afterEach(() => void Reflect.deleteProperty(globalThis, 'attachWaggleTools'));

test('an edit that comes before the game has started does not rest before an old throw', async () => {
  const crash = { kind: 'error', step: 5, text: 'bug is not defined' };
  const run = { recording: '{}', step: 4, paused: false, crash, marks: [crash], pictures: [] };
  let kept: unknown = { format: SESSION_FORMAT, run, droppedRuns: [] };
  const tools = await installDevtools({
    load: async () => kept,
    save: async (next) => void (kept = next),
    reload() {},
  });
  await tools.keepRun();
  expect(kept).toMatchObject({ run: { step: 4, crash: undefined, marks: [], isEdited: true } });
});
