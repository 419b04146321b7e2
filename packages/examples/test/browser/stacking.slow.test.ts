// The stacking puzzle, played in Chromium until its tower falls, and replayed everywhere else.
import { describe, expect, onTestFinished, test } from 'vitest';
import { Engine, findEntityByName, playRecording, type Recording } from 'waggle-engine';
import { openBlank, useBrowser } from '../../../../test-support/index.js';
import * as game from '../../stacking/game.js';

const GAME = 'packages/examples/stacking/game.ts';

async function playInChromium() {
  const page = await openBlank({ viewport: game.VIEW });
  await page.evaluate(`(async () => {
    const { VIEW, setUp } = await import('/${GAME}');
    document.body.style.margin = '0';
    const canvas = document.body.appendChild(document.createElement('canvas'));
    window.engine = new waggle.Engine(canvas, { ...VIEW, fit: 'contain' });
    window.has = (name) => !!waggle.findEntityByName(engine.world, name);
    window.recorder = waggle.record(engine, { checksumInterval: 1 });
    await setUp(engine);
  })()`);
  const until = (name: string) =>
    page.waitForFunction(`has('${name}')`, null, { polling: 50, timeout: 120_000 });
  // The third piece lands on the second's corner, tumbles off it and tips the plank.
  for (const [index, x] of [183, 197, 231].entries()) {
    await until(`piece ${index + 1}`);
    await page.mouse.click(x, 200);
  }
  await until('It fell');
  return page.evaluate<{ recording: Recording; pose: number[] }>(`(() => {
    engine.stop();
    const { x, y, rotation } = waggle.findEntityByName(engine.world, 'piece 3');
    return { recording: recorder.recording, pose: [x, y, rotation] };
  })()`);
}

let run: ReturnType<typeof playInChromium> | undefined;

test('in Node, every step agrees', async () => {
  const { recording, pose } = await (run ??= playInChromium());
  expect(recording.checksums.filter(Number.isInteger)).toHaveLength(recording.steps);
  expect(Math.abs(pose[2]!), 'the last piece has tumbled').toBeGreaterThan(1);

  const engine = Engine.headless();
  onTestFinished(() => engine.destroy());
  await playRecording(engine, recording, game.setUp);
  const { x, y, rotation } = findEntityByName(engine.world, 'piece 3')!;
  expect([x, y, rotation]).toEqual(pose);
}, 180_000);

describe.each(['Firefox', 'WebKit'] as const)('in %s', (name) => {
  const open = useBrowser(name);

  test('every step agrees', async () => {
    const { recording, pose } = await (run ??= playInChromium());
    const page = await open();
    const replayThere = async (path: string, recording: Recording) => {
      const { Engine, playRecording, findEntityByName } = window.waggle;
      const { setUp } = await window.importFile<typeof game>(path);
      const engine = Engine.headless();
      await playRecording(engine, recording, setUp);
      const { x, y, rotation } = findEntityByName(engine.world, 'piece 3')!;
      return [x, y, rotation];
    };
    expect(await page.run(replayThere, GAME, recording)).toEqual(pose);
  }, 180_000);
});
