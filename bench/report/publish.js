// Saves results.json, and rewrites from it the chart and the marked parts of
// docs/performance.md and bench/README.md.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, type } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../harness/browser.js';
import { drawChart } from './chart.js';
import { contestTable, peerWins, targetTable } from './tables.js';

const RESULTS = join(ROOT, 'bench/results.json');
const PAGE = join(ROOT, 'docs/performance.md');
const TARGETS_PAGE = join(ROOT, 'bench/README.md');
const CHART = join(ROOT, 'docs/performance.svg');
const MARKED = /(?<=<!-- results: .* -->\n)[^]*(?=<!-- end of results -->)/;
const PEERS = {
  kontra: 'Kontra',
  littlejsengine: 'LittleJS',
  'pixi.js': 'PixiJS',
  phaser: 'Phaser',
  excalibur: 'Excalibur',
};

const readJson = async (path) => JSON.parse(await readFile(path, 'utf8'));

/** The conditions of a measurement, which each scene keeps since it can be run again alone. */
export async function describeRun(browser, rounds) {
  const { dependencies } = await readJson(join(ROOT, 'bench/package.json'));
  return {
    date: new Date().toISOString().slice(0, 10),
    machine: `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${type()}, Node ${process.versions.node}`,
    chromium: browser?.version,
    gpu: browser?.gpu,
    rounds,
    peers: Object.entries(PEERS)
      .map(([name, title]) => `${title} ${dependencies[name]}`)
      .join(', '),
  };
}

async function writeFormatted(filepath, text) {
  await writeFile(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

/** Replaces the marked part of a page. */
async function writeResults(path, paragraphs) {
  const page = await readFile(path, 'utf8');
  if (!MARKED.test(page)) throw new Error(`${path} has lost the comments around its results.`);
  await writeFormatted(
    path,
    page.replace(MARKED, () => `\n${paragraphs.join('\n\n')}\n\n`),
  );
}

function describeConditions(scenes) {
  const every = (key) =>
    [...new Set(scenes.map(({ run }) => run[key]).filter(Boolean))].join(' and ');
  return (
    `Measured on ${every('date')} with ${every('machine')}, in Chromium ${every('chromium')} with ${every('gpu') || 'no GPU'}, ` +
    `over ${every('rounds')} rounds. The peers are ${every('peers')}.`
  );
}

/** `fresh` replaces the saved results of its scenes. `ids` lists every scene, in order. */
export async function publish(fresh, ids) {
  const all = { ...(existsSync(RESULTS) && (await readJson(RESULTS))), ...fresh };
  const results = Object.fromEntries(ids.filter((id) => all[id]).map((id) => [id, all[id]]));
  const shorten = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value);
  await writeFormatted(RESULTS, JSON.stringify(results, shorten));

  const scenes = Object.values(await readJson(RESULTS));
  const contests = scenes.filter(({ isContest }) => isContest);
  await writeResults(PAGE, [
    describeConditions(contests),
    '![A bar chart of the frame times in the table below](performance.svg)',
    'The time of a whole frame, and in brackets its ratio to that of bare canvas code:',
    contestTable(contests),
    '## Where a peer wins',
    peerWins(contests),
  ]);
  await writeResults(TARGETS_PAGE, [
    describeConditions(scenes),
    'A result is a ratio of two measures from one run, unless it says otherwise.',
    targetTable(scenes),
  ]);
  await writeFile(CHART, drawChart(contests));
  console.log('Saved bench/results.json, bench/README.md, docs/performance.md and its chart.');
}
