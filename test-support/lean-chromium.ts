// Each test has a browser context of its own, and so a window. For each window, Chromium starts
// three processes that no test uses, which take about a third of a short test's time.
import { chromium } from 'playwright-core';

const UNUSED_FEATURES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
const SWITCH = '--disable-features=';

/**
 * Call it once, before the workers start. Playwright turns off features of its own, and a second
 * switch would replace its list, so this reads that list from a launch.
 */
export async function prepareLeanFlags(executablePath: string): Promise<void> {
  const server = await chromium.launchServer({ executablePath, host: '127.0.0.1' });
  const usual = server.process().spawnargs.find((flag) => flag.startsWith(SWITCH));
  await server.close();
  process.env.WAGGLE_LEAN_FLAG = (usual ? `${usual},` : SWITCH) + UNUSED_FEATURES;
}

export function leanFlags(): string[] {
  const flag = process.env.WAGGLE_LEAN_FLAG;
  return flag ? [flag] : [];
}
