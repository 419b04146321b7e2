// Measures the time from a save to the picture, in a new game made from the demo: after two minutes
// of play, after ten, and for a plain reload without the plugin.
//
//   npm run new -- ../game && npm install --prefix ../game
//   node scripts/live-editing/measure.js ../game
//
// It adds a few lines to that game's src/main.ts, and comments to its src/rules.ts.
import { appendFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { launchChromium } from './page.js';

const ROUNDS = 11;
const root = resolve(process.argv[2]);

const PROBE = `
Object.assign(window, { engine });
engine.on('afterdraw', () => {
  if (engine.time.step >= Number(sessionStorage.goal ?? 1)) window.pictureTime ??= Date.now();
});`;

/** In the page: runs about at random, and presses Enter through each menu. */
async function playUntil(goal) {
  const { engine } = window;
  const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
  let inDungeon = 0;
  const start = engine.time.step;
  for (let round = 0; engine.time.step < goal; round++) {
    // The demo has its joystick on only during play.
    const isPlaying = engine.touchControls.enabled;
    if (isPlaying) inDungeon += 12;
    for (const key of arrows) engine.input.setKey(key, isPlaying && Math.random() < 0.4);
    engine.input.setKey('Enter', !isPlaying && round % 2 === 1);
    engine.step(Math.min(12, goal - engine.time.step));
    // Often enough for the timeline to keep as many pictures as it can.
    if (round % (goal / 2400)) continue;
    engine.render();
    await new Promise((resolve) => setTimeout(resolve));
  }
  sessionStorage.goal = goal;
  return inDungeon / (goal - start);
}

async function open(browser, config, steps) {
  const server = await createServer({ root, server: { host: '127.0.0.1', port: 0 }, ...config });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto((await server.listen()).resolvedUrls.local[0]);
  await page.waitForFunction('window.pictureTime');
  if (steps) {
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    const share = await page.evaluate(playUntil, steps);
    console.log(`${steps} steps, ${Math.round(share * 100)}% of them in the dungeon`);
  }
  return { server, page };
}

async function timeSave(page) {
  await page.evaluate('window.isOld = true');
  const saved = Date.now();
  appendFileSync(join(root, 'src/rules.ts'), '// saved\n');
  const arrival = await page.waitForFunction('!window.isOld && window.pictureTime', null, {
    polling: 200,
  });
  return (await arrival.jsonValue()) - saved;
}

const main = join(root, 'src/main.ts');
if (!readFileSync(main, 'utf8').includes(PROBE)) appendFileSync(main, PROBE);
const browser = await launchChromium();
const CASES = [
  ['plain reload', { configFile: false, cacheDir: 'node_modules/.vite-plain' }, 0],
  ['two minutes', {}, 7200],
  ['ten minutes', {}, 36_000],
];
// One at a time, since a save would reload them all.
for (const [name, config, steps] of CASES) {
  const { server, page } = await open(browser, config, steps);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timeSave(page));
  if (await page.locator('.notice').isVisible())
    throw new Error(await page.locator('.notice p').textContent());
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[ROUNDS >> 1]} ms of ${times.join(', ')}`);
  await page.close();
  await server.close();
}
await browser.close();
