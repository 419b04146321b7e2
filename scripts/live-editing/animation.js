// Makes docs/images/live-editing.gif: it plays a copy of Honey Hill under `vite dev`, edits the jump,
// and takes screenshots. It needs Chromium and ffmpeg.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, defaultClientConditions, runnerImport } from 'vite';
import { ENGINE, ROOT } from '../paths.js';
import { editFile, launchChromium, reloadBy } from './page.js';

const TARGET = join(ROOT, 'docs/images/live-editing.gif');
const SIZE = { width: 760, height: 480 };
const STEPS_PER_FRAME = 4;
const SPEEDS = [320, 410, 240];

const PAGE = `<!doctype html>
<style>
  main { position: fixed; inset: 44px 0 0 }
  body { background: #17161f }
  pre { margin: 0; padding: 0 16px; font: 17px/44px monospace; color: #e9e7f2 }
  i { color: #a5a1b8; font-style: normal }
  b { color: #ffc83d }
</style>
<pre><i>hero.ts   </i>const JUMP_SPEED = <b></b>;<i id="note"></i></pre>
<main><canvas></canvas></main>
<script type="module" src="./main.ts"></script>`;

const MAIN = `
import { Engine, enableDebug } from 'waggle-engine';
import { VIEW, setUp } from './set-up.js';
const engine = new Engine(document.querySelector('canvas'), { ...VIEW, fit: 'expand', pixelArt: true, seed: 1 });
enableDebug(engine);
await setUp(engine);
window.engine = engine;`;

const folder = mkdtempSync(join(tmpdir(), 'waggle-animation-'));
const frames = [];

async function serveCopy() {
  for (const part of ['platformer', 'public']) {
    cpSync(join(ROOT, 'packages/examples', part), join(folder, part), { recursive: true });
  }
  writeFileSync(join(folder, 'platformer/index.html'), PAGE);
  writeFileSync(join(folder, 'platformer/main.ts'), MAIN);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ENGINE, join(folder, 'node_modules/waggle-engine'), 'junction');
  const { module } = await runnerImport(join(ENGINE, 'src/tools/vite/index.ts'));
  const server = await createServer({
    root: folder,
    configFile: false,
    plugins: [module.waggle()],
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [folder, ROOT] } },
    optimizeDeps: { noDiscovery: true },
  });
  return server.listen();
}

async function shoot(page, seconds, speed, note = '') {
  const path = join(folder, `${frames.length}.png`);
  await page.locator('pre b').evaluate((element, text) => (element.textContent = text), `${speed}`);
  await page.locator('#note').evaluate((element, text) => (element.textContent = text), note);
  await page.screenshot({ path });
  frames.push(`file '${path}'\nduration ${seconds}\n`);
}

async function play(page, steps) {
  for (let done = 0; done < steps; done += STEPS_PER_FRAME) {
    for (let i = 0; i < STEPS_PER_FRAME; i++) await page.keyboard.press('Alt+Period');
    await shoot(page, STEPS_PER_FRAME / 60, SPEEDS[0]);
  }
}

/** The hidden copy that works out the trail ahead has come and gone. */
function trailIsWhole(page) {
  return page.waitForFunction("!document.querySelector('iframe')");
}

async function direct(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const slider = page.getByRole('slider');
  await page.waitForFunction('window.engine?.time.step > 30');
  await button('Pause').click();
  await page.keyboard.press('Alt+KeyI');
  await page.keyboard.type('hero\n');
  await button('Inspector').click();
  await page.locator('main canvas').focus();

  await page.keyboard.down('ArrowRight');
  await play(page, 16);
  const takeOff = await page.evaluate('engine.time.step');
  await page.keyboard.down('Space');
  await play(page, 52);
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');
  await play(page, 12);
  await shoot(page, 0.5, SPEEDS[0]);

  const end = await page.evaluate('engine.time.step');
  const { x, y, width, height } = await slider.boundingBox();
  await slider.hover({ position: { x: width - 1, y: height / 2 } });
  await page.mouse.down();
  for (let step = end - 12; step > takeOff + 12; step -= 12) {
    await page.mouse.move(x + (width * step) / end, y + height / 2);
    await shoot(page, 0.12, SPEEDS[0]);
  }
  await page.mouse.move(x + (width * (takeOff + 14)) / end, y + height / 2);
  await reloadBy(page, () => page.mouse.up());
  await trailIsWhole(page);
  await shoot(page, 0.9, SPEEDS[0]);

  for (const speed of SPEEDS.slice(1)) {
    for (const length of [0, 1, 2, 3]) await shoot(page, 0.14, `${speed}`.slice(0, length));
    const hero = join(folder, 'platformer/hero.ts');
    await reloadBy(page, () => editFile(hero, /JUMP_SPEED = \d+/, `JUMP_SPEED = ${speed}`));
    await trailIsWhole(page);
    await shoot(page, 2.2, speed, '  // saved');
  }
}

const server = await serveCopy();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: SIZE });
  await page.goto(`${server.resolvedUrls.local[0]}platformer/`);
  await direct(page);
  // ffmpeg ignores the last duration.
  writeFileSync(join(folder, 'frames.txt'), frames.join('') + frames.at(-1));
  const palette = 'split[a][b];[a]palettegen=stats_mode=diff[p];[b][p]paletteuse=dither=none';
  const input = ['-f', 'concat', '-safe', '0', '-i', join(folder, 'frames.txt')];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, '-vf', palette, '-vsync', 'vfr', TARGET]);
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
