// Drives a page that has the developer's tools.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';
import { ROOT } from '../paths.js';

export async function launchChromium() {
  const { module } = await runnerImport(join(ROOT, 'test-support/find-chromium.ts'));
  const executablePath = module.findChromium();
  if (!executablePath) throw new Error(module.NO_BROWSER);
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

export function editFile(path, from, to) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

/** Does something that reloads the page, and waits until the game has arrived. */
export async function reloadBy(page, action) {
  await page.evaluate('window.isOld = true');
  await action();
  const track = "document.querySelector('waggle-devtools')?.shadowRoot.getElementById('track')";
  await page.waitForFunction(`!window.isOld && ${track}?.ariaBusy === 'false'`);
}
