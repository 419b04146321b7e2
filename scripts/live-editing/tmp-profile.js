// Measures the time from a save to the picture, in a new game made from the demo: after two minutes
// of play, after ten, and for a plain reload without the plugin.
//
//   npm run new -- /tmp/game && npm install --prefix /tmp/game
//   node scripts/live-editing/measure.js /tmp/game
//
// It adds a few lines to that game's src/main.ts, and comments to its src/rules.ts.
import { appendFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { launchChromium } from './page.js';

const ROUNDS = 0;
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
    if (round % (goal / 600)) continue;
    engine.render();
    await new Promise((resolve) => setTimeout(resolve));
  }
  sessionStorage.goal = goal;
  return inDungeon / (goal - start);
}

async function open(browser, config, steps) {
  const server = await createServer({
    root,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
    ...config,
  });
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
for (const [name, config, steps] of CASES.filter((_, i) => process.argv[3].includes(i))) {
  const { server, page } = await open(browser, config, steps);
  const times = [];
  const c = await page.context().newCDPSession(page);
  await c.send('Performance.enable');
  const cpu = async () =>
    (await c.send('Performance.getMetrics')).metrics.find((m) => m.name === 'ThreadTime').value *
    1000;
  for (let round = 0; round < ROUNDS; round++) {
    const a = await cpu();
    times.push(await timeSave(page));
    console.log('wall', times.at(-1), 'cpu', Math.round((await cpu()) - a));
  }
  if (await page.locator('.notice').isVisible())
    throw new Error(await page.locator('.notice p').textContent());
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[ROUNDS >> 1]} ms of ${times.join(', ')}`);
  if (steps) {
    const c = await page.context().newCDPSession(page);
    await c.send('Profiler.enable');
    await c.send('Profiler.start');
    await timeSave(page);
    const { profile } = await c.send('Profiler.stop');
    const by = new Map(),
      nodes = new Map(profile.nodes.map((n) => [n.id, n.callFrame]));
    profile.samples.forEach((id, i) => {
      const f = nodes.get(id),
        k = f.functionName + ':' + f.url.split('/').pop().slice(0, 12) + ':' + f.lineNumber;
      by.set(k, (by.get(k) ?? 0) + profile.timeDeltas[i] / 1000);
    });
    console.log(
      [...by]
        .sort((a, b) => b[1] - a[1])
        .slice(0, 40)
        .map(([k, v]) => Math.round(v) + ' ' + k)
        .join('\n'),
    );
  }
  await page.close();
  await server.close();
}
await browser.close();
