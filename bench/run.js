import { parseArgs } from 'node:util';
import { launch } from './harness/browser.js';
import { frameTime, median } from './harness/race.js';
import { describeRun, publish } from './report/publish.js';
import { figure, verdict } from './report/tables.js';
import { SCENES } from './scenes.js';

const ROUNDS = 12;
const USAGE = `Usage: npm run bench -- [scene ...] [--rounds ${ROUNDS}] [--save]

With no scene, runs them all and saves the results. --save does so for the scenes that are named.
Scenes: ${SCENES.map(({ id }) => id).join(', ')}; "modules" is all of those that begin so.`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: 'string' }, save: { type: 'boolean' }, help: { type: 'boolean' } },
  });
  const rounds = Number(values.rounds ?? ROUNDS);
  if (!(Number.isInteger(rounds) && rounds > 0)) {
    throw new Error(`--rounds must be a whole number above 0, not "${values.rounds}".`);
  }
  const named = positionals.flatMap((name) => {
    const matches = SCENES.filter(({ id }) => id === name || id.startsWith(`${name}/`));
    if (!matches.length) throw new Error(`There is no scene "${name}".`);
    return matches;
  });
  return {
    ...values,
    rounds,
    scenes: named.length ? named : SCENES,
    save: values.save || !named.length,
  };
}

function print({ entrants = [], sites = {}, rows }) {
  for (const entrant of entrants) {
    const times = () =>
      `${frameTime(entrant).toFixed(2)} ms a frame, ${median(entrant.busyMs).toFixed(2)} busy, ${median(entrant.ownMs).toFixed(2)} own`;
    console.log(
      `    ${entrant.name.padEnd(22)} ${entrant.error ? `FAILED: ${entrant.error}` : times()}`,
    );
  }
  for (const [site, bytes] of Object.entries(sites))
    console.log(`    ${bytes.toFixed(0)} bytes: ${site}`);
  for (const row of rows) {
    const outcome =
      row.error ??
      (row.isUnmeasured
        ? row.detail
        : `${figure(row.ratio)}, target ${row.target} (${row.detail})`);
    console.log(`  ${verdict(row)}: ${row.name}: ${outcome}`);
  }
}

async function run({ scenes, rounds, save }) {
  let launched;
  const browser = async () => (launched?.isAlive() ? launched : (launched = await launch()));
  const results = {};
  for (const scene of scenes) {
    const { id, title } = scene;
    const start = Date.now();
    console.log(`${id}: ${title}`);
    const result = await scene.run({ browser, rounds }).catch((error) => ({
      rows: [{ name: title, error: error.message.split('\n')[0] }],
    }));
    results[id] = { title, run: await describeRun(launched, rounds), ...result };
    print(result);
    console.log(`  ${Math.round((Date.now() - start) / 1000)} s`);
    await launched?.closePages();
  }
  await launched?.close();
  if (save)
    await publish(
      results,
      SCENES.map(({ id }) => id),
    );

  const parts = Object.values(results).flatMap(({ rows, entrants = [] }) => [...rows, ...entrants]);
  // A missed target is a result. Only what could not be measured is a failure.
  if (parts.some(({ error }) => error)) process.exitCode = 1;
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}
if (request.help) console.log(USAGE);
else await run(request);
