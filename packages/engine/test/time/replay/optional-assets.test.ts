import { expect, test } from 'vitest';
import {
  Entity,
  ScenesPlugin,
  Tester,
  defineScene,
  loadAssets,
  optionalAsset,
} from 'waggle-engine';
import { playRecording, record, type Engine } from 'waggle-engine';
import { newEngine, otherEngine } from './helpers.js';

/** Two optional widths, of which those in `missing` fail. */
function gameWithout(missing: string[], warnings: string[] = []) {
  const width = (name: string) =>
    optionalAsset(() => (missing.includes(name) ? Promise.reject('Gone.') : Promise.resolve(8)), {
      fallback: 1,
      onWarning: (message) => warnings.push(message),
    });
  const load = () => loadAssets({ hat: width('hat'), cape: width('cape') });
  const wear = ({ stage }: Engine, { hat, cape }: { hat: number; cape: number }) =>
    void stage.add(new Entity({ width: hat, height: cape }));
  return {
    'the set-up': async (engine: Engine) => wear(engine, await load()),
    "a scene's load": (engine: Engine) =>
      engine
        .use(ScenesPlugin)
        .switch(defineScene({ load, enter: (_scope, _data, loaded) => wear(engine, loaded) })),
  };
}

async function recordRun(setUp: (engine: Engine) => unknown) {
  const engine = newEngine();
  const recorder = record(engine);
  await setUp(engine);
  await new Tester(engine).waitUntil(() => engine.time.step > 3 && !!engine.stage.children[0]);
  return recorder.recording;
}

test.each(['the set-up', "a scene's load"] as const)(
  'an optional asset that failed in %s fails in the replay too',
  async (place) => {
    const recording = await recordRun(gameWithout(['hat'])[place]);
    const engine = otherEngine();
    await playRecording(engine, recording, gameWithout([])[place]);
    expect(engine.stage.children[0]).toMatchObject({ width: 1, height: 8 });
  },
);

test('one that fails only in the replay is named as the likely cause', async () => {
  const recording = await recordRun(gameWithout([])['the set-up']);
  const warnings: string[] = [];
  const replayed = playRecording(
    otherEngine(),
    recording,
    gameWithout(['hat'], warnings)['the set-up'],
  );
  await expect(replayed).rejects.toThrow('differs');
  expect(warnings).toEqual([expect.stringContaining('The recorded run had it')]);
});
