import { expect, test } from 'vitest';
import * as waggle from 'waggle-engine';
import { nextFrames, openBlank } from '../../../../test-support/index.js';
import { oneOfEverything, readEveryMember } from '../time/replay/every-member.js';
import { publicNames } from '../time/replay/public-names.js';

const NAMES = publicNames();
/** They describe the page and the loop, which a replay in Node does not have. */
const OF_THE_HOST = ['clientMatrix()', 'engine.canvas', 'engine.running'];
/** It only shares its name with a public member of something else. */
const INTERNAL = 'engine.world.version';

test('each public member that a step reads on a French phone is the same in a replay in Node', async () => {
  const page = await openBlank({
    html: '<canvas style="margin: 9px"></canvas>',
    viewport: { width: 700, height: 350 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
    locale: 'fr-FR',
    userAgent: 'iPhone',
    reducedMotion: 'reduce',
  });
  await page.evaluate(`{
    const oneOfEverything = ${oneOfEverything};
    const engine = new waggle.Engine(document.querySelector('canvas'), { width: 600, height: 300 });
    window.run = { engine, recorder: waggle.record(engine, { checksumInterval: 1, details: true }) };
    run.readings = (${readEveryMember})(waggle, engine, ${JSON.stringify(NAMES)});
    engine.step();
    engine.render();
    engine.start();
  }`);
  await nextFrames(page, 2);
  const stick = await page.evaluate<{ x: number; y: number }>(
    'run.engine.view.clientMatrix().point({ x: 100, y: 220 })',
  );
  const client = await page.context().newCDPSession(page);
  await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [stick] });
  await expect.poll(() => page.evaluate("run.readings.at(-1)['joystick.active']")).toBe('true');
  const [recording, live] = JSON.parse(
    await page.evaluate(
      'run.engine.stop(), JSON.stringify([run.recorder.recording, run.readings])',
    ),
  ) as [waggle.Recording, Record<string, string>[]];

  let replayed!: typeof live;
  await waggle.playRecording(waggle.Engine.headless(), recording, (engine) => {
    replayed = readEveryMember(waggle, engine, NAMES) as typeof live;
  });
  const differing = live.flatMap((reading, step) =>
    Object.keys({ ...reading, ...replayed[step] }).filter(
      (path) => reading[path] !== replayed[step]![path],
    ),
  );
  expect([...new Set(differing)].filter((path) => path !== INTERNAL).sort()).toEqual(OF_THE_HOST);
  expect(live.at(-1)).toMatchObject({ shownAtFirst: 'true', 'keyLabel()': 'Left Option' });
  expect(Object.keys(live[0]!).length).toBeGreaterThan(1000);
});
