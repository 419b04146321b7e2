// The online starter, built and served as in production, and played through its own lobby.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { Engine, replay, replayMatch } from 'waggle-engine';
import { openPage, useFirefox, useWebKit } from '../../../../test-support/index.js';
import { createActions, meadowOf, setUp } from '../../../starter-online/src/game.js';
import { freePort, useServerProcess } from '../spawn-server.js';

const [openFirefox, openWebKit, spawnServer] = [useFirefox(), useWebKit(), useServerProcess()];

/** Keeps the bees as each step found them. A step that is run again writes over its guess. */
const STATE_LOG = `
  const { update } = Meadow.prototype;
  window.states = [];
  Meadow.prototype.update = function () {
    window.states[this.engine.time.step] = this.bees.map((bee) => [bee.x, bee.y, bee.score]).join();
    update.call(this);
  };`;

async function buildGame(server: string) {
  const outDir = mkdtempSync(join(tmpdir(), 'waggle-race-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const transform = (code: string, id: string) => {
    if (id.endsWith('starter-online/src/game.ts')) return code + STATE_LOG;
    if (!id.endsWith('starter-online/src/main.ts')) return undefined;
    return code.replace('await meet(engine, rules)', '(window.engine = engine, window.race = $&)');
  };
  await build({
    root: join(import.meta.dirname, '../../../starter-online'),
    logLevel: 'error',
    // WebKit's pages come through a relay that carries no sockets, so they are told the server.
    define: { 'import.meta.env.VITE_SERVER': JSON.stringify(server), 'import.meta.env.DEV': false },
    plugins: [{ name: 'probe', transform }],
    build: { outDir },
  });
  return outDir;
}

interface Page {
  evaluate(expression: string): Promise<unknown>;
  keyboard: Record<'down' | 'up', (key: string) => Promise<void>>;
}

const read = (page: Page, expression: string) =>
  expect.poll(() => page.evaluate(expression), { timeout: 200_000, interval: 250 });
const textOf = (id: string) => `document.getElementById('${id}').textContent`;
const fill = (page: Page, id: string, text: string) =>
  page.evaluate(`void (document.getElementById('${id}').value = ${JSON.stringify(text)})`);
const click = (page: Page, selector: string) =>
  page.evaluate(`document.querySelector('${selector}').click()`);

test('three browsers agree through a delay, and keep the match when the server is killed', async () => {
  const port = await freePort();
  const site = await buildGame(`http://127.0.0.1:${port}`);
  const { server, kill } = await spawnServer({
    port,
    site,
    players: 3,
    roundTrip: 0.15,
    rejoinTime: 600,
  });
  const size = { width: 480, height: 480 };
  const [chromium, firefox, webKit] = await Promise.all([
    openPage(server, { viewport: size }),
    openFirefox(server, size),
    openWebKit(server, size),
  ]);
  const pages: Page[] = [chromium, firefox, webKit];

  const markup = '<img src=x>';
  await chromium.fill('#name', markup);
  await chromium.click('#create');
  await read(chromium, textOf('lobby-status')).toMatch('1 of 3');
  await fill(firefox, 'code', await chromium.inputValue('#link'));
  await fill(webKit, 'code', await chromium.innerText('#own-code'));
  for (const page of [firefox, webKit]) await click(page, '#join button');
  for (const page of pages) await read(page, 'window.race?.players.length').toBe(3);

  // Each flies to and fro until all have had to take back a guess.
  const fly = async (page: Page, key: string) => {
    await page.keyboard.down(key);
    await read(page, 'race.confirmedStep').toBeGreaterThan(
      Number(await page.evaluate('race.step')) + 20,
    );
    await page.keyboard.up(key);
  };
  await expect
    .poll(
      async () => {
        for (const key of ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft']) {
          await Promise.all(pages.map((page) => fly(page, key)));
        }
        return Math.min(
          ...(await Promise.all(
            pages.map(async (page) => Number(await page.evaluate('race.rollbacks'))),
          )),
        );
      },
      { timeout: 200_000 },
    )
    .toBeGreaterThan(0);

  // A reload takes the seat back, and catches up from the first step.
  const seat = await chromium.evaluate('race.me');
  await chromium.reload();
  await read(chromium, 'window.race?.me').toBe(seat);
  await chromium.fill('#line', markup);
  await chromium.press('#line', 'Enter');
  for (const page of pages) await read(page, textOf('lines')).toBe(`${markup}: ${markup}`);
  for (const page of pages) expect(await page.evaluate('document.images.length')).toBe(0);

  const steps = Number(await chromium.evaluate('race.step'));
  for (const page of pages) await read(page, 'race.confirmedStep').toBeGreaterThan(steps);
  // Firefox reports a broken socket as an error of the page, and that one is expected from here on.
  const errors: string[] = [];
  firefox.removeAllListeners('pageerror').on('pageerror', (error) => errors.push(String(error)));
  await kill();

  const histories = [];
  for (const page of pages) {
    await read(page, textOf('notice-text')).toMatch('The connection');
    // It tries to come back for 30 seconds of its steps.
    await page.evaluate('void engine.step(31 * 60)');
    await read(page, textOf('notice-text')).toBe('The connection to the room was lost.');
    expect(await page.evaluate('race.desyncStep')).toBeNull();
    const states = (await page.evaluate(`states.slice(1, ${steps + 1})`)) as string[];
    const recording = (await page.evaluate('JSON.stringify(race.recording())')) as string;
    expect(bees(recording, steps - 1)).toBe(states.at(-1));
    histories.push(states);
  }
  expect(errors.filter((error) => !error.includes(`127.0.0.1:${port}/rooms/`))).toEqual([]);
  expect(new Set(histories[0]).size).toBeGreaterThan(20);
  expect(histories).toEqual([histories[0], histories[0], histories[0]]);

  const saving = chromium.waitForEvent('download');
  await chromium.click('#save');
  expect((await saving).suggestedFilename()).toBe('match.json');
}, 600_000);

/** The bees after so many steps of a recording, played plainly in Node. */
function bees(recording: string, steps: number) {
  const engine = Engine.headless();
  onTestFinished(() => engine.destroy());
  replay(engine, recording);
  replayMatch(engine, { actions: createActions(engine), setUp });
  engine.step(steps);
  return meadowOf(engine)
    .bees.map((bee) => [bee.x, bee.y, bee.score])
    .join();
}
