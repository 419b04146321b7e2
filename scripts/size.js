// Prints what a game ships, for the rows of size/imports.js. Fails when one is over its limit, or
// when the core holds an opt-in module.
//
//   maps audio …   measures only the core and the rows whose names or imports hold these words
//   --write        also writes docs/reference/size.md
import { parseArgs } from 'node:util';
import { ADDITIONS, CORE, WITHOUT_ENGINE } from './size/imports.js';
import { measureDemo, measureImports } from './size/measure.js';
import { writePage } from './size/page.js';

const OLD_TARGET = 'es2021';
const problems = [];

/** Measures a row, by itself or by what it adds to `base`, and prints and checks it. */
async function measure(row, base) {
  const { imports, limit = Infinity, isCore = !base, target } = row;
  const all = base ? new Set(`${base.imports}, ${imports}`.split(', ')) : [imports];
  const whole = await measureImports([...all].join(', '), target);
  const gzip = whole.gzip - (base?.gzip ?? 0);
  const brotli = whole.brotli - (base?.brotli ?? 0);
  const later = whole.later - (base?.later ?? 0);
  print(
    { gzip, brotli, later },
    (base ? '+ ' : '') + (target ? `a build target of ${target}` : imports),
  );

  if (gzip > limit) problems.push(`${imports}: ${gzip} bytes is over the limit of ${limit}.`);
  const optIn = whole.folders.filter((folder) => !CORE.folders.test(folder));
  if (isCore && optIn.length) problems.push(`${imports}: it pulls in ${optIn.join(', ')}.`);
  return { ...row, gzip, brotli, later };
}

async function measureEach(rows, base) {
  const results = [];
  for (const row of rows.filter(isWanted)) {
    const below = rows.find(({ name }) => row.beyond && name === row.beyond);
    const imports = below && `${base.imports}, ${below.imports}`;
    results.push(
      await measure(row, below ? { imports, ...(await measureImports(imports)) } : base),
    );
  }
  return results;
}

function isWanted({ name, imports }) {
  const text = `${name} ${imports}`.toLowerCase();
  return !words.length || words.some((word) => text.includes(word.toLowerCase()));
}

function print({ gzip, brotli, later }, label) {
  const column = (value) => value.toLocaleString('en').padStart(8);
  console.log(`${column(gzip)}${column(brotli)}${column(later || '')}  ${label}`);
}

const { values: flags, positionals: words } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
if (flags.write && words.length) throw new Error('--write needs every row: name none.');

print({ gzip: 'gzip', brotli: 'Brotli', later: 'later' }, 'bytes of');
const core = await measure(CORE);
const additions = await measureEach(ADDITIONS, core);
const alone = await measureEach(WITHOUT_ENGINE);
if (!words.length) {
  const oldTarget = await measure({ imports: CORE.imports, target: OLD_TARGET }, core);
  const demo = await measureDemo();
  print(demo, "the demo's scripts");
  if (flags.write) await writePage({ core, alone, additions, demo, oldTarget });
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
