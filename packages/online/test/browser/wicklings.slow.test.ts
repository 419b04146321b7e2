// Wicklings, built and served with its rooms, and met in by a link.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, takeErrors } from '../../../../test-support/index.js';
import { useServerProcess } from '../spawn-server.js';

const spawnServer = useServerProcess();
const SMALL = { viewport: { width: 400, height: 300 } };

const see = (page: Page, text: string) =>
  page.getByLabel(text).or(page.getByText(text)).first().waitFor({ state: 'attached' });

async function click(page: Page, label: string) {
  const { x, y } = (await page.getByLabel(label).first().boundingBox())!;
  await page.mouse.click(x + 10, y + 10);
}

test(
  'a link brings a friend, through a reload, and turns away a third',
  { timeout: 400_000 },
  async () => {
    const site = mkdtempSync(join(tmpdir(), 'waggle-wicklings-'));
    onTestFinished(() => rmSync(site, { recursive: true }));
    const root = join(import.meta.dirname, '../../wicklings');
    await build({ root, logLevel: 'error', build: { outDir: site } });
    const { server, kill } = await spawnServer({ players: 2, port: 0, site });

    const host = await openPage(undefined, SMALL);
    await host.route('**/tiles.png', (route) => route.abort(), { times: 1 });
    await host.goto(server);
    expect(await host.getByRole('alert').textContent()).toContain('tiles.png');
    takeErrors(host);
    await host.getByRole('button', { name: 'Try again' }).click();
    await click(host, 'Online, by a link');
    await see(host, 'Share the link');
    expect(await host.locator('.example-status').count()).toBe(0);
    const link = host.url();
    const friend = await openPage(link.slice(0, -1), SMALL);
    await see(friend, 'That link leads to no game');
    await friend.goto(link);
    await Promise.all([see(host, 'Pause'), see(friend, 'Pause')]);

    const third = await openPage(link, SMALL);
    await see(third, 'That game has its two players');
    await third.goto('about:blank');
    await friend.reload();
    await click(friend, 'Pause');
    await click(friend, 'Leave');
    await see(friend, 'Play alone');
    expect(friend.url()).toBe(server);

    await kill();
    await click(friend, 'Online, by a link');
    await see(friend, 'The game server does not answer');
  },
);
