// Drives a page that has the developer's tools.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

export function launchChromium() {
  const executablePath = process.env.CHROME_PATH ?? '/usr/bin/chromium';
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
