// Real games, played in Chromium at uneven frame times, and replayed in Node, Firefox and WebKit.

import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { setUpGame } from '../../packages/demo-treasure-hunter/src/game.js';
import { BLOBS } from '../../packages/demo-treasure-hunter/src/rules.js';
import { Engine, Tester, playRecording } from '../../packages/engine/src/index.js';
import type { Recording, TextInput } from '../../packages/engine/src/index.js';
import { setUp as setUpPlatformer } from '../../packages/examples/platformer/set-up.js';
import { openBlank, touchscreen, useFirefox, useWebKit } from '../../test-support/index.js';
import { blankUrl } from '../../test-support/pages.js';
import { ROOT } from '../../test-support/servers.js';

const GAMES = {
  demo: {
    folder: 'packages/demo-treasure-hunter/public',
    setUp: `(await import('/packages/demo-treasure-hunter/src/game.ts')).setUpGame`,
    options: `{ width: 512, height: 512, fit: 'contain', pixelArt: true }`,
  },
  platformer: {
    folder: 'packages/examples/public/platformer',
    setUp: `(await import('/packages/examples/platformer/set-up.ts')).setUp`,
    options: `{ width: 240, height: 208, fit: 'expand', pixelArt: true }`,
  },
};
type Game = (typeof GAMES)['demo'];

/** A script that starts `game` on a blank page, with what `begin` returns as `window.tape`. */
function startScript(game: Game, begin: string) {
  return `(async () => {
    window.waggle = await import('/packages/engine/src/index.ts');
    document.body.style.margin = '0';
    const canvas = document.body.appendChild(document.createElement('canvas'));
    window.engine = new waggle.Engine(canvas, { ...${game.options}, seed: 1 });
    window.find = (name) => waggle.findEntityByName(engine.world, name);
    window.tape = ${begin};
    await ${game.setUp}(engine);
  })()`;
}

/** Lets up to four of the screen's frames pass for each of the game's. */
function makeFramesUneven() {
  const request = requestAnimationFrame;
  const cancelled = new Set<number>();
  let count = 0;
  window.cancelAnimationFrame = (id) => void cancelled.add(id);
  window.requestAnimationFrame = (callback) => {
    const id = ++count;
    const wait = (left: number) =>
      request((time) => (left ? wait(left - 1) : cancelled.has(id) || callback(time)));
    wait([0, 0, 2, 0, 1, 0, 3][id % 7]!);
    return id;
  };
}

async function startRecording(game: Game) {
  const viewport = { width: 512, height: 512 };
  const page = await openBlank({ folder: game.folder, viewport, hasTouch: true });
  await page.evaluate(makeFramesUneven);
  await page.evaluate(startScript(game, 'waggle.record(engine, { checksumInterval: 1 })'));
  const until = (condition: string) =>
    page.waitForFunction(`!!(${condition})`, null, { polling: 20 });
  const steps = async (count: number) =>
    until(`engine.time.step >= ${await page.evaluate('engine.time.step')} + ${count}`);
  return { page, until, steps, screen: await touchscreen(page) };
}

function finish(page: Page) {
  return page.evaluate<Recording>('engine.stop(), tape.recording');
}

/** An entry of axes begins with a number instead of its kind. */
function kindsOfInput({ timeline }: Recording) {
  const entries = timeline.filter((entry) => Array.isArray(entry));
  return entries.map(([type]) => (typeof type === 'number' ? 'axis' : type));
}

function nodeEngine(game: Game) {
  vi.stubEnv('WAGGLE_ROOT', join(ROOT, game.folder));
  const engine = Engine.headless();
  onTestFinished(() => {
    engine.destroy();
    vi.unstubAllEnvs();
  });
  return engine;
}

async function playDemo() {
  const { page, until, steps, screen } = await startRecording(GAMES.demo);
  const tap = async (name: string) => {
    await until(`find('${name}')`);
    await steps(30);
    const { x, y, width, height } = await page.evaluate<DOMRect>(`find('${name}').worldBounds()`);
    await screen.down(2, x + width / 2, y + height / 2);
    await screen.up(2);
  };
  await tap('Play');
  await tap('Pause');
  await tap('Resume');
  await until('engine.touchControls.enabled');
  await page.keyboard.down('ArrowRight');
  await until(`find('treasure').isCarried`);
  await page.keyboard.up('ArrowRight');
  await screen.down(1, 80, 432);
  await screen.move(1, 50, 402);
  await until(`find('Your name')`);
  await screen.up(1);
  await steps(5);
  await page.keyboard.type('Wasp');
  await until(`find('Your name').value === 'Wasp'`);
  return finish(page);
}

async function playPlatformer() {
  const { page, until, steps, screen } = await startRecording(GAMES.platformer);
  await page.keyboard.down('ArrowRight');
  for (let jumps = 0; jumps < 4; jumps++) {
    await steps(25);
    await page.keyboard.down('Space');
    await steps(20);
    await page.keyboard.up('Space');
  }
  await page.keyboard.up('ArrowRight');
  await page.setViewportSize({ width: 700, height: 400 });
  await until('engine.width > 300');

  const scale = 400 / 208;
  const [x, y] = await page.evaluate<number[]>(
    '[engine.touchControls.baseX, engine.touchControls.baseY]',
  );
  await screen.down(1, x! * scale, y! * scale);
  await screen.move(1, x! * scale + 41, y! * scale - 7);
  for (let jumps = 0; jumps < 3; jumps++) {
    await screen.down(2, 700 - 48 * scale, 400 - 48 * scale);
    await steps(20);
    await screen.up(2);
    await steps(25);
  }
  const hero = await page.evaluate<number[]>(`engine.stop(), [find('hero').x, find('hero').y]`);
  return { recording: await finish(page), hero };
}

// Each is played once, by the first test that needs it.
let demoRun: ReturnType<typeof playDemo> | undefined;
let platformerRun: ReturnType<typeof playPlatformer> | undefined;

describe('in Node', () => {
  test('Treasure Hunter replays from its title to the name entry, and every step agrees', async () => {
    const recording = await (demoRun ??= playDemo());
    expect(recording.keys).toEqual(expect.arrayContaining(['ArrowRight', 'KeyW']));
    expect(kindsOfInput(recording)).toEqual(expect.arrayContaining(['down', 'axis', 'plugin']));
    expect(recording.checksums.filter(Number.isInteger)).toHaveLength(recording.steps);

    const engine = nodeEngine(GAMES.demo);
    await playRecording(engine, recording, () => setUpGame(engine));
    expect(new Tester(engine).find<TextInput>('Your name').value).toBe('Wasp');
  });

  test('with one rule of it changed, the divergence is reported', async () => {
    const recording = await (demoRun ??= playDemo());
    const { speed } = BLOBS;
    onTestFinished(() => void Object.assign(BLOBS, { speed }));
    Object.assign(BLOBS, { speed: speed + 0.001 });

    const engine = nodeEngine(GAMES.demo);
    const failure = await playRecording(engine, recording, () => setUpGame(engine)).catch(
      (error) => error,
    );
    expect(failure).toMatchObject({ name: 'DivergenceError', lastAgreedStep: failure.step - 1 });
    // The blobs' very first step.
    expect(new Tester(engine).find('level')).toMatchObject({ seconds: 1 / 60 });
  });

  test('the platformer replays, and every step agrees', async () => {
    const { recording, hero } = await (platformerRun ??= playPlatformer());
    expect(recording.keys).toEqual(expect.arrayContaining(['Space', 'TouchJump']));
    expect(kindsOfInput(recording)).toEqual(expect.arrayContaining(['resize', 'axis']));

    const engine = nodeEngine(GAMES.platformer);
    await playRecording(engine, recording, setUpPlatformer);
    const { x, y } = new Tester(engine).find('hero');
    expect([x, y]).toEqual(hero);
  });
});

describe.each([
  ['Firefox', useFirefox],
  ['WebKit', useWebKit],
])('in %s, in a window of another size', (_name, use) => {
  const open = use();

  async function replayThere(game: Game, recording: Recording, atEnd: string) {
    const page = await open(await blankUrl(game.folder));
    const onEnd = `() => window.result = [tape.divergence?.message ?? 'agreed', ${atEnd}]`;
    const begin = `waggle.replay(engine, ${JSON.stringify(recording)}, { onEnd: ${onEnd} })`;
    await page.evaluate(startScript(game, begin));
    await page.evaluate(
      "import('/packages/engine/src/core/seams.ts').then((seams) => seams.setLoopSpeed(engine, 4))",
    );
    await expect.poll(() => page.evaluate('window.result'), { timeout: 120_000 }).toBeTruthy();
    return page.evaluate('window.result');
  }

  test('Treasure Hunter replays, and every step agrees', async () => {
    const recording = await (demoRun ??= playDemo());
    const result = await replayThere(GAMES.demo, recording, `find('Your name').value`);
    expect(result).toEqual(['agreed', 'Wasp']);
  });

  test('the platformer replays, and every step agrees', async () => {
    const { recording, hero } = await (platformerRun ??= playPlatformer());
    const result = await replayThere(GAMES.platformer, recording, `find('hero').x, find('hero').y`);
    expect(result).toEqual(['agreed', ...hero]);
  });
});
