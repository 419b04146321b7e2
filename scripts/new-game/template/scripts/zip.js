// Zips a built game as itch.io wants it, with index.html at the top.
// The game is in the working directory, or in the folder that the argument names.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';

const MB = 1024 * 1024;

const game = process.argv[2] ?? '.';
const dist = resolve(game, 'dist');
if (!existsSync(join(dist, 'index.html'))) {
  console.error(`${dist} has no index.html. Run \`npm run build\` first.`);
  process.exit(1);
}

const files = readdirSync(dist, { recursive: true })
  .map((path) => ({ path: path.replaceAll('\\', '/'), stats: statSync(join(dist, path)) }))
  .filter(({ stats }) => stats.isFile());

const excesses = [];
function limit(what, amount, most, unit) {
  if (amount > most)
    excesses.push(`  ${what} has ${Math.ceil(amount)} ${unit}, of at most ${most}`);
}
limit('The game', files.length, 1000, 'files');
limit('The game', files.reduce((sum, { stats }) => sum + stats.size, 0) / MB, 500, 'MB');
for (const { path, stats } of files) {
  limit(path, stats.size / MB, 200, 'MB');
  limit(path, path.length, 240, 'characters in its path');
}
if (excesses.length) {
  console.error(`No zip was written, because itch.io would refuse it:\n${excesses.join('\n')}`);
  process.exit(1);
}

const contents = files.map(({ path }) => [path, readFileSync(join(dist, path))]);
const { name } = JSON.parse(readFileSync(join(game, 'package.json'), 'utf8'));
const zip = `${name.split('/').at(-1)}.zip`;
writeFileSync(zip, zipSync(Object.fromEntries(contents), { level: 9 }));
console.log(`Wrote ${zip} with ${files.length} files. Upload it to itch.io as an HTML project.`);
