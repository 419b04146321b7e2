// The online starter under `vite dev`, with the developer's tools, in tabs of one browser.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { createServer, defaultClientConditions } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { waggle } from 'waggle-engine/vite';
import { openPage } from '../../../../test-support/index.js';
import { serveRooms } from '../../src/server/index.js';

const STARTER = join(import.meta.dirname, '../../../starter-online');

async function serveCopy() {
  const root = mkdtempSync(join(tmpdir(), 'waggle-race-'));
  for (const name of ['index.html', 'public', 'src'])
    cpSync(join(STARTER, name), join(root, name), { recursive: true });
  symlinkSync(join(STARTER, 'node_modules'), join(root, 'node_modules'), 'junction');
  const edit = (path: string, from: string, to: string) =>
    writeFileSync(join(root, path), readFileSync(join(root, path), 'utf8').replace(from, to));
  edit('src/match-page.ts', 'setUpChat(match);', '$&Object.assign(window, { match, meadow });');
  const server = await createServer({
    root,
    cacheDir: join(root, '.vite'),
    configFile: false,
    logLevel: 'error',
    mode: 'development',
    plugins: [waggle(), serveRooms({ players: 2, roundTrip: 0.1 })],
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    server: { host: '127.0.0.1', port: 0, fs: { strict: false } },
  });
  onTestFinished(() => server.close().finally(() => rmSync(root, { recursive: true })));
  return { url: (await server.listen()).resolvedUrls!.local[0]!, edit };
}

const read = (page: Page, expression: string) =>
  expect.poll(() => page.evaluate(expression).catch(String), { timeout: 100_000, interval: 200 });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const lobbySays = (page: Page) => read(page, "document.getElementById('lobby-status').textContent");

async function runOn(page: Page, steps: number) {
  const step = Number(await page.evaluate('match.step'));
  await read(page, 'match.confirmedStep').toBeGreaterThan(step + steps);
}

test('two tabs meet, outlast a frozen tab and an edit, and open their recording', async () => {
  const { url, edit } = await serveCopy();
  const one = await openPage(undefined, { viewport: { width: 700, height: 600 } });
  const complaints: string[] = [];
  one.context().on('console', (message) => {
    const isComplaint = ['warning', 'error'].includes(message.type());
    if (isComplaint && !message.text().includes('404')) complaints.push(message.text());
  });
  await one.goto(url, { timeout: 200_000 });
  await one.click('#create');
  await lobbySays(one).toMatch('1 of 2');
  const link = await one.inputValue('#link');

  const two = await one.context().newPage();
  await two.goto(url, { timeout: 200_000 });
  await two.fill('#code', 'bbbb-bbbb');
  await two.press('#code', 'Enter');
  await lobbySays(two).toMatch('No room has that code');
  await two.fill('#code', link);
  await two.press('#code', 'Enter');
  for (const page of [one, two]) await read(page, 'window.match?.players.length').toBe(2);

  const third = await one.context().newPage();
  await third.goto(link, { timeout: 200_000 });
  await button(third, 'Join').click();
  await lobbySays(third).toBe('Every seat in this match is taken.');
  await third.close();

  // A tab that is frozen with a key down holds nobody up, and catches up.
  await two.keyboard.down('ArrowLeft');
  await read(one, 'meadow.bees[1].x').toBeLessThan(390);
  const devtools = await two.context().newCDPSession(two);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');
  await runOn(one, 150);
  expect(await one.evaluate("match.players[1].isPressed('left')")).toBe(false);
  await devtools.detach();
  await two.keyboard.up('ArrowLeft');
  await read(two, 'match.confirmedStep').toBeGreaterThan(Number(await one.evaluate('match.step')));

  // The match so far is played again on the new code, in which the bee has flown the other way.
  edit('src/game.ts', 'SPEED = 220', 'SPEED = -220');
  for (const page of [one, two]) await read(page, 'window.meadow?.bees[1]?.x').toBeGreaterThan(410);
  await runOn(one, 100);
  const state = '[match.me, match.desyncStep, match.ended]';
  expect([await one.evaluate(state), await two.evaluate(state)]).toEqual([
    [0, null, null],
    [1, null, null],
  ]);

  await one.keyboard.press('Alt+Comma');
  await expect.poll(() => one.locator('.notice').innerText()).toMatch('cannot go back');
  const download = one.waitForEvent('download');
  await button(one, 'Save').click();
  const file = await (await download).path();
  const { steps } = JSON.parse(readFileSync(file, 'utf8'));
  const x = await one.evaluate('meadow.bees[1].x');
  await two.close();

  const chooser = one.waitForEvent('filechooser');
  await button(one, 'Open').click();
  await (await chooser).setFiles(file);
  await read(one, '[window.match?.me, window.match?.step]').toEqual([null, steps]);
  expect(await one.evaluate('meadow.bees[1].x')).toBe(x);
  expect([await one.locator('.notice').isVisible(), complaints]).toEqual([false, []]);

  // Its checksums are of the match, so an edit that changes it is told.
  edit('src/game.ts', 'SPEED = -220', 'SPEED = 100');
  await expect
    .poll(() => one.locator('.notice').innerText().catch(String), { timeout: 100_000 })
    .toMatch('differs');
}, 600_000);
