import { NO_BROWSER, findChromium } from '../find-chromium.js';
import { prepareLeanFlags } from '../lean-chromium.js';

/** Says once that browser tests will be skipped. In CI, where nobody would read that, fails. */
export default async function requireBrowser(): Promise<void> {
  const executable = findChromium();
  if (executable) return prepareLeanFlags(executable);
  if (process.env.CI) throw new Error(`${NO_BROWSER} Browser tests are never skipped in CI.`);
  console.warn(`Skipping the browser tests. ${NO_BROWSER}`);
}
