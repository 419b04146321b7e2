// Every benchmark: those below, and one for each file of browser/ and modules/.
// `run` returns rows `{ name, ratio, target, detail }`, each met
// when `ratio <= target`, and for a race the `entrants` that they came from.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { EXACT, FLOOR, LETTERS, RESAMPLED, WAGGLE } from './harness/kinds.js';
import { compare, contest, scaling, waggle } from './harness/kinds.js';
import { runModule } from './harness/modules.js';

const peer = (name, engine) => ({ name, engine, kind: 'peer' });
const bulk = (name, engine) => ({ name, engine, kind: 'bulk', options: { bulk: true } });
const KONTRA = peer('Kontra', 'kontra');
const LITTLEJS = peer('LittleJS', 'littlejs');
const PIXI = peer('PixiJS', 'pixi');
const PHASER = peer('Phaser', 'phaser');
const EXCALIBUR = peer('Excalibur', 'excalibur');
const EVERYONE = [FLOOR, WAGGLE, KONTRA, LITTLEJS, PIXI, PHASER, EXCALIBUR];
// Not entities, but what their manuals advise for great numbers.
const PIXI_PARTICLES = bulk('PixiJS particles', 'pixi');
const PHASER_BLITTER = bulk('Phaser blitter', 'phaser');

/** What `changed` entities add to each round's frame time, for every hundred of them. */
function costPerHundred(result, idle, changed) {
  const frameMs = result.frameMs.map((ms, round) => ((ms - idle.frameMs[round]) * 100) / changed);
  return { frameMs, error: result.error ?? idle.error };
}

/** The names of the scripts in a folder, without their ending. */
function namesIn(folder) {
  const files = readdirSync(join(import.meta.dirname, folder));
  return files.filter((file) => file.endsWith('.js')).map((file) => file.slice(0, -3));
}

const inBrowser = await Promise.all(
  namesIn('browser').map(async (id) => ({ ...(await import(`./browser/${id}.js`)).default, id })),
);
const inNode = namesIn('modules').map((name) => ({
  id: `modules/${name}`,
  title: `modules/${name}.js`,
  run: async () => ({ rows: await runModule(`${name}.js`) }),
}));

export const SCENES = [
  contest('pixel-art', '5,000 sprites with pixelArt', {
    scene: 'sprites',
    options: { count: 5000, smoothing: false },
    engines: [...EVERYONE, PIXI_PARTICLES, PHASER_BLITTER],
    tolerance: EXACT,
    floorTarget: 1.1,
  }),
  contest('defaults', '5,000 sprites with default options', {
    scene: 'sprites',
    options: { count: 5000, smoothing: true },
    engines: [...EVERYONE, PIXI_PARTICLES, PHASER_BLITTER],
    tolerance: EXACT,
  }),
  contest('turning', '5,000 rotated, scaled, translucent frames', {
    scene: 'turning',
    options: { count: 5000 },
    engines: [...EVERYONE, PIXI_PARTICLES],
    tolerance: RESAMPLED,
  }),
  contest('map', 'A scrolling map of three layers', {
    scene: 'map',
    options: { size: 200 },
    engines: EVERYONE.filter((engine) => engine !== PIXI),
    tolerance: EXACT,
    floorTarget: 1,
  }),
  contest('text', '200 labels, ten changing each frame', {
    scene: 'text',
    engines: EVERYONE,
    tolerance: LETTERS,
  }),
  scaling('scenery', '100,000 still entities', {
    entrants: [
      waggle('1,000 on the stage', 'scenery', { count: 1000 }),
      waggle('100,000 in a Scenery', 'scenery', { count: 100_000, contained: true }),
    ],
    tolerance: { levels: 0, share: 0 },
    judge: (few, many) => [
      compare('100,000 in a Scenery, over the 1,000 in view alone', many, few, 1.5),
    ],
  }),
  scaling('churn', 'Making and destroying entities', {
    entrants: [0, 1000, 4000].map((changed) =>
      waggle(`${changed} changed`, 'churn', { count: 10_000, changed }),
    ),
    judge: (idle, some, more) => [
      compare(
        'Replacing entities among 10,000: the cost of 100 at 4,000 a step, over that at 1,000',
        costPerHundred(more, idle, 4000),
        costPerHundred(some, idle, 1000),
        1.25,
      ),
    ],
  }),
  scaling('large-map', 'A 2,000 × 2,000 map', {
    entrants: [
      { ...FLOOR, scene: 'map', options: { size: 2000 } },
      waggle('200 × 200', 'map', { size: 200 }),
      waggle('2,000 × 2,000', 'map', { size: 2000 }),
    ],
    tolerance: EXACT,
    judge: (loop, small, large) => [
      compare('Scrolling a 2,000 × 2,000 map, over 200 × 200', large, small, 1.2),
      compare('Scrolling a 2,000 × 2,000 map, over a bare tile loop', large, loop, 1),
    ],
  }),
  scaling('ui-idle', 'An idle UI in a page', {
    entrants: [
      { name: '1,000', engine: 'waggle-ui', scene: 'idle', options: { count: 1000 } },
      { name: '10,000', engine: 'waggle-ui', scene: 'idle', options: { count: 10_000 } },
      { name: 'Bare loop', engine: 'waggle-ui', scene: 'bareLoop', options: { count: 10_000 } },
    ],
    judge: (few, many, loop) => [
      compare(
        'UI in Chromium: 500 idle steps with 10,000 interactables, over 1,000',
        many,
        few,
        12,
      ),
      compare('UI in Chromium: the same, over a bare loop of rectangle tests', many, loop, 2),
    ],
  }),
  {
    id: 'ui-list',
    title: 'A list of 1,000 rows',
    async run({ browser }) {
      const entrant = { engine: 'waggle-ui', scene: 'list', options: { count: 1000 } };
      const { call } = await (await browser()).open(entrant);
      const { drawn, inView } = await call('call', 50);
      const name = 'UI in Chromium: the rows that a list of 1,000 draws, over those in view';
      const detail = `${drawn} against ${inView}, in 50 pictures`;
      return { rows: [{ name, ratio: drawn / inView, target: 1, detail }] };
    },
  },
  ...inBrowser,
  ...inNode,
];
