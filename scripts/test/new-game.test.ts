import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { serveFolder } from '../../test-support/index.js';
import { copyRepository, run, scratchFolder, serveScript } from './outside.js';
import { expectDrawing, visit } from './visit.js';

const scratch = scratchFolder();
const fork = join(scratch, 'fork');

/** A game's pictures have this many colors, and a loading bar has not. */
const DEMO_COLORS = 16;

const TMX_MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <objectgroup id="1" name="Things"><object id="1" name="key" x="8" y="4"/></objectgroup>
</map>`;
const TMX_TEST = `import { expect, test } from 'vitest';
import { loadTilemap } from 'waggle-engine';

test('a .tmx map loads', async () => {
  expect((await loadTilemap('cave.tmx')).object('key').x).toBe(8);
});
`;

function write(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Plays a zip as a game portal does: under a sub-path, in a frame that is refused storage. */
async function playZip(zip: string, colors: number) {
  const portal = `${zip} unpacked`;
  for (const [path, content] of Object.entries(unzipSync(readFileSync(zip)))) {
    write(join(portal, 'html/123', path), content);
  }
  write(
    join(portal, 'index.html'),
    '<iframe src="html/123/index.html" sandbox="allow-scripts" width="640" height="560"></iframe>',
  );
  // A sandboxed frame has no origin, so even its own files are another's.
  const headers = { 'Access-Control-Allow-Origin': '*' };
  const page = await visit(await serveFolder(portal, { headers }));
  const frame = page.frameLocator('iframe');
  await expectDrawing(frame, colors);
  await expect(page.frames()[1]!.evaluate('localStorage')).rejects.toThrow('SecurityError');

  await page.locator('iframe').click({ position: { x: 320, y: 60 } });
  await page.keyboard.press('Enter');
  const look = () => frame.locator('canvas').screenshot();
  const before = await look();
  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => before.equals(await look())).toBe(false);
}

describe('a fresh fork of the whole repository, with only Node and npm', () => {
  beforeAll(() => copyRepository(fork));

  test('makes each kind of game, in folders named from where the user stands', async () => {
    write(join(scratch, 'My Game/notes.txt'), 'mine');
    await run(scratch, 'npm', '--prefix', fork, 'run', 'new', '--', 'My Game');
    await run(fork, 'npm', 'run', 'new', '--', '../games/blank', '--blank');
    await run(scratch, 'node', join(fork, 'scripts/new-game/index.js'), 'hill', '--platformer');
    await run(scratch, 'node', join(fork, 'scripts/new-game/index.js'), 'race', '--online');
    expect(existsSync(join(scratch, 'My Game/tools'))).toBe(false);
    expect(readFileSync(join(scratch, 'My Game/notes.txt'), 'utf8')).toBe('mine');
    expect(existsSync(join(scratch, 'games/blank/.gitignore'))).toBe(true);
  });

  test.each(['src/main.ts', 'README.md', 'vendor'])(
    'leaves a folder alone that has %s',
    async (path) => {
      const folder = join(scratch, 'taken');
      rmSync(folder, { recursive: true, force: true });
      write(join(folder, path), 'mine');
      await expect(run(fork, 'node', 'scripts/new-game/index.js', folder)).rejects.toThrow(
        `would be overwritten:\n  ${join(folder, path)}\n`,
      );
      expect(readdirSync(folder)).toHaveLength(1);
      expect(readFileSync(join(folder, path), 'utf8')).toBe('mine');
    },
  );

  test.each([[[]], [['a', 'b']], [['a', '--empty']], [['a', '--blank', '--platformer']]])(
    'explains its use when given %j',
    async (args) => {
      await expect(run(fork, 'node', 'scripts/new-game/index.js', ...args)).rejects.toThrow(
        'Usage:',
      );
    },
  );

  test('serves the demo with npm start', async () => {
    await expectDrawing(await visit(await serveScript(fork, 'start')), DEMO_COLORS);
    expect(readdirSync(join(fork, 'node_modules/.pnpm')).join()).not.toContain('colyseus');
  });

  test('zips the demo', async () => {
    await run(fork, 'npm', 'run', 'zip');
    expect(unzipSync(readFileSync(join(fork, 'demo-treasure-hunter.zip')))).toHaveProperty([
      'index.html',
    ]);
  });
});

/** Does what a README first advises: each of these numbers in the file becomes half as large again. */
function changeNumbers(path: string, names: string) {
  const before = readFileSync(path, 'utf8');
  const numbers = new RegExp(`(?<=(?:${names})(?::| =) )\\d+`, 'g');
  const after = before.replace(numbers, (number) => String(Math.ceil(Number(number) * 1.5)));
  expect(after).not.toBe(before);
  writeFileSync(path, after);
}

/** All kinds have the same packages, so they are installed once and handed on. */
let installedIn: string | undefined;

async function install(game: string) {
  if (installedIn) {
    const packagesOf = (folder: string) => ({
      ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
      name: undefined,
    });
    expect(packagesOf(game)).toEqual(packagesOf(installedIn));
    renameSync(join(installedIn, 'node_modules'), join(game, 'node_modules'));
  } else {
    // npm writes its warnings to standard error.
    expect(await run(game, 'sh', '-c', 'npm install 2>&1')).not.toMatch(/^npm warn/m);
  }
  installedIn = game;
}

describe.each([
  { folder: 'My Game', name: 'my-game', colors: DEMO_COLORS, rules: 'src/rules.ts' },
  { folder: 'hill', name: 'hill', colors: DEMO_COLORS, rules: 'src/hero.ts' },
  { folder: 'games/blank', name: 'blank', colors: 2, rules: 'src/game.ts' },
])('the new game $name, once the fork is gone', ({ folder, name, colors, rules }) => {
  const game = join(scratch, folder);

  beforeAll(async () => {
    rmSync(fork, { recursive: true, force: true });
    await install(game);
  });

  test('passes its tests, lint and types, with other numbers and a .tmx map', async () => {
    changeNumbers(join(game, rules), 'SPEED|speed|startX|health|margin|damage');
    write(join(game, 'public/cave.tmx'), TMX_MAP);
    write(join(game, 'test/tmx.test.ts'), TMX_TEST);
    expect(await run(game, 'npm', 'test')).toMatch(/Tests +\d+ passed/);
    await run(game, 'npm', 'run', 'lint');
    await run(game, 'npm', 'run', 'typecheck');
  });

  test('runs with npm run dev', async () => {
    await expectDrawing(await visit(await serveScript(game, 'dev')), colors);
  });

  test('gives a zip that plays under a sub-path, in a frame with no storage', async () => {
    await run(game, 'npm', 'run', 'zip');
    await playZip(join(game, `${name}.zip`), colors);
  });
});

describe('the new online game, once the fork is gone', () => {
  const game = join(scratch, 'race');

  beforeAll(async () => {
    // Most of its packages are the other kinds' too.
    if (installedIn) renameSync(join(installedIn, 'node_modules'), join(game, 'node_modules'));
    await run(game, 'npm', 'install');
  });

  test('passes its tests, lint and types, with another speed', async () => {
    changeNumbers(join(game, 'src/game.ts'), 'SPEED');
    expect(await run(game, 'npm', 'test')).toMatch(/Tests +\d+ passed/);
    await run(game, 'npm', 'run', 'lint');
    await run(game, 'npm', 'run', 'typecheck');
  });

  test.each(['dev', 'start'])('lets two tabs play with npm run %s', async (script) => {
    const url = await serveScript(game, script);
    const pages = [await visit(url), await visit(url)];
    for (const page of pages) await page.getByText('Quick match').click();
    for (const page of pages) await page.locator('#scores li').nth(1).waitFor();
    await expectDrawing(pages[1]!, 5);
  });
});
