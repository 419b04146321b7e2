// The real demo, with its menus, sound, tweens and particles, stepped by hand in Chromium.
import type { CDPSession } from 'playwright-core';
import { expect, test } from 'vitest';
import { openBlank } from '../../test-support/index.js';

const WARM_UP_ROUNDS = 20;
const ROUNDS = 250;
const BATCH = 10;
/** The speakers, three volumes, the limiter's 13 nodes, and the four of the title's music. */
const AUDIO_NODES_AT_REST = 21;
/** Not compiled code, its strings or the browser's own records, which grow as a game warms up. */
const SCRIPT_DATA = /^(object|array|closure|number)$/;

async function readCounters(session: CDPSession) {
  await session.send('HeapProfiler.collectGarbage');
  const { metrics } = await session.send('Performance.getMetrics');
  const read = (wanted: string) => metrics.find(({ name }) => name === wanted)!.value;
  return {
    heap: read('JSHeapUsedSize'),
    nodes: read('Nodes'),
    listeners: read('JSEventListeners'),
    audio: read('AudioHandlers'),
  };
}

async function readObjectBytes(session: CDPSession) {
  let text = '';
  const add = ({ chunk }: { chunk: string }) => (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', add);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (SCRIPT_DATA.test(types[0][nodes[at]])) bytes += nodes[at + fields.indexOf('self_size')];
  }
  return bytes;
}

test('an hour with 1,000 scene changes leaves the heap, listeners and nodes level', async () => {
  const page = await openBlank({
    html: '<main style="width: 256px; height: 256px"><canvas></canvas></main>',
    folder: 'packages/demo-treasure-hunter/public',
  });
  await page.evaluate(`import('/test/browser/in-page/long-play.ts')
    .then(async ({ startLongPlay }) => { window.play = await startLongPlay(); })`);
  // A real gesture, so that sound is on.
  await page.keyboard.press('KeyQ');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');

  async function play(rounds: number) {
    let totals: Record<string, number> = {};
    for (let played = 0; played < rounds; played += BATCH) {
      totals = await page.evaluate(`play(${BATCH})`);
      // A weak map's table grows to hold all that died since the last collection, and stays so.
      await session.send('HeapProfiler.collectGarbage');
    }
    // Sounds and their fades end in real time.
    await expect.poll(async () => (await readCounters(session)).audio).toBe(AUDIO_NODES_AT_REST);
    const { heap, ...counters } = await readCounters(session);
    return { totals, counters, heap, objects: await readObjectBytes(session) };
  }
  const before = await play(WARM_UP_ROUNDS);
  const after = await play(ROUNDS);

  const added = (name: string) => after.totals[name]! - before.totals[name]!;
  expect([added('seconds'), added('sceneChanges')]).toEqual([3600, 1000]);
  expect(added('sounds')).toBeGreaterThan(1000);
  expect(after.counters).toEqual(before.counters);
  // One small object kept for each scene change would be more.
  expect(after.objects - before.objects).toBeLessThan(12_000);
  expect(after.heap / before.heap).toBeLessThan(1.2);
}, 900_000);
